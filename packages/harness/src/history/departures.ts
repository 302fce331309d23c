import { append } from '@tackroom/repo/lists';
import { cachedBy, once, oncePer } from '@tackroom/repo/memo';
import { folderOf, nameOf } from '@tackroom/repo/workspace/paths';
import type { Workspace } from '@tackroom/repo/workspace/workspace';
import { historyOf, shortId } from './history.ts';
import { logOf, type Move } from './log.ts';
import { uncommittedOf } from './uncommitted.ts';

/** A file or folder that git once tracked, and that is gone. */
export interface Departure {
  path: string;
  /** Where it is today, if git shows that it was renamed. */
  renamedTo: string | undefined;
  /** For a folder: its files are a small part of the one that they went to, which may have another purpose. */
  isMerged?: boolean;
  /** The commit that took it away. Absent while that is not committed. */
  commit: string | undefined;
}

/** "Commit 1a2b3c4d", as the subject of a sentence. */
export function culpritOf({ commit }: { commit?: string | undefined }): string {
  return commit ? `Commit ${shortId(commit)}` : 'The uncommitted change';
}

/** Newest first. */
function movesOf(workspace: Workspace): Move[] {
  const history = historyOf(workspace);
  return history ? [...(uncommittedOf(workspace) ?? []), ...logOf(history).moves()] : [];
}

class Departures {
  readonly #workspace: Workspace;
  /** The last move of each file, newest first. */
  readonly #moves = new Map<string, Move>();
  readonly #folders = new Set<string>();

  constructor(workspace: Workspace) {
    this.#workspace = workspace;
    for (const move of movesOf(workspace)) {
      if (!this.#moves.has(move.from)) this.#moves.set(move.from, move);
      for (let at = folderOf(move.from); at !== '.' && !this.#folders.has(at); at = folderOf(at))
        this.#folders.add(at);
    }
    this.files = [...this.#moves.keys()];
  }

  /** The files that left, newest first. Some may be back. */
  readonly files: readonly string[];

  readonly #byName = once(() => {
    const byName = new Map<string, string[]>();
    for (const path of [...this.#moves.keys(), ...this.#folders]) append(byName, nameOf(path), path);
    return byName;
  });

  /** The files that left, and the folders that they left, whose path ends so. Some may still be there. */
  endingWith(ending: string): string[] {
    return (this.#byName().get(nameOf(ending)) ?? []).filter((path) => `/${path}`.endsWith(`/${ending}`));
  }

  readonly of = cachedBy((path) => this.#departureOf(path));

  #departureOf(path: string): Departure | undefined {
    const isFile = this.#moves.has(path);
    if ((!isFile && !this.#folders.has(path)) || this.#workspace.typeOf(path)) return undefined;
    const files = isFile ? [path] : this.files.filter((file) => file.startsWith(`${path}/`));
    const commit = this.#moves.get(files[0] ?? '')?.commit;
    // A folder was renamed if most of what it held at the end went, as it was, to one place.
    const last = files.filter((file) => this.#moves.get(file)?.commit === commit);
    const places = new Set(
      files.flatMap((file) => {
        const today = this.namesAfter(file).find((name) => this.#workspace.typeOf(name) === 'file');
        const inside = file.slice(path.length);
        if (today === undefined) return [];
        return today.endsWith(inside) ? today.slice(0, today.length - inside.length) : '';
      }),
    );
    const survivors = last.filter((file) =>
      this.namesAfter(file).some((name) => this.#workspace.typeOf(name)),
    );
    const isWhole = places.size === 1 && survivors.length * 2 > last.length;
    const renamedTo = (isWhole && [...places][0]) || undefined;
    const isMerged =
      !isFile &&
      renamedTo !== undefined &&
      nameOf(renamedTo) !== nameOf(path) &&
      this.#workspace.list(renamedTo).length > survivors.length * 3;
    return { path, commit, renamedTo, isMerged };
  }

  /** The names that a file had after this one, in order. */
  namesAfter(path: string): string[] {
    const names = new Set<string>();
    for (let at = this.#moves.get(path)?.to; at !== undefined && !names.has(at); at = this.#moves.get(at)?.to)
      names.add(at);
    return [...names];
  }
}

export const departuresOf = oncePer((workspace: Workspace) => new Departures(workspace));
