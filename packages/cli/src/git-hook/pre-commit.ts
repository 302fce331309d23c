import { isError } from '@tackroom/schemas/severity';
import { diskWorkspace } from '@tackroom/repo/workspace/disk';
import { gitTopOf } from '@tackroom/repo/workspace/root';
import { INDEX, snapshotWorkspace } from '@tackroom/repo/workspace/snapshot';
import { recordErrors } from '@tackroom/hooks/protocol/incidents';
import { printReport } from '../reporters/print.ts';
import { checkCommit, type CommitCheck } from '@tackroom/hooks/commit-check';
import { safeLine } from '@tackroom/hooks/protocol/reply-text';

/** Git's hook. It is silent on a clean commit, and gives the exit code. */
export async function preCommit(): Promise<number> {
  const top = gitTopOf(process.cwd());
  const { paths, findings, broken, unchecked }: CommitCheck = top
    ? await checkCommit(top)
    : { paths: [], findings: [], broken: [], unchecked: [`${process.cwd()} is not in a git repository.`] };
  if (top && findings.length > 0) {
    const files = paths.map((path) => ({ path, kind: '' }));
    const index = snapshotWorkspace(diskWorkspace(top), INDEX);
    await printReport({ files, findings }, index, 'pretty', { subject: 'staged file' });
  }
  const isStopped = broken.length > 0 || findings.some(isError);
  const notes = [
    ...broken,
    ...unchecked.map((cause) => `Some or all of this commit was not checked. ${cause}`),
    ...(isStopped ? ['The commit was stopped. Mend the errors, stage the files, and commit again.'] : []),
  ];
  for (const note of notes) process.stderr.write(`tackroom: ${safeLine(note)}\n`);
  if (top) recordErrors(diskWorkspace(top).git, 'commit', findings.filter(isError));
  if (isStopped) return 1;
  // Git sets this for its hook. A commit is not held up by a fault of ours, but no other caller may take one for a pass.
  return unchecked.length > 0 && !process.env.GIT_INDEX_FILE ? 2 : 0;
}
