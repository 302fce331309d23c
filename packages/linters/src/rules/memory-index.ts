import type { MemoryEntry, MemoryFact } from '@tackroom/schemas/memory';
import { CLAUDE, MEMORY_INDEX_LIMITS } from '@tackroom/harness/clients/facts';
import { loadedText } from '@tackroom/harness/clients/instructions';
import { sizeOf } from '@tackroom/harness/clients/size';
import { isMemoryStore } from '@tackroom/harness/discovery/kinds';
import type { Document } from '@tackroom/harness/project/document';
import { blockAt, outlineOf, spanOfNode, titleSpanOf } from '@tackroom/harness/markdown/outline';
import { itemsOf } from '@tackroom/harness/fields/items';
import { linesOf } from '@tackroom/harness/fields/lines';
import { factPathsIn, isMemoryIndex, memoryEntriesOf } from '@tackroom/harness/memory/memory-index';
import { factOf, headsPlainNotes } from '@tackroom/harness/memory/memory';
import { pathFrom } from '@tackroom/harness/references/lookup';
import { isOld } from '@tackroom/harness/history/age';
import { defineRule } from '../engine/rule.ts';
import { type Fix, type Problem } from '@tackroom/harness/project/problem';
import { excerpt } from '@tackroom/harness/markdown/inline';
import { nearestName } from '@tackroom/repo/text/nearest';
import { lastStartingBy, spanOf } from '@tackroom/repo/text/positions';
import { maskSecrets } from '@tackroom/repo/secrets/mask';
import { counted, listed } from '@tackroom/repo/text/words';
import { folderOf, joinPath, leavesRoot, nameOf } from '@tackroom/repo/workspace/paths';

const { lines: MAX_LINES, bytes: MAX_BYTES } = MEMORY_INDEX_LIMITS;
const MOST_NAMED = 5;

function isOverLimit(text: string): boolean {
  const { lines, bytes } = sizeOf(text.trim());
  return lines > MAX_LINES || bytes > MAX_BYTES;
}

function unloaded(index: Document, entries: readonly MemoryEntry[]): Problem | undefined {
  const loadedUpTo = (end: number) => loadedText(index, CLAUDE, 0, end);
  if (!isOverLimit(loadedUpTo(index.text.length))) return undefined;
  const lines = linesOf(index);
  const first = lines[lastStartingBy(lines, 0, ({ end }) => Number(isOverLimit(loadedUpTo(end)))) + 1];
  if (!first) return undefined;
  const lost = entries.filter(({ span }) => span.start >= first.start);
  const names = lost
    .slice(0, MOST_NAMED)
    .map(({ title, path }) => `"${excerpt(title, 40)}" (${nameOf(path)})`);
  if (lost.length > MOST_NAMED) names.push(`${lost.length - MOST_NAMED} more`);
  const limit =
    sizeOf(loadedUpTo(first.end).trim()).lines > MAX_LINES ? `${MAX_LINES} lines` : `${MAX_BYTES / 1024} KB`;
  const what =
    lost.length > 0
      ? `${counted(lost.length, 'entry', 'entries')}: ${listed(names)}`
      : 'the text from here on';
  return {
    at: spanOf(first),
    message: `Claude Code loads only the first ${limit} of this index, so it never sees ${what}.`,
    hint: 'Merge or delete facts, and keep each entry to one short line.',
  };
}

function lineFor({ path, name, description }: MemoryFact): string {
  const asText = (text: string) => maskSecrets(text).replace(/[\\[\]<]/g, '\\$&');
  const target = nameOf(path).replace(
    /[\s()<>%#?"`]/g,
    (mark) => `%${mark.charCodeAt(0).toString(16).toUpperCase()}`,
  );
  const title = (name ?? nameOf(path).replace(/\.\w+$/, '')).replaceAll('`', '');
  return `- [${asText(title)}](${target})${description ? ` — ${asText(excerpt(description, 150))}` : ''}`;
}

/** Adds a line after the last listed entry, else at the end. */
function additionOf(line: string, index: Document, entries: readonly MemoryEntry[], safe: boolean): Fix {
  const last = entries.at(-1);
  const item = last && blockAt(index, last.span.start)?.item;
  const at = index.text.slice(0, item ? spanOfNode(item).end : undefined).trimEnd().length;
  const end = index.lines.spanOf(index.lines.lineAt(at)).end;
  const isInCode =
    !item &&
    /^(?:code|html)$/.test(outlineOf(index).blocks.at(-1)?.type ?? '') &&
    !/(?:```|-->)\s*$/.test(index.text);
  const text = at === 0 ? `${line}\n` : `${item ? '\n' : '\n\n'}${line}`;
  return { title: 'Add it to the index', edits: [{ start: end, end, text }], safe: safe && !isInCode };
}

/** The files that an index names in its words, from its own folder or from the root. */
function namedIn({ text, path }: Document): string[] {
  const names = text.split(/[^\p{L}\p{N}_./-]+/u).flatMap((word) => /^.*\.md(?=\.*$)/.exec(word) ?? []);
  return names.flatMap((name) => [name, joinPath(folderOf(path), name)]);
}

function orphans(
  index: Document,
  entries: readonly MemoryEntry[],
  dead: readonly MemoryEntry[],
  strict: boolean,
): Problem[] {
  const { project, text } = index;
  const indexed = new Set(entries.map(({ path }) => project.workspace.realPath(path)));
  const named = new Set(namedIn(index));
  const facts = factPathsIn(folderOf(index.path), project)
    .filter((path) => !indexed.has(project.workspace.realPath(path)))
    .filter(
      (path) => strict || !(named.has(path) || (headsPlainNotes(index) && isOld(project.document(path)))),
    )
    .map((path) => factOf(project.document(path)))
    .filter(
      ({ path, name }) =>
        ![nameOf(path).replace(/\.md$/, ''), name].some((each) => text.includes(`[[${each}]]`)),
    )
    // Plain notes beside an index that points to nothing, and a daily journal, are not an indexed store.
    .filter(
      ({ path, type }) =>
        strict || type !== undefined || (entries.length > 0 && !/^\d{4}-/.test(nameOf(path))),
    );
  const fits = !isOverLimit([loadedText(index, CLAUDE), ...facts.map(lineFor)].join('\n'));
  const deadNames = dead.map(({ path }) => nameOf(path));
  return facts.map((fact) => ({
    at: titleSpanOf(index),
    message: `${nameOf(fact.path)} is not in this index, so an agent will not know that it exists.`,
    hint: `Add "${lineFor(fact)}", or delete the fact.`,
    mild: !strict,
    // A fact that a dead pointer nearly names was renamed, and the pointer is what needs mending.
    fix: additionOf(lineFor(fact), index, entries, fits && !nearestName(nameOf(fact.path), deadNames)),
  }));
}

/** Items, rows of code and later paragraphs with no pointer. A paragraph above the first entry introduces the index. */
function inlined(index: Document, entries: readonly MemoryEntry[]): Problem[] {
  const firstEntry = entries[0]?.span.start ?? Infinity;
  const items = itemsOf(linesOf(index).filter(({ type }) => type !== 'front' && type !== 'break'));
  return items
    .flatMap((item) => [item, ...item.children])
    .filter(
      ({ start, end }) =>
        (entries[lastStartingBy(entries, end, ({ span }) => span.start)]?.span.start ?? -1) < start,
    )
    .filter(({ text, children }) => children.length === 0 && !/\]\(|\[\[|:[*_]*$|^\*\*[^*]+\*\*$/.test(text))
    .filter(
      (item) =>
        item.type !== 'paragraph' || (item !== items[0] && (item.start > firstEntry || entries.length === 0)),
    )
    .map((item) => ({
      at: spanOf(item),
      message: 'This fact is written in the index, which is loaded in every session.',
      hint: 'Move it to a file of its own, and leave `- [Title](file.md) — hook`.',
    }));
}

const CENTS = '---\nname: Cents\ndescription: Amounts are whole cents\ntype: project\n---\n\nNever floats.\n';

/** `- testing.md — hook`, which may as well be a remark on a file elsewhere. */
const isBareName = ({ title, path, span }: MemoryEntry, { text }: Document) =>
  title === nameOf(path) && !/[(<]/.test(text.charAt(span.start - 1));

/** An agent that notes down a file of the repository writes its path from the root. */
function leadsNowhere(entry: MemoryEntry, index: Document): boolean {
  const { workspace } = index.project;
  if (leavesRoot(entry.path) || workspace.realPath(entry.path) !== undefined) return false;
  const written = pathFrom(folderOf(index.path), entry.path);
  const mayBeFromRoot = !leavesRoot(written) && (written.includes('/') || isBareName(entry, index));
  return !mayBeFromRoot || workspace.realPath(written) === undefined;
}

export const memoryIndex = defineRule({
  name: 'memory-index',
  summary: 'A memory index that points to nothing, omits a fact, or is longer than the client loads.',
  description: `An agent loads \`MEMORY.md\` and opens a fact only through its line there. A fact with no line is lost, and so is one past
the first ${MAX_LINES} lines or ${MAX_BYTES / 1024} KB. A missing line is a warning under \`recommended\`, and \`--fix\` adds it from the fact's front
matter. There a fact that the index names in plain text has its line, and an old folder of plain documents, which no client
loads, is held to neither.

\`doctrine\` also keeps facts out of the index itself, since every session pays for it.`,
  levels: { recommended: 'error', doctrine: 'error' },
  kinds: ['memory'],
  check({ document, project: { workspace }, strict, report }) {
    if (!isMemoryIndex(document)) return;
    const folder = folderOf(document.path);
    const entries = memoryEntriesOf(document);
    // Outside a store, a MEMORY.md that is mostly prose may be a page about memory.
    const isPage = !isMemoryStore(folder, workspace) && entries.length * 4 <= linesOf(document).length;
    const dead = entries.filter((entry) => leadsNowhere(entry, document));
    for (const entry of dead) {
      const { path, span } = entry;
      const nearest = nearestName(nameOf(path), workspace.list(folderOf(path)));
      report({
        at: span,
        message: `This entry points to ${path}, which does not exist.`,
        hint: nearest
          ? `Point it to ${nearest} if that is the fact, or delete the line.`
          : 'Restore the fact, or delete the line.',
        mild: !strict && (isPage || isBareName(entry, document)),
        // A fact that git ignores is private to someone, unless the whole store is.
        unlessIgnored: workspace.files().includes(document.path) ? [path] : undefined,
      });
    }
    for (const { span } of entries.filter(({ hook }) => hook.startsWith('TODO:'))) {
      const hint = 'Say in a few words when an agent should open this fact.';
      report({ at: span, message: 'The hook of this entry is still a placeholder.', hint, mild: !strict });
    }
    orphans(document, entries, dead, strict).forEach(report);
    if (isPage) return;
    const past = unloaded(document, entries);
    if (past && (strict || !headsPlainNotes(document))) report(past);
    if (strict) inlined(document, entries).forEach(report);
  },
  examples: [
    {
      title: 'A pointer to nothing, and a fact with no pointer',
      files: {
        'memory/MEMORY.md': '# Memory\n\n- [Deploys](deploys.md) — on Tuesdays\n',
        'memory/cents.md': CENTS,
      },
      findings: [{ text: '# Memory', severity: 'warning' }, { text: 'deploys.md' }],
      fixed: {
        'memory/MEMORY.md':
          '# Memory\n\n- [Deploys](deploys.md) — on Tuesdays\n- [Cents](cents.md) — Amounts are whole cents\n',
      },
    },
    {
      title: 'One line for each fact',
      preset: 'doctrine',
      files: {
        'memory/MEMORY.md': '# Memory\n\n- [Cents](cents.md) — how money is stored\n',
        'memory/cents.md': CENTS,
      },
      findings: [],
    },
  ],
});
