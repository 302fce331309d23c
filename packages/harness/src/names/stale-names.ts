import { oncePer } from '@tackroom/repo/memo';
import { ignoredAmong } from '@tackroom/repo/workspace/base';
import { nameOf } from '@tackroom/repo/workspace/paths';
import { wasSaidBefore, wasWrittenBefore } from '../history/written.ts';
import { type Block, blockAt, type Heading } from '../markdown/outline.ts';
import type { Document } from '../project/document.ts';
import { contextAt, type Flags, NOT_A_FACT } from '../prose/context.ts';
import { HEDGED, isSaidToBeGone, namesToo } from '../references/doubts.ts';
import { isNote } from '../references/guidance.ts';
import { codeSpanAt } from '../references/path-mentions.ts';
import { isAboutOtherCode, isPseudocode } from './company.ts';
import { type DeadName, deadNamesOf } from './dead-names.ts';
import { declaredAt, isTestCode } from './source.ts';

/** A ban on a name that is gone misleads nobody. */
const NOT_RELIED_ON: Flags = { before: ['negated'], sentence: ['elsewhere', 'example'] };

/** Whether a section, or one around it, has a day or a release in its title. It tells how things stood then. */
const isDated = (heading: Heading | undefined): boolean =>
  !!heading && (/\b(?:\d{4}-\d\d-\d\d|v\d+\.\d+\.\d+)\b/.test(heading.title) || isDated(heading.parent));

/** The innermost of a skill's folder and a hidden folder that holds a file, with its last slash. */
const toolFolderOf = (path: string) => /^(?:.*\/)?(?:skills\/[^/]+|\.(?!github\/)[^/]+)\//.exec(path)?.[0];

/**
 * The dead names that were the project's own. Caches and installed tools are committed by mistake, and take thousands of
 * a library's names with them when they go. Only the documents that came with such a folder speak of its code.
 */
function ownDeadNamesOf(document: Document): DeadName[] {
  const dead = deadNamesOf(document).filter(({ removal: { path } }) => {
    const folder = toolFolderOf(path);
    return (
      folder === undefined || folder === toolFolderOf(document.path) || document.text.includes(nameOf(path))
    );
  });
  const paths = new Set(dead.map(({ removal }) => removal.path));
  const ignored = ignoredAmong(document.project.workspace, [...paths]);
  return dead.filter(({ removal }) => !ignored.has(removal.path));
}

/** The dead names that a document still uses as if they were there. `isCertain` allows a rename to be followed unasked. */
export function staleNamesOf(document: Document): DeadName[] {
  const { lines } = document;
  const dead = ownDeadNamesOf(document).map((each) => ({
    ...each,
    block: blockAt(document, each.mention.start),
  }));
  const deadNames = new Set(dead.map(({ mention }) => mention.name));
  if (dead.length === 0 || isAboutOtherCode(document, deadNames)) return [];
  // A sample that declares a name is free to use it.
  const ownNames = new Set(
    dead.flatMap(({ mention: { start, name }, removal, block }) => {
      const line = lines.lineAt(start);
      const column = start - lines.spanOf(line).start;
      return block?.type === 'code' && declaredAt(lines.textOf(line).trimEnd(), column, name, removal.path)
        ? name
        : [];
    }),
  );
  const isInvented = oncePer((fence: Block) => isPseudocode(document, fence, deadNames));
  return dead.flatMap(({ mention, removal, block }) => {
    if (!block || block.type === 'html') return [];
    const isFence = block.type === 'code';
    if (isFence && (ownNames.has(mention.name) || isInvented(block))) return [];
    const span = codeSpanAt(document, block, mention.start);
    // Any test serves to show how one is run.
    const isSample = isFence || /^[\w./-]+ \w/.test(span?.value ?? '');
    if ((isSample || isNote(document)) && isTestCode(removal.path)) return [];
    // A field's name is also a plain variable's.
    if (removal.sort === 'field' && !span && document.text[mention.start - 1] !== '.') return [];
    // A sample's `model.value` is not a constant of that name, and its handler is not one that a component kept to itself.
    const isNamesake =
      (removal.sort === 'constant' &&
        /\b[a-z]\w*\.$/.test(document.text.slice(Math.max(0, mention.start - 40), mention.start))) ||
      /\.(?:vue|svelte)$/.test(removal.path);
    if (isFence && isNamesake) return [];
    // A call that is worked out with values, in the middle of a sentence, shows a style whatever its name.
    if (!removal.renamedTo && /\(.*\{/.test(span?.value ?? '')) return [];
    if ((document.kind === 'memory' || document.kind === 'skill-page') && isDated(block.heading)) return [];
    // A note is a record. It is worth mending only where one word would keep it in use.
    if (isNote(document) && !removal.renamedTo) return [];
    // A lesson that is written as a name goes tells why it went.
    const tellsAStory = document.kind === 'lessons' || isNote(document);
    if (tellsAStory && removal.commit && !wasSaidBefore(document, mention.name, removal.commit)) return [];
    const context = contextAt(document, mention);
    if (
      isSaidToBeGone(document, mention, removal.commit) ||
      (removal.renamedTo && namesToo(document, mention, removal.renamedTo))
    )
      return [];
    // Whoever wrote a newer line may have known that the name was gone.
    const isOlder = wasWrittenBefore(document, mention.start, removal.commit);
    const wasOnceTrue = isOlder || wasSaidBefore(document, mention.name, removal.commit);
    if (context.has(isOlder ? NOT_RELIED_ON : wasOnceTrue ? NOT_A_FACT : HEDGED)) return [];
    if (!wasOnceTrue && !span && document.text[mention.end] !== '(') return [];
    const isCertain = removal.isCertain && isOlder && !context.has(NOT_A_FACT);
    return { mention, removal: { ...removal, isCertain } };
  });
}
