import { CannotRun } from '@tackroom/linters/cannot-run';
import { diskWorkspace } from '@tackroom/linters/workspace/disk';
import { gitTopOf } from '@tackroom/linters/workspace/root';
import { INDEX, snapshotWorkspace } from '@tackroom/linters/workspace/snapshot';
import { printReport } from '../reporters/print.ts';
import { checkCommit } from './commit-check.ts';
import { isError, safeLine } from './wording.ts';

/** Git's hook. It is silent on a clean commit, and gives the exit code. */
export async function preCommit(): Promise<number> {
  const top = gitTopOf(process.cwd());
  if (top === undefined) throw new CannotRun(`${process.cwd()} is not in a git repository.`);
  const { paths, findings, broken, unchecked } = await checkCommit(top);
  if (findings.length > 0) {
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
  return isStopped ? 1 : 0;
}
