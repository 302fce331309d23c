import { isError } from '@tackroom/schemas/severity';
import { CannotRun } from '@tackroom/repo/cannot-run';
import { counted } from '@tackroom/repo/text/words';
import { type Git, openGit, splitNul } from '@tackroom/repo/workspace/git';
import { gitTopOf, settledPath } from '@tackroom/repo/workspace/root';
import { diskWorkspace } from '@tackroom/repo/workspace/disk';
import { recordErrors } from './protocol/incidents.ts';
import { checkCommit, type Contents } from './commit-check.ts';
import { isFolder } from './shell/folders.ts';
import type { Verdict } from './protocol/call.ts';
import { amends, type GitStep, type Intake, intakeOf, leavesIndexOut, unstagedBy } from './shell/git.ts';
import { findingsText, safeLine } from './protocol/reply-text.ts';

const topOf = (folder: string | undefined) => (isFolder(folder) ? gitTopOf(settledPath(folder)) : undefined);

function otherWorktrees(git: Git): number {
  const entries = git.run(['worktree', 'list', '--porcelain']).trim().split('\n\n');
  return entries.filter((entry) => !/^(?:bare$|prunable)/m.test(entry)).length - 1;
}

/** The files, from the top, whose working copy an intake would commit. */
function filesTaken(intake: Intake | undefined, top: string): string[] {
  if (!intake) return [];
  const { folder, pathspecs, untracked } = intake;
  const known = pathspecs.filter((pathspec) => pathspec !== undefined);
  const limits = known.length > 0 && known.length === pathspecs.length ? known : [':/'];
  const kinds = ['--cached', ...(untracked ? ['--others', '--exclude-standard'] : [])];
  const git = openGit(folder ?? top, top);
  return splitNul(git.attempt(['ls-files', '-z', '--full-name', ...kinds, '--', ...limits]) ?? '');
}

/** What a commit will hold, once the steps before it have changed the index. */
function contentsOf(commit: GitStep, earlier: readonly GitStep[], top: string): Contents {
  const [added, unstaged] = [new Set<string>(), new Set<string>()];
  for (const step of earlier) {
    for (const path of filesTaken(intakeOf(step), top)) added.add(path);
    for (const path of filesTaken(unstagedBy(step), top)) {
      added.delete(path);
      unstaged.add(path);
    }
  }
  const intake = intakeOf(commit);
  const tracked = filesTaken(intake, top);
  if (!intake || !leavesIndexOut(commit))
    return { taken: new Set([...added, ...tracked]), fromIndex: (path) => !unstaged.has(path) };
  const fresh = filesTaken({ ...intake, untracked: true }, top).filter((path) => added.has(path));
  return { taken: new Set([...tracked, ...fresh]), fromIndex: () => false };
}

async function guardCommit(commit: GitStep, earlier: readonly GitStep[]): Promise<Verdict | undefined> {
  if (commit.folder === undefined)
    throw new CannotRun('Only running this command would show which repository it commits to.');
  const top = topOf(commit.folder);
  if (top === undefined) return undefined;

  const others = amends(commit) ? otherWorktrees(openGit(top, top)) : 0;
  if (others > 0) {
    const text = `Tackroom refused \`git commit --amend\`: this repository has ${counted(others, 'other worktree')}, where someone may have built on the commit that it would replace. Make a new commit.`;
    return { action: 'object', text };
  }

  const here = earlier.filter(({ folder }) => topOf(folder) === top);
  const { findings, broken, unchecked } = await checkCommit(top, {
    contents: contentsOf(commit, here, top),
    onlyErrors: true,
  });
  const errors = findings.filter(isError);
  if (errors.length + broken.length === 0) {
    if (unchecked.length > 0) throw new CannotRun(unchecked.join('\n'));
    return undefined;
  }
  recordErrors(diskWorkspace(top).git, 'commit', errors);
  const text = [
    `Tackroom refused this commit in ${safeLine(top)}, over ${counted(errors.length + broken.length, 'error')}. Nothing in the command was run.`,
    ...broken.map((fault) => `- ${safeLine(fault)}`),
    findingsText(errors),
    'Mend and stage the files, then commit in a separate command.',
  ];
  return { action: 'object', text: text.filter(Boolean).join('\n') };
}

/** Holds each commit of a command line to lint and the gate, in the repository that it is made in. */
export async function guardCommits(steps: readonly GitStep[]): Promise<Verdict | undefined> {
  for (const [at, step] of steps.entries()) {
    const verdict = step.verb === 'commit' && (await guardCommit(step, steps.slice(0, at)));
    if (verdict) return verdict;
  }
  return undefined;
}
