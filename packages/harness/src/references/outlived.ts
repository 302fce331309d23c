// Paths that git saw leave, and that a document still speaks of.
import { folderOf, isWithin, nameOf } from '@tackroom/repo/workspace/paths';
import { isVendored } from '../clients/vendored.ts';
import { importsOf } from '../discovery/imports.ts';
import { skillFolderOf } from '../discovery/kinds.ts';
import { type Departure, departuresOf } from '../history/departures.ts';
import { wasSaidBefore, wasWrittenBefore } from '../history/written.ts';
import { isShellFence } from '../markdown/fence-languages.ts';
import { type Block, blockAt } from '../markdown/outline.ts';
import { isMemoryIndex } from '../memory/memory-index.ts';
import type { Document } from '../project/document.ts';
import { contextAt, NOT_A_FACT } from '../prose/context.ts';
import { isForeign } from '../prose/language.ts';
import { HEDGED, isFileToRead, isSaidToBeGone, MADE, namesToo, NEVER_A_FACT } from './doubts.ts';
import { isAboutThisRepository, isRules } from './guidance.ts';
import { pathsEndingWith } from './lookup.ts';
import { isMainInstructions } from './own-guidance.ts';
import { formOf, hasFileEnding, isSpeltOut, type PathMention, pathMentionsIn } from './path-mentions.ts';
import { CLIENT_PLACE, COMMON_NAME } from './placeholders.ts';
import type { Reference, StalePath } from './reference.ts';

/** Whether the words account for a path that git saw leave. One that comes and goes, such as a plan, is not stale. */
export function isAccountedFor(document: Document, mention: PathMention, departure: Departure): boolean {
  const { path, renamedTo, commit } = departure;
  if (isSaidToBeGone(document, mention, commit)) return true;
  if (renamedTo !== undefined)
    return !mention.written.includes(renamedTo) && namesToo(document, mention, renamedTo);
  // `docs/tasks/{name}/` is where things are put, and git has no word for a folder that is empty for now.
  if (/[{<]/.test(document.text.charAt(mention.end))) return true;
  const context = contextAt(document, mention);
  const isNamedInFull = path === mention.path && isSpeltOut(path);
  return (
    context.has(NEVER_A_FACT) || context.has(MADE) || (!isNamedInFull && context.has({ before: ['vague'] }))
  );
}

/** Its line is older than the change that took it away or, with nothing in the words to cast doubt, the document's use of it is. */
export function wasTrueOnce(document: Document, mention: PathMention, { commit }: Departure): boolean {
  const isOlder = (offset: number) => wasWrittenBefore(document, offset, commit);
  if (isForeign(document)) {
    // The words that tell of the change may be on the sentence's next line, where only their age gives them away.
    const { start, end } = contextAt(document, mention).sentence;
    return [mention.start, start, end - 1].every(isOlder);
  }
  if (isOlder(mention.start)) return true;
  return wasSaidBefore(document, mention.written, commit) && !contextAt(document, mention).has(HEDGED);
}

/** A string in a sample of code is that sample's input. An import is meant to work. */
function isSampleData({ text, lines }: Document, { node }: Block, { start }: PathMention): boolean {
  if (node.type !== 'code' || isShellFence(node)) return false;
  return (
    /["'`]/.test(text.charAt(start - 1)) &&
    !/\b(?:import|require|from)\b/.test(lines.textOf(lines.lineAt(start)))
  );
}

/** `model/constants.ts`, where each feature has a `model/`, tells how things are named and means no one file. */
function isAConvention({ project: { workspace } }: Document, { path }: PathMention): boolean {
  const [first = path] = path.split('/', 1);
  const departures = departuresOf(workspace);
  const lost = departures.endingWith(first).filter((each) => {
    const departure = departures.of(each);
    return departure && nameOf(departure.renamedTo ?? '') !== first;
  });
  return lost.length + pathsEndingWith(workspace, first).length > 1;
}

/** "Name files in kebab case: `tide-table.ts`, `port-list.ts`", where one of them never existed, shows a form. */
function isAmongMadeUpNames(document: Document, mention: PathMention): boolean {
  const { workspace } = document.project;
  const { start, end } = contextAt(document, mention).sentence;
  const ending = mention.path.slice(mention.path.lastIndexOf('.'));
  return pathMentionsIn(
    document.text.slice(Math.max(start, mention.start - 200), Math.min(end, mention.end + 200)),
  ).some(
    ({ path }) =>
      /^\w[^/]*$/.test(path) &&
      path.endsWith(ending) &&
      departuresOf(workspace).endingWith(path).length + pathsEndingWith(workspace, path).length === 0,
  );
}

/** Whether a rule, skill or subagent means the file that left, and not a namesake in the project that it is used on. */
function meansIt(document: Document, mention: PathMention, isExact: boolean): boolean {
  if (isAboutThisRepository(document)) return isExact || !isAConvention(document, mention);
  if (isVendored(document) && !mention.path.includes('/')) return false;
  return hasFileEnding(mention.path) && !COMMON_NAME.test(nameOf(mention.path));
}

/** True when written, false now: the line is older than the change that took its path away. */
export function outlived(
  document: Document,
  mention: PathMention,
  reference: Reference,
): StalePath | undefined {
  const { workspace } = document.project;
  const isHere = isAboutThisRepository(document);
  const departure = reference.departure(!isHere);
  if (!departure || CLIENT_PLACE.test(mention.path)) return undefined;
  const isExact = reference.readings.includes(departure.path);
  const isBeside = isWithin(
    skillFolderOf(document.path, workspace) ?? folderOf(document.path),
    departure.path,
  );
  const mayBeShared = isRules(document)
    ? mention.isOdd && !isMainInstructions(document)
    : document.kind !== 'memory';
  if (mayBeShared && !isBeside && !meansIt(document, mention, isExact)) return undefined;
  const block = blockAt(document, mention.start);
  const form = block && formOf(document, block, mention);
  if (!form || isSampleData(document, block, mention)) return undefined;
  // An import in instructions is another rule's.
  if (
    mention.isOdd &&
    isRules(document) &&
    importsOf(document).some((each) => Math.abs(each.start - mention.start) <= 1)
  )
    return undefined;
  // Outside instructions, a bare name in passing is as likely to be some other project's file.
  const isOwn =
    isRules(document) || isMemoryIndex(document) || isWithin(folderOf(document.path), departure.path);
  if (form === 'loose' && !mention.path.includes('/') && !isOwn) return undefined;
  if (isAccountedFor(document, mention, departure)) return undefined;

  const context = contextAt(document, mention);
  const isOurs = isHere || isBeside;
  // A newer line may have been copied from an old one, or may mean something else of that name.
  const isPlain = () =>
    (form !== 'loose' && mention.written.includes('/')) || isFileToRead(document, mention);
  const standsAlone = () => isExact && isOurs && isPlain() && !context.has(HEDGED);
  const wasTrue = wasTrueOnce(document, mention, departure);
  if (!wasTrue && !standsAlone()) return undefined;
  const isABareName = !mention.path.includes('/') && hasFileEnding(mention.path);
  const isTitle = block.node.type === 'heading' && block.node.depth === 1;
  if (isABareName && (isTitle || isAmongMadeUpNames(document, mention))) return undefined;

  const isSamePath =
    isExact || (isRules(document) && folderOf(departure.path) === folderOf(departure.renamedTo ?? ''));
  const hasNamesakes = reference.anchored.length === 0 && !mention.path.includes('/') && reference.isDeeper;
  const isSample = form === 'loose' && block.type === 'code';
  const isCertain =
    !mention.isOdd &&
    isOurs &&
    isSamePath &&
    !hasNamesakes &&
    !isSample &&
    !context.has(NOT_A_FACT) &&
    !context.has(MADE);
  return { mention, readings: reference.readings, departure, isCertain, wasTrue };
}
