// Entries of a drawn tree. Their own text does not say where they are.
import { oncePer } from '@tackroom/repo/memo';
import { joinPath } from '@tackroom/repo/workspace/paths';
import { type Departure, departuresOf } from '../history/departures.ts';
import { type Block, outlineOf } from '../markdown/outline.ts';
import type { Document } from '../project/document.ts';
import { isThere } from './lookup.ts';
import type { PathMention } from './path-mentions.ts';
import { isPlainFence, isShellFence } from '../markdown/fence-languages.ts';

/** An entry of a tree or a list that is not there. */
export interface MissingEntry {
  mention: PathMention;
  /** Where it would be, from the root. */
  place: string;
  departure?: Departure;
}

interface Entry extends PathMention {
  /** From the top of its tree. */
  full: string;
  parent: Entry | undefined;
  /** Whether it hangs from something: from another entry, or from a line that is drawn. */
  isBranch: boolean;
}

const MAY_HOLD_A_TREE = /[├└]|^[ |]*[|`+]-- |^ +[\w.-]+\/(?:\s|$)/m;
const ENTRY =
  /^((?:[\s│├└─┬|`\\-]|\+(?![\w@]))*)(?:\p{Extended_Pictographic}\uFE0F? )?([\w.@+$[(][\w.@+$/[\]()-]*)(?=\s{2}|\s[#(←<—–:/-]|\s*$)/u;

const DEEPEST_STEP = 8;

function entriesIn({ text, lines }: Document, block: Block): Entry[] {
  const entries: Entry[] = [];
  const open: { column: number; entry: Entry }[] = [];
  for (let line = lines.lineAt(block.start) + 1; line < lines.lineAt(block.end); line++) {
    const span = lines.spanOf(line);
    const match = ENTRY.exec(text.slice(span.start, Math.min(span.end, span.start + 300)));
    if (!match) continue;
    const [whole, lead = '', written = ''] = match;
    const column = lead.length;
    // A remark that runs on to the next line stands far to the right of any entry.
    if (column > (open.at(-1)?.column ?? column) + DEEPEST_STEP && lead.endsWith('  ')) continue;
    while ((open.at(-1)?.column ?? -1) >= column) open.pop();
    const parent = open.at(-1)?.entry;
    const path = written.replace(/^\.\/|\/$/g, '') || '.';
    const end = span.start + whole.length;
    const full = parent ? `${parent.full}/${path}` : path;
    const isBranch = !!parent || /[├└]/.test(lead);
    const entry = { start: end - written.length, end, written, path, isShaped: true, full, parent, isBranch };
    entries.push(entry);
    open.push({ column, entry });
  }
  return entries.some(({ isBranch }) => isBranch) ? entries : [];
}

/** The trees that a document draws, each as its entries. */
const treesOf = oncePer((document: Document): Entry[][] => {
  if (!MAY_HOLD_A_TREE.test(document.text)) return [];
  return outlineOf(document)
    .blocks.filter(({ node }) => isPlainFence(node) || isShellFence(node))
    .map((block) => entriesIn(document, block))
    .filter((entries) => entries.length > 0);
});

/** Where a tree's entries lie, by the reading under which most of them are there. Its top may be the repository's own name. */
function placesIn(document: Document, bases: readonly string[], tree: readonly Entry[]) {
  const { workspace } = document.project;
  const hasOneTop = tree.filter(({ parent }) => !parent).length === 1;
  const readings = bases.flatMap((base) => [
    tree.map(({ full }) => joinPath(base, full)),
    ...(hasOneTop
      ? [tree.map(({ full }) => joinPath(base, full.slice(tree[0]!.full.length + 1) || '.'))]
      : []),
  ]);
  const scores = readings.map(
    (places) => places.filter((place, at) => tree[at]?.isBranch && isThere(workspace, place)).length,
  );
  const best = Math.max(...scores);
  return best > 0 ? readings[scores.indexOf(best)] : undefined;
}

/** A tree with this many entries, nearly all of them there, is a map of the repository and no sketch. */
const FEWEST_IN_A_MAP = 8;
const SHARE_THERE = 0.85;

/** The entries of trees that are not there; of a folder, only the folder. `placed` has the offsets of all that were checked. */
export function missingFromTrees(document: Document, bases: readonly string[]) {
  const { workspace } = document.project;
  const placed = new Set<number>();
  const entries: MissingEntry[] = [];
  for (const tree of treesOf(document)) {
    const places = placesIn(document, bases, tree);
    if (!places) continue;
    const missing = new Set(tree.filter((_, at) => !isThere(workspace, places[at]!)));
    const isMap = tree.length >= FEWEST_IN_A_MAP && 1 - missing.size / tree.length >= SHARE_THERE;
    for (const [at, mention] of tree.entries()) {
      placed.add(mention.start);
      if (!missing.has(mention) || (mention.parent && missing.has(mention.parent))) continue;
      const place = places[at]!;
      const departure = departuresOf(workspace).of(place);
      if (departure) entries.push({ mention, place, departure });
      else if (isMap && mention.parent && /\/$|\w\.\w+$/.test(mention.written))
        entries.push({ mention, place });
    }
  }
  return { entries, placed };
}

/** Where the entry on the line of an offset lies, if that line is in a tree and the entry is there. */
export function placeOfEntryOn(
  document: Document,
  bases: readonly string[],
  offset: number,
): string | undefined {
  const { start } = document.lines.spanOf(document.lines.lineAt(offset));
  const isOnLine = (entry: Entry) => entry.start >= start && entry.end <= offset;
  const tree = treesOf(document).find((entries) => entries.some(isOnLine));
  const place = tree && placesIn(document, bases, tree)?.[tree.findIndex(isOnLine)];
  return place !== undefined && isThere(document.project.workspace, place) ? place : undefined;
}
