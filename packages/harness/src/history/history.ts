import { oncePer } from '@tackroom/repo/memo';
import { type Git, unlessMissing } from '@tackroom/repo/workspace/git';
import { INDEX } from '@tackroom/repo/workspace/snapshot';
import type { Workspace } from '@tackroom/repo/workspace/workspace';

/** Changes whenever the shape or the meaning of a kept answer does. */
const FORMAT = 8;
/** A table of answers that has grown past this starts again. */
const MOST_ANSWERS = 50_000;

const headOf = oncePer((git: Git) => unlessMissing(() => git.head()));

/** The commits behind a workspace, and what has been worked out about them in this run or an earlier one. */
export class History {
  readonly git: Git;
  /** The newest commit. */
  readonly tip: string;
  /** A change's base keeps its answers apart, so that they do not push out HEAD's. */
  readonly #shelf: string;
  readonly #clone: string;
  readonly #tables = new Map<string, Map<string, unknown>>();

  constructor(git: Git, tip: string) {
    this.git = { ...git, attempt: (args, input) => unlessMissing(() => git.attempt(args, input)) };
    this.tip = tip;
    this.#shelf = tip === headOf(git) ? 'head' : 'base';
    this.#clone = `${FORMAT} ${git.isPartial()} ${git.shallowCommits()}`;
  }

  /** What was kept for a question, if `stamp` (the object IDs that it depends on) is the same. */
  recall(question: string, stamp: string): string | undefined {
    return this.git.cache.read(`${this.#shelf} ${question}`, `${this.#clone} ${stamp}`);
  }

  keep(question: string, stamp: string, answer: string): void {
    this.git.cache.write(`${this.#shelf} ${question}`, `${this.#clone} ${stamp}`, answer);
  }

  /**
   * Answers many questions of one sort, with one call of `ask` for all that are new. A key that
   * `ask` leaves out has the answer `undefined`, which is kept too. Answers must survive JSON.
   * If `ask` returns nothing, git could not say, and nothing is kept.
   */
  answers<Answer>(
    question: string,
    stamp: string,
    keys: readonly string[],
    ask: (missing: string[]) => ReadonlyMap<string, Answer> | undefined,
  ): (key: string) => Answer | undefined {
    const id = `${question} ${stamp}`;
    const table = this.#tables.get(id) ?? new Map(JSON.parse(this.recall(question, stamp) ?? '[]'));
    this.#tables.set(id, table);
    const missing = [...new Set(keys)].filter((key) => !table.has(key));
    if (missing.length > 0) {
      const found = ask(missing);
      for (const key of missing) table.set(key, null);
      for (const [key, answer] of found ?? []) table.set(key, answer ?? null);
      if (found) this.keep(question, stamp, JSON.stringify(table.size > MOST_ANSWERS ? [] : [...table]));
      else for (const key of missing) table.delete(key);
    }
    return (key) => (table.get(key) ?? undefined) as Answer | undefined;
  }

  /** Files as they were, each named `COMMIT:./path`. One that was not there, or that a partial clone lacks, is left out. */
  read(names: readonly string[]): Map<string, Buffer> {
    try {
      return this.git.blobs(names);
    } catch {
      return new Map();
    }
  }
}

const historiesOf = oncePer((_git: Git) => new Map<string, History>());

/** Nothing outside git, before the first commit, and for the hook after an edit, which leaves the past to the other hooks. */
export function historyOf(workspace: Workspace): History | undefined {
  return workspace.isHurried ? undefined : newestCommitOf(workspace);
}

/** For a question about the newest commit that may clear a finding. Even that hook asks it, unless the repository is large. */
export function newestCommitOf({ git, snapshot, isHurried }: Workspace): History | undefined {
  if (isHurried && git?.isLarge()) return undefined;
  const tip = git && (snapshot === undefined || snapshot === INDEX ? headOf(git) : snapshot);
  if (!git || !tip) return undefined;
  const known = historiesOf(git);
  if (!known.has(tip)) known.set(tip, new History(git, tip));
  return known.get(tip);
}

/** A commit, as a message names it. */
export const shortId = (commit: string) => commit.slice(0, 8);
