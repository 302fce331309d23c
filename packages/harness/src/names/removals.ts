import type { History } from '../history/history.ts';
import { partsOf } from './mentions.ts';
import { patternFor } from '../history/code-search.ts';
import { declaredAt, mayDeclare, type Sort, SOURCE_GLOBS } from './source.ts';

/** How a declaration left the code. */
export interface Removal {
  /** Absent while the removal is not committed. */
  commit?: string | undefined;
  path: string;
  sort: Sort;
  /** Another file that the same change declared it in. */
  movedTo?: string | undefined;
  /** The name that took its place in the diff. */
  renamedTo?: string | undefined;
  /** Whether the diff leaves no doubt of that. */
  isCertain?: boolean | undefined;
}

export interface Hunk {
  from: string;
  to: string;
  removed: string[];
  added: string[];
}

/** Whatever the user's git settings, and without running any of their diff programs. */
export const PLAIN_PATCH = [
  '-p',
  '-U0',
  '-M',
  '-l300',
  '--relative',
  '--no-color',
  '--no-ext-diff',
  '--no-textconv',
  '--no-prefix',
  '--inter-hunk-context=0',
];

export function hunksIn(patch: string): Hunk[] {
  const hunks: Hunk[] = [];
  for (const file of patch.split(/^diff --git /m)) {
    const [head = '', ...parts] = file.split(/^@@ .*\n/m);
    const [, from = '', to = ''] = /^--- (.*?)\t?\n\+\+\+ (.*?)\t?$/m.exec(head) ?? [];
    for (const part of parts) {
      const lines = part.split(/\r?\n/);
      const marked = (mark: string) =>
        lines.filter((line) => line.startsWith(mark)).map((line) => line.slice(1));
      hunks.push({ from, to, removed: marked('-'), added: marked('+') });
    }
  }
  return hunks;
}

const finderOf = (name: string) => new RegExp(String.raw`\b${name}\b`);

function declarationIn(lines: readonly string[], name: string, path: string) {
  for (const line of lines) {
    const index = line.includes(name) ? line.search(finderOf(name)) : -1;
    const sort = index < 0 ? undefined : declaredAt(line, index, name, path);
    if (sort) return mayDeclare(path) ? sort : undefined;
  }
  return undefined;
}

/** The words that stand where the name did, one for each line that changed in nothing else. */
function replacementsIn({ removed, added }: Hunk, name: string): string[] {
  return removed.flatMap((line) => {
    const [lead = '', ...others] = line.includes(name) ? line.split(finderOf(name)) : [];
    if (others.length === 0 || !/\w/.test(lead + others.join(''))) return [];
    const words = added.flatMap((other) => {
      const word = other.startsWith(lead) ? /^\w+/.exec(other.slice(lead.length))?.[0] : undefined;
      return word && other === [lead, ...others].join(word) && !removed.includes(other) ? word : [];
    });
    return words.length === 1 && words[0] !== name ? words : [];
  });
}

/** What one change did to a name that it no longer declares in some file, or in `home`. */
export function removalIn(
  hunks: readonly Hunk[],
  name: string,
  home?: ReadonlySet<string>,
): Removal | undefined {
  const touching = hunks.filter(({ removed, added }) =>
    [...removed, ...added].some((line) => line.includes(name)),
  );
  const left = touching.find(
    ({ removed, from }) => (home?.has(from) ?? true) && declarationIn(removed, name, from),
  );
  if (!left) return undefined;
  const removal = { path: left.from, sort: declarationIn(left.removed, name, left.from)! };
  const movedTo = touching.find(({ added, to }) => declarationIn(added, name, to))?.to;
  if (movedTo) return { ...removal, movedTo };
  const declarations = {
    ...left,
    removed: left.removed.filter((line) => declarationIn([line], name, left.from)),
  };
  const words = touching.flatMap((hunk) => replacementsIn(hunk, name));
  const isNewlyDeclared = (word: string) =>
    hunks.some(({ added, to }) => declarationIn(added, word, to)) &&
    !hunks.some(({ removed, from }) => declarationIn(removed, word, from));
  const renamedTo = [...new Set(words)].find(isNewlyDeclared);
  if (!renamedTo) return removal;
  const isInPlace = replacementsIn(declarations, name).includes(renamedTo);
  // Either its uses changed with it, or nothing around it did.
  const isBorneOut = words.length > 1 || (left.removed.length === 1 && left.added.length === 1);
  if (!isBorneOut) return removal;
  const path = left.to === '/dev/null' ? left.from : left.to;
  return { ...removal, path, renamedTo, isCertain: isInPlace && words.every((word) => word === renamedTo) };
}

/**
 * The commits that changed a matching line in some files, newest first, each with the patches of all its source files that
 * have such a line. Finding the commits first spares git a diff of every file in every commit.
 */
function patchesWith({ git, tip }: History, pattern: string, paths: readonly string[]): string | undefined {
  const log = (args: readonly string[], input: readonly string[]) =>
    git.attempt(
      ['log', '--no-follow', '--no-show-signature', `-G${pattern}`, ...args, '--stdin'],
      `${input.join('\n')}\n`,
    );
  const search = [
    '--no-merges',
    '--date-order',
    '--full-history',
    '--no-renames',
    '--no-textconv',
    '--format=%H',
  ];
  const commits = log(search, [tip, '--', ...paths.map((path) => `:(literal)${path}`)]);
  return (
    commits &&
    log(
      ['--no-walk=unsorted', '--format=%x00%H', ...PLAIN_PATCH],
      [...commits.trim().split('\n'), '--', ...SOURCE_GLOBS],
    )
  );
}

/** A declaration may move from file to file before it goes. */
const MOST_MOVES = 4;

/** The commit that removed each key, for questions `KEY PATH` in which the path once declared it. */
export function removalsOf(
  history: History,
  questions: readonly string[],
  namesAfter: (path: string) => string[],
) {
  const { tip } = history;
  return history.answers<Removal>('removals', tip, questions, (missing) => {
    const answers = new Map<string, Removal>();
    let open = missing.map((question) => {
      const [owner, name] = partsOf(question.slice(0, question.indexOf(' ')));
      return { question, owner, name, path: question.slice(question.indexOf(' ') + 1) };
    });
    for (let round = 0; round < MOST_MOVES && open.length > 0; round++) {
      const homes = open.map(({ path }) => new Set([path, ...namesAfter(path)]));
      const pattern = patternFor([...new Set(open.map(({ name }) => name))]);
      const paths = new Set(homes.flatMap((home) => [...home]));
      const log = patchesWith(history, pattern, [...paths]);
      if (log === undefined) return undefined;
      const commits = log
        .split(/^\0/m)
        .map((patch) => ({ commit: patch.slice(0, tip.length), hunks: hunksIn(patch) }));
      open = open.flatMap((asked, at) => {
        for (const { commit, hunks } of commits) {
          const removal = removalIn(hunks, asked.name, homes[at]);
          if (!removal || (removal.movedTo && homes[at]?.has(removal.movedTo))) continue;
          if (removal.movedTo && !asked.owner) return { ...asked, path: removal.movedTo };
          answers.set(asked.question, { ...removal, commit });
          break;
        }
        return [];
      });
    }
    return answers;
  });
}
