// A table or list whose items open with the names of what one folder holds. The names do not say which folder.
import { groupBy } from '@tackroom/repo/lists';
import { matchesIn } from '@tackroom/repo/text/patterns';
import { folderOf, joinPath, nameOf } from '@tackroom/repo/workspace/paths';
import type { Workspace } from '@tackroom/repo/workspace/workspace';
import { departuresOf } from '../history/departures.ts';
import { blockAt } from '../markdown/outline.ts';
import type { Document } from '../project/document.ts';
import { foldedTextOf } from '../prose/typography.ts';
import { pathsEndingWith } from './lookup.ts';
import { hasFileEnding, type PathMention } from './path-mentions.ts';
import type { MissingEntry } from './trees.ts';

const OPENS_AN_ITEM = /^(\| *| *[-*] +)(\*{0,2}`|\*\*)(\w[\w.-]{1,60}\/?)(?=`|\*\*)/gm;
const FEWEST_NEIGHBOURS = 3;
/** With this share of its names in one folder, a list is a map of that folder and no sketch. */
const SHARE_IN_A_MAP = 0.75;

type Item = PathMention & { lead: string };

function itemsOf(document: Document): Item[] {
  return matchesIn(foldedTextOf(document), OPENS_AN_ITEM).flatMap((match) => {
    const [whole, lead = '', mark = '', written = ''] = match;
    const isShaped = written.endsWith('/') || hasFileEnding(written);
    const end = match.index + whole.length;
    const isName = isShaped || (mark.endsWith('`') && !written.includes('.'));
    const path = written.replace(/\/$/, '');
    return isName ? { start: end - written.length, end, written, path, isShaped, lead } : [];
  });
}

/** The folder that holds most of these names, and how many. */
function folderHolding(workspace: Workspace, list: readonly Item[]): [folder: string, held: number] {
  const paths = [...new Set(list.map(({ path }) => path))].flatMap((name) =>
    pathsEndingWith(workspace, name),
  );
  const [best] = [...groupBy(paths, folderOf)].sort((a, b) => b[1].length - a[1].length);
  return best ? [best[0], best[1].length] : ['.', 0];
}

function missingFrom(workspace: Workspace, list: readonly Item[]): MissingEntry[] {
  const [folder, held] = folderHolding(workspace, list);
  if (held < Math.max(FEWEST_NEIGHBOURS, list.length / 2)) return [];
  const names = workspace.list(folder);
  return list.flatMap((mention) => {
    const { path, isShaped } = mention;
    if (names.some((name) => name === path || name.startsWith(`${path}.`))) return [];
    const place = joinPath(folder, path);
    const departure = departuresOf(workspace).of(place);
    if (departure) return nameOf(departure.renamedTo ?? '') === path ? [] : { mention, place, departure };
    const isInAMap = isShaped && held >= list.length * SHARE_IN_A_MAP;
    return isInAMap && pathsEndingWith(workspace, path).length === 0 ? { mention, place } : [];
  });
}

/** The items of such lists that their folder lacks. */
export function missingFromLists(document: Document): MissingEntry[] {
  const { workspace } = document.project;
  const items = workspace.isHurried ? [] : itemsOf(document);
  if (items.length <= FEWEST_NEIGHBOURS) return [];
  // A plain word, such as a command's name, needs history's word that it was ever a path.
  const mayBeMissing = ({ path, isShaped }: Item) =>
    departuresOf(workspace).endingWith(path).length > 0 ||
    (isShaped && pathsEndingWith(workspace, path).length === 0);
  if (!items.some(mayBeMissing)) return [];
  const lists = groupBy(items, ({ start, lead }) => `${blockAt(document, start)?.heading?.start} ${lead}`);
  return [...lists.values()].flatMap((list) => missingFrom(workspace, list));
}
