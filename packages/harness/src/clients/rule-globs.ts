import { globMatcher } from '@tackroom/repo/workspace/globs';
import { isMarkdown } from '../discovery/kinds.ts';
import { departuresOf } from '../history/departures.ts';
import type { Document } from '../project/document.ts';

/** A path that a glob would match, for asking git whether it ignores such files. */
export function samplePathOf(glob: string): string {
  return glob
    .replace(/\{([^{},]*)[^{}]*\}/g, '$1')
    .replace(/^\.?\/|\*\*\//g, '')
    .replace(/[*?]+/g, 'x')
    .replace(/\/$/, '/x');
}

const atAnyDepth = (glob: string) => `**/${glob.replace(/^\.?\//, '').replace(/\*\*(?=[^/])/g, '**/*')}`;

/** Whether a file that has left matched one of a rule's globs. */
export function onceMatched({ project: { workspace } }: Document, globs: readonly string[]): boolean {
  const matches = globMatcher(globs.map(atAnyDepth));
  return departuresOf(workspace).files.some((path) => matches(path));
}

/**
 * Whether no file matches any of a rule's globs. Clients differ on where a glob starts and on letter case,
 * so a match under any reading counts.
 */
export function matchNothing({ project: { workspace } }: Document, globs: readonly string[]): boolean {
  const wanted = globs
    .filter((glob) => !glob.startsWith('!'))
    .flatMap((glob) => [glob, ...glob.split(/[\s;]+/)]);
  if (wanted.length === 0 || wanted.some((glob) => /^(?:~|\.\.\/)|\\|^.{500}/.test(glob))) return false;
  if (workspace.isHurried && workspace.git?.isLarge()) return false;
  const files = workspace.files();
  const matches = globMatcher(wanted.map((glob) => atAnyDepth(glob).toLowerCase()));
  if (files.some((path) => matches(path.toLowerCase()))) return false;
  // Git lists a submodule or a linked folder by its name alone.
  const holdsThem = (path: string) => wanted.some((glob) => glob.startsWith(`${path}/`));
  // Rules in a repository with no source are ahead of the code, or are for other repositories.
  return (
    !files.some(holdsThem) &&
    files.some((path) => !isMarkdown(path) && !/^\.|^[A-Z]+$|^tackroom\.json$/.test(path))
  );
}
