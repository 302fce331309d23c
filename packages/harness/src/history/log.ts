import { cachedBy, once, oncePer } from '@tackroom/repo/memo';
import { splitNul } from '@tackroom/repo/workspace/git';
import { nameOf } from '@tackroom/repo/workspace/paths';
import type { History } from './history.ts';
import { RAW_DIFF } from './questions.ts';

const MOST_COMMITS = 5000;

const EMPTY_BLOB = / (?:e69de29bb2d1d643|473a0f4c3be8a936)/;
const MARKER_FILE = /(?:^|\/)(?:\.\w*keep|__init__\.py|py\.typed)$/;
const DOCUMENT = /\.(?:md|mdc|markdown)$|(?:^|\/)\.\w+rules$/i;

/** A file that a commit deleted or renamed. */
export interface Move {
  from: string;
  to: string | undefined;
  /** Absent while the move is only staged. */
  commit: string | undefined;
}

interface Change {
  from: string;
  to: string | undefined;
  status: string;
  isEmpty: boolean;
}

/** A commit's entry in the log: a line `-old<TAB>new` for each file that left, and `+path` for each document that it wrote. */
function entryOf(changes: readonly Change[]): string {
  const left = changes.filter(({ status }) => status === 'D' || status === 'R');
  // All empty files are alike, so git pairs them at random when a commit moves several.
  const isAmbiguous = left.filter(({ isEmpty }) => isEmpty).length > 1;
  const moves = left.map(({ from, to, isEmpty }) => {
    const isGuess = isEmpty && (MARKER_FILE.test(from) || (isAmbiguous && nameOf(from) !== nameOf(to ?? '')));
    return `-${from}\t${isGuess ? '' : (to ?? '')}\n`;
  });
  const written = changes.flatMap(({ from, to = from, status }) =>
    status !== 'D' && DOCUMENT.test(to) ? `+${to}\n` : [],
  );
  return moves.join('') + written.join('');
}

/** The entries for the output of a `RAW_DIFF`, by commit. A diff of the index is under the empty string. */
export function entriesIn(raw: string): Map<string, string> {
  let changes: Change[] = [];
  const commits = new Map([['', changes]]);
  const fields = splitNul(raw).values();
  for (const field of fields) {
    if (!field.startsWith(':')) {
      commits.set(field, (changes = []));
      continue;
    }
    const status = field.charAt(field.lastIndexOf(' ') + 1);
    const from = fields.next().value ?? '';
    const to = status === 'R' ? fields.next().value : undefined;
    if (!/[\t\n]/.test(from + to)) changes.push({ from, to, status, isEmpty: EMPTY_BLOB.test(field) });
  }
  return new Map([...commits].map(([commit, each]) => [commit, entryOf(each)]));
}

/** The moves in some entries, in their order. */
export function movesIn(entries: string): Move[] {
  const moves: Move[] = [];
  let commit: string | undefined;
  for (const [, id, from = '', to] of entries.matchAll(/^(?:@(\w+)\n(?=-)|-(.*)\t(.*))/gm)) {
    if (id) commit = id;
    else moves.push({ from, to: to || undefined, commit });
  }
  return moves;
}

const keptLogOf = oncePer((history: History) => history.recall('log', '') ?? '');
const isKept = (history: History) => keptLogOf(history).startsWith(`@${history.tip}`);

/** The recent commits, the entries that were kept of them, and the commits that git has yet to compare. */
const commitsOf = oncePer((history: History) => {
  const { git, tip } = history;
  const commits = git.attempt(['rev-list', '--date-order', `--max-count=${MOST_COMMITS}`, tip, '--']);
  const ids = commits?.match(/\w+/g);
  if (!ids) return undefined;
  const known = new Map(
    keptLogOf(history)
      .split(/^@/m)
      .map((part) => [part.slice(0, tip.length), part.slice(tip.length + 1)]),
  );
  // The oldest commit is where the log starts, and has no entry.
  known.delete([...known.keys()].at(-1) ?? '');
  const asked = ids.slice(0, -1).filter((id) => !known.has(id));
  return { ids, known, asked: asked.map((id) => `${id}\n`).join('') };
});

const compareCommits = (renames: string) => ['diff-tree', '--stdin', renames, ...RAW_DIFF];

/** Has git compare the new commits in the background, so that `logOf` need not wait for it. */
export function askLogAhead(history: History): Promise<void> | undefined {
  const asked = isKept(history) ? undefined : commitsOf(history)?.asked;
  return asked ? history.git.askAhead(compareCommits('-M'), asked) : undefined;
}

/** Each commit as a line `@ID` and its entry, newest first. */
function writeLog(history: History): string | undefined {
  const commits = commitsOf(history);
  if (!commits) return undefined;
  const { ids, known, asked } = commits;
  const diff = (renames: string) => history.git.attempt(compareCommits(renames), asked);
  // A partial clone lacks the contents that finding an edited file's new name compares.
  const raw = asked === '' ? '' : (diff('-M') ?? diff('-M100%'));
  if (raw === undefined) return undefined;
  const entries = entriesIn(raw);
  return ids
    .map((id, at) => `@${id}\n${at === ids.length - 1 ? '' : (known.get(id) ?? entries.get(id) ?? '')}`)
    .join('');
}

/** What the recent commits did to paths. It is text, since a search of that is quicker than building maps of it. */
export class Log {
  readonly #text: string;
  /** Newest first. */
  readonly moves = once(() => movesIn(this.#text));
  /** The commit that the log starts from. */
  readonly oldest: string;
  /** Whether git could compare the commits. A clone without its trees cannot. */
  readonly isKnown: boolean;
  /** Whether it goes back to the first commit, so that a path which it lacks never left. */
  readonly isWhole: () => boolean;

  constructor(history: History) {
    const { tip, git } = history;
    const kept = keptLogOf(history);
    const text = isKept(history) ? kept : writeLog(history);
    if (text !== undefined && text !== kept) history.keep('log', '', text);
    this.isKnown = text !== undefined;
    this.#text = text ?? `@${tip}\n`;
    this.oldest = this.#text.slice(-tip.length - 1, -1);
    this.isWhole = once(
      () => this.isKnown && !git.isShallow() && (text?.match(/^@/gm)?.length ?? 0) < MOST_COMMITS,
    );
  }

  /** Whether one commit came before another. */
  isBefore(older: string, newer: string): boolean {
    return this.#text.indexOf(`@${older}\n`) > this.#text.indexOf(`@${newer}\n`);
  }

  /** Whether at least so many commits came after this one. */
  isFollowedBy(commit: string, count: number): boolean {
    const end = this.#text.indexOf(`@${commit}\n`);
    let at = 0;
    for (let seen = 1; seen < count && at >= 0; seen++) at = this.#text.indexOf('\n@', at + 1);
    return at >= 0 && at + 1 < end;
  }

  /** The commit just before this one. */
  previous(commit: string): string | undefined {
    const at = this.#text.indexOf('\n@', this.#text.indexOf(`@${commit}\n`));
    return at < 0 ? undefined : this.#commitAt(at);
  }

  /** How many skills of different names a commit wrote, those that it moved aside. */
  readonly skillsWrittenBy = cachedBy((commit) => {
    const start = this.#text.indexOf(`@${commit}\n`);
    const entry = this.#text.slice(start, this.#text.indexOf('\n@', start));
    const namesIn = (lines: RegExp) => new Set(entry.match(lines)).size;
    return namesIn(/(?<=^\+.*\/)[^/\n]+\/SKILL\.md$/gm) - namesIn(/(?<=\t.*\/)[^/\n]+\/SKILL\.md$/gm);
  });

  #commitAt(offset: number): string {
    // The first commit's line has no line end before it.
    const start = this.#text.lastIndexOf('\n@', offset) + 2;
    return this.#text.slice(start, start + this.oldest.length);
  }

  /** The commits that wrote a document, oldest first, each with the path that it had then. It may not have been there at the first. */
  versionsOf(document: string): { commit: string; path: string }[] {
    const text = this.#text;
    const versions = [];
    let path = document;
    for (let at = text.indexOf(`\n+${path}\n`); at >= 0; at = text.indexOf(`\n+${path}\n`, at + 1)) {
      versions.push({ commit: this.#commitAt(at), path });
      const entry = text.slice(text.lastIndexOf('\n@', at) + 1, at + 1);
      const renamed = entry.indexOf(`\t${path}\n`);
      if (renamed >= 0) path = entry.slice(entry.lastIndexOf('\n', renamed) + 2, renamed);
    }
    return [...versions, { commit: this.oldest, path }].reverse();
  }
}

export const logOf = oncePer((history: History) => new Log(history));
