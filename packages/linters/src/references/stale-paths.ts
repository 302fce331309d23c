import type { Document } from '../document/document.ts';
import { blockAt } from '../document/outline.ts';
import { cachedBy, oncePer } from '../memo.ts';
import { folderOf, foldersAbove, joinPath, leavesRoot, nameOf } from '../workspace/paths.ts';
import type { Workspace } from '../workspace/workspace.ts';
import { allDepartures, type Departure, type Departures, recentDepartures } from './departures.ts';
import { Endings, isListed, isThere, pathsEndingWith } from './lookup.ts';
import { type Form, formOf, hasFileEnding, type PathMention, pathMentionsIn } from './path-mentions.ts';
import { isPlaceholder, wordingAt } from './wording.ts';

export interface StalePath {
  mention: PathMention;
  /** What it would be from the root, for each folder that it may start from. */
  readings: string[];
  departure: Departure | undefined;
}

const NOT_SOURCE =
  /(?:^|\/)(?:node_modules|dist|build|out|outputs?|target|coverage|te?mp|logs?|\.?cache|generated|gen|\.git|\.?venv|vendor|\.next|\.env[\w.]*|[\w.-]+\.local(?:\.\w+)?)(?:\/|$)/;
// A place that a client defines is worth naming before anything is in it.
const CLIENT_PLACE = /^\.(?:claude|cursor|kiro|agents|codex|gemini|opencode|vscode)\/[^/]+$/;
const SOURCE_FOLDER = /^(?:src|lib|pkg|internal|cmd|packages|crates|apps)\//;
// Every project has these, so a mention is rarely of the one that git saw leave.
const COMMON_NAME =
  /^(?:(?:index|main|mod|lib|app|config|settings|types|utils|setup|conftest|__init__|spec|plan|tasks|design|requirements|package|package-lock|tsconfig|pyproject|Cargo|README|SKILL|AGENTS|CLAUDE|GEMINI|CHANGELOG|CONTRIBUTING)\.\w+|[^.]*)$/;

/** Also as code names a module: with no ending, with `.js` for `.ts`, or with a member after it. */
function isThereLoosely(workspace: Workspace, path: string): boolean {
  if (isThere(workspace, path)) return true;
  if (/\.[cm]?js$/.test(path))
    return ['ts', 'tsx'].some((ending) => isThere(workspace, path.replace(/js$/, ending)));
  if (hasFileEnding(path) || !isThere(workspace, folderOf(path))) return false;
  const stem = nameOf(path).replace(/(?<=.)\..*/, '');
  return workspace.list(folderOf(path)).some((name) => name === stem || name.startsWith(`${stem}.`));
}

const departedEndings = oncePer((departures: Departures) => new Endings(departures.paths));

/** One path as a document writes it, and what the repository knows of it. Each answer costs more than the last. */
class Reference {
  readonly readings: string[];
  /** The readings whose first folder is there. */
  readonly anchored: string[];
  readonly #workspace: Workspace;
  readonly #mention: PathMention;

  constructor(workspace: Workspace, bases: readonly string[], mention: PathMention) {
    const { path, written } = mention;
    const starts = written.startsWith('/') ? ['.'] : bases;
    const first = /^[^/]*[^/.](?=\/)/.exec(path)?.[0];
    const readingsFrom = (folders: readonly string[]) =>
      folders.map((folder) => joinPath(folder, path)).filter((reading) => !leavesRoot(reading));
    this.#workspace = workspace;
    this.#mention = mention;
    this.readings = readingsFrom(starts);
    this.anchored = readingsFrom(
      starts.filter((folder) => first && isThere(workspace, joinPath(folder, first))),
    );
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

  departureIn(departures: Departures, exactOnly: boolean): Departure | undefined {
    const { path } = this.#mention;
    const isBare = !path.includes('/');
    if (isBare && COMMON_NAME.test(path) && (exactOnly || hasFileEnding(path))) return undefined;
    const exact = this.readings.map((reading) => departures.of(reading)).find(Boolean);
    if (exact && !isBare && (this.anchored.length > 0 || exactOnly)) return exact;
    const others =
      exactOnly || (isBare && COMMON_NAME.test(path)) ? [] : departedEndings(departures).with(path);
    const found = exact ?? others.map((other) => departures.of(other)).find(Boolean);
    if (!found || this.isDeeper) return undefined;
    return exact || others.length === 1 ? found : { ...found, renamedTo: undefined };
  }
}

/** The folders that a document's paths may start from, nearest first. */
function basesOf({ path, kind }: Document): string[] {
  const above = foldersAbove(path);
  const owner = /^(?:(.*?)\/)?\.(?:claude|cursor|kiro|github|agents|codex)\//.exec(path);
  if (!owner) return above;
  const outside = foldersAbove(`${owner[1] ?? '.'}/_`);
  return kind === 'instructions' ? [...outside, folderOf(path)] : [folderOf(path), ...outside];
}

/** Whether the layout alone says that this path is meant to be here. Skills often speak of other people's projects. */
function belongsHere(
  document: Document,
  reference: Reference,
  { path, isShaped, written }: PathMention,
): boolean {
  const { workspace } = document.project;
  if ((written.startsWith('/') && !hasFileEnding(path)) || CLIENT_PLACE.test(path)) return false;
  const isDeepInOurs = () =>
    path.split('/').length > 2 && reference.anchored.some((reading) => isThere(workspace, folderOf(reading)));
  if (document.kind !== 'instructions') {
    const own = joinPath(folderOf(document.path), path);
    const isBundled = nameOf(document.path) === 'SKILL.md' && reference.anchored.includes(own);
    const isLocal = /^\.\w+\//.test(document.path);
    return hasFileEnding(path) && (isBundled || (isLocal && isDeepInOurs()));
  }
  if (reference.anchored.length > 0) return isShaped || isDeepInOurs();
  return (
    isShaped &&
    SOURCE_FOLDER.test(path) &&
    pathsEndingWith(workspace, path.slice(path.indexOf('/') + 1)).length > 0
  );
}

const isPlain = (form: Form) => form !== 'loose';

/** The paths that a document speaks of as being there, and that are not. */
export function stalePathsOf(document: Document): StalePath[] {
  const { workspace } = document.project;
  const bases = basesOf(document);
  const isInstructions = document.kind === 'instructions';
  const mentions = pathMentionsIn(document.text);
  const firstOf = new Map(mentions.map((mention) => [mention.written, mention]));
  const missing = cachedBy((written) => {
    const reference = new Reference(workspace, bases, firstOf.get(written)!);
    return reference.isThere ? undefined : reference;
  });

  // What is once said to be made, optional or gone is not promised by its other mentions.
  const excused = new Set<string>();
  const stale = mentions.flatMap((mention): (StalePath & { isProven: boolean })[] => {
    const reference = missing(mention.written);
    if (!reference || (!mention.isShaped && reference.anchored.length === 0)) return [];
    const recent = reference.departureIn(
      recentDepartures(workspace),
      !isInstructions && !mention.path.includes('/'),
    );
    const isDoubtful = NOT_SOURCE.test(mention.path) || isPlaceholder(mention.path);
    const mayBeOld = isInstructions && mention.path.includes('/');
    if (!recent && (isDoubtful || !(mayBeOld || belongsHere(document, reference, mention)))) return [];

    const block = blockAt(document, mention.start);
    const form = block && formOf(document, block, mention);
    if (!form) return [];
    const wording = wordingAt(document, block, mention);
    if (wording.hedged) excused.add(mention.path);
    if (wording.gone || (!recent && (wording.hedged || !isPlain(form) || reference.isDeeper))) return [];

    const unstaged = reference.readings.find((reading) => !recent && isListed(workspace, reading));
    const departure =
      recent ??
      reference.departureIn(allDepartures(workspace), false) ??
      (unstaged ? { path: unstaged, renamedTo: undefined } : undefined);
    if (!departure && !belongsHere(document, reference, mention)) return [];
    // A sentence that names both paths tells of the move.
    if (
      departure?.renamedTo &&
      wording.sentence.includes(departure.renamedTo) &&
      !mention.written.includes(departure.renamedTo)
    )
      return [];
    const readings = reference.anchored.length > 0 ? reference.anchored : reference.readings;
    return [{ mention, readings, departure, isProven: departure !== undefined }];
  });
  return stale.filter(({ mention, isProven }) => isProven || !excused.has(mention.path));
}
