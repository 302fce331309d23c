// Rule packs, prompts and subagents are passed around. What one of them says of a stack need not be said of this project.
import { oncePer } from '@tackroom/repo/memo';
import { joinPath } from '@tackroom/repo/workspace/paths';
import { isPlainFence, isShellFence } from '../markdown/fence-languages.ts';
import { blockAt } from '../markdown/outline.ts';
import type { Document } from '../project/document.ts';
import { isThere } from './lookup.ts';
import { oddPathMentionsIn, pathMentionsIn } from './path-mentions.ts';
import { basesOf } from './reference.ts';

/** Where a client keeps any number of rules or skills. */
export const isInACollection = (path: string) =>
  /(?:^|\/)(?:\.[\w-]+\/[^/]+|skills|\.clinerules)\//.test(path);

/** The one file of a folder that a client always reads, such as `AGENTS.md` or `.github/copilot-instructions.md`. */
export const isMainInstructions = ({ kind, path }: Document) =>
  kind === 'instructions' && !isInACollection(path);

/** Whether an offset lies in a sample of source code in a rule or skill. It teaches a style, whatever names it uses. */
export function isInAStyleSample(document: Document, offset: number): boolean {
  const node = blockAt(document, offset)?.node;
  return node?.type === 'code' && !isShellFence(node) && !isPlainFence(node) && !isMainInstructions(document);
}

/** Whether a document shows that it was written for this project: by its place, or by naming something below one of its folders. */
export const isWrittenForThisProject = oncePer((document: Document): boolean => {
  if (isMainInstructions(document) || document.kind === 'memory') return true;
  const { workspace } = document.project;
  const bases = basesOf(document).filter((base) => !isInACollection(`${base}/`));
  // A glob counts for the folders before its first wildcard.
  return [...pathMentionsIn(document.text), ...oddPathMentionsIn(document.text)].some(
    ({ path }) => /^\w[^/]*\/\w/.test(path) && bases.some((base) => isThere(workspace, joinPath(base, path))),
  );
});
