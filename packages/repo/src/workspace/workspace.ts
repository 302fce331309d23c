import type { Git } from './git.ts';

/** A file's text, or why there is none, worded to follow "This file". */
export type Read =
  | {
      text: string;
      failure?: undefined;
      /** Its likely encoding, when that is not UTF-8. */ encoding?: string;
    }
  | { text?: undefined; failure: string; encoding?: undefined };

/**
 * All that the linter knows of the outside world. Paths are relative to the root, with forward
 * slashes. Links are followed inside the root and never out of it.
 */
export interface Workspace {
  /** Absolute. */
  readonly root: string;
  /** Absent outside a git repository. */
  readonly git: Git | undefined;
  /** Set when the content comes from git: the index, or a commit's ID. */
  readonly snapshot?: string;
  /** Set by the hook after each edit. Questions about the past, and those that make git look at every file, are then left to the other hooks. */
  readonly isHurried?: boolean;
  /**
   * Every file that git tracks or would track. Slow in a large repository, so try `typeOf` and `list` first.
   * Given any `places`, which hold no wildcard, it may leave out the files elsewhere.
   */
  files(places?: readonly string[]): readonly string[];
  /** On the disk, the `files` whose edits a diff does not show: those that git does not track, or was told to skip or to trust. */
  unwatchedFiles?(): readonly string[];
  /** The names directly inside a folder, ignored ones included. The root is `.`. */
  list(folder: string): readonly string[];
  typeOf(path: string): 'file' | 'folder' | undefined;
  /** The path with links resolved. It starts with `../` when a link leads out of the root. */
  realPath(path: string): string | undefined;
  read(path: string): Read;
  /** Says which files are about to be read, so that git is asked once. */
  prefetch?(paths: readonly string[]): void;
}

/** The user's own files. Its root is the home folder, or a folder above it if a client's folder has been moved out of it. */
export interface Home extends Workspace {
  readonly homeFolder: string;
  /** Where a client looks for what is usually at this path in the home folder. */
  placeOf(this: void, usual: string): string;
}

export const MAX_BYTES = 2 * 1024 * 1024;

export const TOO_LARGE: Read = { failure: 'is over the limit of 2 MB' };
export const MISSING: Read = { failure: 'does not exist' };
export const OUTSIDE: Read = { failure: 'is a link out of the repository, which is not followed' };

const decoder = new TextDecoder();

export function decode(bytes: Uint8Array): Read {
  if (bytes.length > MAX_BYTES) return TOO_LARGE;
  const text = decoder.decode(bytes);
  if (/^\uFFFD{2}|^[^\0]?\0[^\0]\0/.test(text)) return { text, encoding: 'UTF-16' };
  if (!text.includes('\uFFFD')) return { text };
  // Either the text has that character, or it stands for a byte that is not UTF-8, and so takes more room than the byte did.
  const grown =
    new TextEncoder().encode(text).length - bytes.length + (bytes[0] === 0xef && bytes[1] === 0xbb ? 3 : 0);
  return grown > 0 ? { text, encoding: 'Windows-1252' } : { text };
}
