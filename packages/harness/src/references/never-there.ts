// Paths of which git knows nothing. Most are examples or belong to another project, so each needs a sign that it was meant to be here.
import { once } from '@tackroom/repo/memo';
import { folderOf, joinPath, nameOf } from '@tackroom/repo/workspace/paths';
import { isVendored } from '../clients/vendored.ts';
import { wordsInCode } from '../history/code-search.ts';
import { newestCommitOf } from '../history/history.ts';
import { wasWrittenBefore } from '../history/written.ts';
import { isShellFence } from '../markdown/fence-languages.ts';
import { blockAt } from '../markdown/outline.ts';
import type { Document } from '../project/document.ts';
import { isFileToRead, namesToo } from './doubts.ts';
import { isAboutThisRepository, isRules } from './guidance.ts';
import { isThere, pathsEndingWith } from './lookup.ts';
import { codeSpanAt, formOf, hasFileEnding, type PathMention } from './path-mentions.ts';
import { CLIENT_PLACE, COMMON_NAME, isPlaceholder, NOT_SOURCE } from './placeholders.ts';
import type { Reference, StalePath } from './reference.ts';

export const SOURCE_FOLDER = /^(?:src|lib|pkg|internal|cmd|packages|crates|apps)\//;

/** `src/billing/`, where the code is in `engine/billing/`. */
function isMisplacedSource({ project }: Document, { path, isShaped }: PathMention): boolean {
  const rest = path.slice(path.indexOf('/') + 1);
  return isShaped && SOURCE_FOLDER.test(path) && pathsEndingWith(project.workspace, rest).length > 0;
}

/** Whether the layout shows that this path is meant to be here. */
function belongsHere(document: Document, reference: Reference, mention: PathMention): boolean {
  const { workspace } = document.project;
  const { path, isShaped, written } = mention;
  const isFile = hasFileEnding(path);
  const hasItsFolder = () => reference.anchored.some((reading) => isThere(workspace, folderOf(reading)));
  const isDeepInOurs = () => path.split('/').length > 2 && hasItsFolder();
  // With a slash in front it is as often a route.
  if ((written.startsWith('/') && !(isFile && hasItsFolder())) || CLIENT_PLACE.test(path)) return false;
  if (isFileToRead(document, mention)) return true;
  if (!isRules(document)) {
    const own = joinPath(folderOf(document.path), path);
    const isBundled = nameOf(document.path) === 'SKILL.md' && reference.anchored.includes(own);
    return isFile && (isBundled || (isAboutThisRepository(document) && isDeepInOurs()));
  }
  if (/^\.\/[\w-]+\.sh$/.test(written)) return true;
  if (reference.anchored.length === 0) return isMisplacedSource(document, mention);
  // A folder inside one that is missing too sketches some other layout.
  return isFile || (isShaped && hasItsFolder()) || isDeepInOurs();
}

/** The one file under the same first folder that has its name or, failing that, its name and more. */
function namesakeOf(
  { project: { workspace } }: Document,
  { anchored: [reading] }: Reference,
  { path }: PathMention,
) {
  const name = nameOf(path);
  if (!reading || !hasFileEnding(name) || COMMON_NAME.test(name)) return undefined;
  const top = reading.slice(0, reading.length - path.length + path.indexOf('/') + 1);
  const [, stem, ending = ''] = /^([^.]+[_-][^.]+)(\..+)/.exec(name) ?? [];
  const isLonger = (other: string) =>
    other.endsWith(ending) && other.startsWith(top) && nameOf(other).startsWith(`${stem}_`);
  const same = pathsEndingWith(workspace, name);
  const alike = (same.length > 0 || !stem ? same : workspace.files().filter(isLonger)).filter((other) =>
    other.startsWith(top),
  );
  return alike.length === 1 ? alike[0] : undefined;
}

/** A path that was never there, where the layout shows that it should be. */
export function neverThere(
  document: Document,
  mention: PathMention,
  reference: Reference,
): StalePath | undefined {
  const { path, written } = mention;
  if (NOT_SOURCE.test(path) || isPlaceholder(path) || isVendored(document)) return undefined;
  const mayBeASlip =
    isAboutThisRepository(document) && mention.isShaped && /^\.\/|\/.|\.ya?ml$/.test(written);
  const nearMiss = mayBeASlip ? reference.nearMiss : undefined;
  const mayBeUnderOne = isRules(document) && reference.anchored.length === 0;
  const folder = mayBeUnderOne ? reference.departedFolder : undefined;
  const departure = folder && wasWrittenBefore(document, mention.start, folder.commit) ? folder : undefined;
  const namesake = once(() => (mayBeASlip ? namesakeOf(document, reference, mention) : undefined));
  if (!nearMiss && !departure && !belongsHere(document, reference, mention) && !namesake()) return undefined;

  const block = blockAt(document, mention.start);
  const form = block && formOf(document, block, mention);
  if (!form) return undefined;
  const standsOut = () =>
    !!departure || isFileToRead(document, mention) || isMisplacedSource(document, mention);
  const isArgument =
    isRules(document) && (isShellFence(block.node) || codeSpanAt(document, block, mention.start));
  if (form === 'loose' && (block.type === 'code' || !standsOut()) && !(isArgument && namesake()))
    return undefined;
  if (
    reference.isDeeper ||
    reference.isLeftOff ||
    reference.departure(true) ||
    (nearMiss && namesToo(document, mention, nameOf(nearMiss)) && nameOf(nearMiss) !== nameOf(path))
  )
    return undefined;
  const readings = reference.anchored.length > 0 ? reference.anchored : reference.readings;
  return { mention, readings, departure, nearMiss: nearMiss ?? namesake() };
}

const DATA_FILE = /\.(?:md|txt|json|ya?ml|toml|csv|xml|html|svg|png|ini|cfg|conf|lock)$/;

/** A data file that was never committed, and whose name the code has, is written or looked for when the code runs. */
export function notMadeByCode({ project }: Document, paths: readonly StalePath[]): readonly StalePath[] {
  const names = paths.map(({ mention: { path }, nearMiss }) =>
    DATA_FILE.test(path) && !nearMiss && !COMMON_NAME.test(nameOf(path)) ? nameOf(path) : '',
  );
  const history = names.some(Boolean) ? newestCommitOf(project.workspace) : undefined;
  const isInCode = history && wordsInCode(history, names);
  return paths.filter((_, at) => !isInCode?.(names[at]!));
}
