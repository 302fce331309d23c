import { groupBy } from '@tackroom/repo/lists';
import { oncePer } from '@tackroom/repo/memo';
import { folderOf, foldersAbove, joinPath, leavesRoot, nameOf } from '@tackroom/repo/workspace/paths';
import type { Workspace } from '@tackroom/repo/workspace/workspace';
import { isSkipped, skillFolderOf } from '../discovery/kinds.ts';
import { type Departure, departuresOf } from '../history/departures.ts';
import type { Document } from '../project/document.ts';
import { isRules } from './guidance.ts';
import { isListed, isThere, pathsEndingWith } from './lookup.ts';
import { hasFileEnding, type PathMention } from './path-mentions.ts';
import { COMMON_NAME } from './placeholders.ts';

export interface StalePath {
  mention: PathMention;
  /** What it would be from the root, for each folder that it may start from. */
  readings: string[];
  /** How it left, or the folder that it would be in. */
  departure?: Departure | undefined;
  /** The real path that it is a slip for. */
  nearMiss?: string | undefined;
  /** Whether it surely means the path that left, so that a rename may be followed unasked. */
  isCertain?: boolean;
  /** History shows that it was there when the document took it up. */
  wasTrue?: boolean;
}

const MODULE_ENDINGS = ['', '.ts', '.tsx', '.js', '.jsx', '.py', '.rb', '.rs'];

/** The folders that a document's paths may start from, nearest first. */
export function basesOf({ path, kind, project }: Document): string[] {
  const owner = /^(?:(.*?)\/)?\.\w+\//.exec(path);
  if (!owner) return foldersAbove(path);
  const outside = foldersAbove(`${owner[1] ?? '.'}/_`);
  if (kind === 'instructions' || kind === 'lessons') return [...outside, folderOf(path)];
  const skill = kind === 'skill-page' ? skillFolderOf(path, project.workspace) : undefined;
  return [...new Set([folderOf(path), skill ?? folderOf(path), ...outside])];
}

/** Also as code names a module: with no ending, with `.js` for `.ts`, or with a member after it. */
function isThereLoosely(workspace: Workspace, path: string): boolean {
  if (isThere(workspace, path)) return true;
  if (/\.[cm]?js$/.test(path))
    return ['ts', 'tsx'].some((ending) => isThere(workspace, path.replace(/js$/, ending)));
  if (hasFileEnding(path) || !isThere(workspace, folderOf(path))) return false;
  const stem = nameOf(path).replace(/(?<=.)\..*/, '');
  // `docs/adr/0013` cites a record by its number.
  const start = /^\d+$/.test(stem) ? new RegExp(`^${stem}[._-]`) : undefined;
  return workspace
    .list(folderOf(path))
    .some((name) => name === stem || name.startsWith(`${stem}.`) || start?.test(name));
}

/** What is left of a name without the differences that people slip on. */
const roughly = (name: string) =>
  name
    .toLowerCase()
    .replace(/^\./, '')
    .replaceAll('_', '-')
    .replace(/\.yml$/, '.yaml');

const roughNamesIn = oncePer((listing: readonly string[]) => groupBy(listing, roughly));

function respelt(workspace: Workspace, path: string): string | undefined {
  let found = '.';
  for (const step of path.split('/')) {
    const names = workspace.list(found);
    const alike = names.includes(step) ? [step] : (roughNamesIn(names).get(roughly(step)) ?? []);
    if (alike.length !== 1) return undefined;
    found = joinPath(found, alike[0]!);
  }
  return found;
}

/** One path as a document writes it, and what the repository knows of it. Each answer costs more than the last. */
export class Reference {
  /** What it would be from the root, for each folder that it may start from. */
  readonly readings: string[];
  /** The readings whose first folder is there. */
  readonly anchored: string[];
  readonly #workspace: Workspace;
  readonly #document: Document;
  readonly #mention: PathMention;

  constructor(document: Document, bases: readonly string[], mention: PathMention) {
    const { workspace } = document.project;
    const { path, written } = mention;
    const starts = written.startsWith('/') ? ['.'] : bases;
    const first = /^[^/]*[^/.](?=\/)/.exec(path)?.[0];
    const readingsFrom = (folders: readonly string[]) =>
      folders.map((folder) => joinPath(folder, path)).filter((reading) => !leavesRoot(reading));
    this.#workspace = workspace;
    this.#document = document;
    this.#mention = mention;
    this.readings = readingsFrom(starts);
    this.anchored = first
      ? readingsFrom(starts.filter((folder) => isThere(workspace, joinPath(folder, first))))
      : [];
  }

  get isThere(): boolean {
    return this.readings.length === 0 || this.readings.some((path) => isThereLoosely(this.#workspace, path));
  }

  /** Writers often leave out the first folders of a path. */
  get isDeeper(): boolean {
    const { path, isShaped } = this.#mention;
    const ending = path.replace(/^(?:\.\.\/)+/, '');
    if (pathsEndingWith(this.#workspace, ending).length > 0) return true;
    return (
      !isShaped &&
      pathsEndingWith(this.#workspace, folderOf(ending)).some((folder) =>
        isThereLoosely(this.#workspace, `${folder}/${nameOf(ending)}`),
      )
    );
  }

  /** A real path that differs only in letter case, a leading dot, `-` for `_`, or `.yml` for `.yaml`. */
  get nearMiss(): string | undefined {
    return this.readings.map((reading) => respelt(this.#workspace, reading)).find(Boolean);
  }

  /** How it left, if it did. `exactOnly` rules out a path that is written without its first folders. */
  departure(exactOnly: boolean): Departure | undefined {
    const { path } = this.#mention;
    const departures = departuresOf(this.#workspace);
    const isCommon = !path.includes('/') && COMMON_NAME.test(path);
    if (isCommon && !isRules(this.#document)) return undefined;
    // One plain word, such as `projects/`, is too common to look for in the folders further up.
    const readings = isCommon ? this.readings.slice(0, 1) : this.readings;
    const exact = readings.map((reading) => departures.of(reading)).find(Boolean);
    if (exact && this.anchored.length > 0) return exact;
    // The file that it names first of all has another name now, whatever namesakes are left.
    const hasNewName = exact?.renamedTo && nameOf(exact.renamedTo) !== nameOf(path);
    if (hasNewName && exact.path === this.readings[0] && !exactOnly) return exact;
    // It has moved into a folder that the document never speaks of, so the reader cannot know to look there.
    const deeper = exact?.renamedTo?.endsWith(`/${path}`) && exact.renamedTo.slice(0, -path.length - 1);
    if (deeper && path.includes('/') && !this.#document.text.includes(nameOf(deeper))) return exact;
    const spellings = this.#mention.isShaped ? [path] : MODULE_ENDINGS.map((ending) => path + ending);
    const others =
      exactOnly || isCommon
        ? []
        : spellings.flatMap((each) => departures.endingWith(each)).filter((each) => !isSkipped(each));
    const found = exact ?? others.map((other) => departures.of(other)).find(Boolean);
    if (!found || this.isDeeper) return undefined;
    return exact || others.length === 1 ? found : { ...found, renamedTo: undefined };
  }

  /** The nearest folder above it that left. */
  get departedFolder(): Departure | undefined {
    const departures = departuresOf(this.#workspace);
    const depth = this.#mention.path.split('/').length - 1;
    const folders = this.readings.flatMap((reading) => foldersAbove(reading).slice(0, depth));
    return folders.map((folder) => departures.of(folder)).find(Boolean);
  }

  /** Git tracks it, and a sparse checkout leaves it off the disk. */
  get isLeftOff(): boolean {
    return this.readings.some((reading) => isListed(this.#workspace, reading));
  }
}
