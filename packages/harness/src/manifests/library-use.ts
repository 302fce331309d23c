import { nameOf } from '@tackroom/repo/workspace/paths';
import { INDEX } from '@tackroom/repo/workspace/snapshot';
import type { Workspace } from '@tackroom/repo/workspace/workspace';
import { linesWith } from '../history/code-search.ts';
import { historyOf } from '../history/history.ts';

/** Files that list what the libraries themselves need. */
const LISTS_EVERYTHING = /\.lockb?$|-lock\.\w+$|^go\.(?:mod|sum)$|shrinkwrap\.json$|licen[cs]e|notice/i;

/** Composer loads every package that it installs, so a project may rely on one that another package brings. */
const isAutoloaded = ({ path, line }: { path: string; line: string }) =>
  nameOf(path) === 'composer.lock' && /^\s*"name": /.test(line);

/** How code may spell a library: `scikit-image`, `scikit_image`, `Zustand`. */
function spellingsOf(name: string): string[] {
  const bare = name.replace(/^@/, '').toLowerCase();
  return [
    name.replace(/^@/, ''),
    bare,
    bare.replaceAll('-', '_'),
    bare.charAt(0).toUpperCase() + bare.slice(1),
  ];
}

/**
 * Whether the code, scripts or CI use each of these libraries, as they may with no manifest's word. One git
 * call answers for all. Where git cannot tell, every library is taken to be in use. `isChanging` asks about
 * what is not yet committed, which cannot be cached.
 */
export function usedAmong(
  workspace: Workspace,
  names: readonly string[],
  isChanging: boolean,
): (name: string) => boolean {
  const history = historyOf(workspace);
  if (!history || names.length === 0) return () => true;
  function search(some: readonly string[], place: string) {
    const hits = linesWith(history!.git, [...new Set(some.flatMap(spellingsOf))], place);
    const lines = hits?.filter((hit) => !LISTS_EVERYTHING.test(nameOf(hit.path)) || isAutoloaded(hit));
    return (
      lines &&
      new Map(
        some.map((name) => [
          name,
          spellingsOf(name).some((word) => lines.some(({ line }) => line.includes(word))),
        ]),
      )
    );
  }
  const plain = names.filter((name) => /^@?\w[\w./ -]*$/.test(name));
  if (isChanging && (workspace.snapshot ?? INDEX) === INDEX) {
    const used = search(plain, workspace.snapshot === INDEX ? '--cached' : '--untracked');
    return (name) => used?.get(name) ?? true;
  }
  const atTip = history.answers('libraries', history.tip, plain, (missing) => search(missing, history.tip));
  return (name) => atTip(name) ?? true;
}
