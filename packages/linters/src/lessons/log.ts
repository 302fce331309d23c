import { CONFIG_FILE } from '@tackroom/schemas/names';
import { isSkipped } from '../discovery/kinds.ts';
import { cachedBy } from '../memo.ts';
import type { Project } from '../project.ts';
import { commitOf, defaultBranchRefs, resolveBase } from '../workspace/base.ts';
import type { Git } from '../workspace/git.ts';
import { foldersAbove } from '../workspace/paths.ts';
import { INDEX } from '../workspace/snapshot.ts';

/** At line index `at`, `removed` lines give way to `added`. */
export interface Hunk {
  path: string;
  at: number;
  removed: number;
  added: string[];
}

export interface Change {
  commit: string;
  hunks: Hunk[];
  /** Whether the default branch took it after the linted branch left. */
  isAhead: boolean;
}

const HUNK = /^@@ -\d+(?:,(\d+))? \+(\d+)(?:,(\d+))? @@/;

function pathIn(header: string): string {
  const name = header.slice(4).replace(/\t$/, '');
  return name.startsWith('"') ? name.slice(3, -1).replace(/\\(["\\])/g, '$1') : name.slice(2);
}

function parseLog(log: string, isWanted: (path: string) => boolean): Omit<Change, 'isAhead'>[] {
  const changes: Omit<Change, 'isAhead'>[] = [];
  let path = '';
  let hunk: Hunk | undefined;
  let pending = 0;
  for (const line of log.split('\n')) {
    if (pending > 0) {
      if (!line.startsWith('\\')) pending--;
      if (line.startsWith('+')) hunk?.added.push(line.slice(1).replace(/^\uFEFF|\r$/g, ''));
    } else if (line.startsWith('commit ')) changes.push({ commit: line.slice(7), hunks: [] });
    else if (/^(?:---|\+\+\+) (?!\/dev\/null)/.test(line)) path = pathIn(line);
    else if (line.startsWith('@@')) {
      const [, removed = '1', first = '1', added = '1'] = HUNK.exec(line) ?? [];
      hunk = { path, at: Number(first) - (added === '0' ? 0 : 1), removed: Number(removed), added: [] };
      pending = Number(removed) + Number(added);
      if (isWanted(path)) changes.at(-1)?.hunks.push(hunk);
    }
  }
  return changes.filter(({ hunks }) => hunks.length > 0);
}

/** The branch on which IDs are issued. The local one counts unless it only lags behind the remote's. */
function issuingRef(git: Git, base: string | undefined): string | undefined {
  if (base !== undefined) return resolveBase(git, base) && commitOf(git, base);
  const [first, local] = defaultBranchRefs(git);
  if (first === undefined) return commitOf(git, 'HEAD');
  return local && git.attempt(['merge-base', '--is-ancestor', local, first]) === undefined ? local : first;
}

function pathspecsOf({ config }: Project): string[] {
  // Git's globs have no braces, so it is asked for more and the paths are then filtered.
  const configured = [config.kinds?.lessons?.files ?? []]
    .flat()
    .filter((glob) => !glob.startsWith('!'))
    .map((glob) => glob.replace(/^\.?\//, '').replace(/[{([*].*/, '*'));
  return [':(icase)*lessons*.md*', ':(icase)*.learnings/*', ...configured];
}

function isLessonsPath(project: Project, path: string): boolean {
  if (project.kindOf(path) !== 'lessons' || project.isIgnored(path)) return false;
  if (isSkipped(path) && !project.configuredKindOf(path)) return false;
  return !foldersAbove(path).some(
    (folder) => folder !== '.' && project.workspace.typeOf(`${folder}/${CONFIG_FILE}`),
  );
}

// Each of these overrides a setting that would change the text that is parsed.
const PLAIN_DIFFS =
  `--patch --unified=0 --inter-hunk-context=0 --text --root --relative --no-renames --no-color
  --no-ext-diff --no-textconv --no-notes --no-show-signature --src-prefix=a/ --dst-prefix=b/`.split(/\s+/);

/** What each first-parent commit of the default branch did to lessons files, oldest first. */
export function lessonChanges(project: Project, git: Git): Change[] {
  const ref = issuingRef(git, project.base);
  if (ref === undefined) return [];
  const walk = ['--first-parent', '--diff-merges=first-parent', '--reverse', '--format=commit %H'];
  const log = git.run(['log', ...walk, ...PLAIN_DIFFS, ref, '--', ...pathspecsOf(project)]);
  const changes = parseLog(
    log,
    cachedBy((path) => isLessonsPath(project, path)),
  );
  if (changes.length === 0) return [];
  const { snapshot } = project.workspace;
  const head = snapshot === undefined || snapshot === INDEX ? 'HEAD' : snapshot;
  // A branch with no commits yet has none of them.
  const unmerged = git.attempt(['rev-list', '--first-parent', ref, `^${head}`, '--']);
  const ahead = new Set(unmerged?.split('\n'));
  return changes.map((change) => ({
    ...change,
    isAhead: unmerged === undefined || ahead.has(change.commit),
  }));
}
