import { parentPort } from 'node:worker_threads';
import { planLint } from '@tackroom/linters/lint';
import { projectIn } from '@tackroom/harness/discovery/open-project';
import { listUncommitted } from '@tackroom/harness/history/questions';
import { diskWorkspace } from '@tackroom/repo/workspace/disk';
import type { Workspace } from '@tackroom/repo/workspace/workspace';
import { loader } from '../start/loader.ts';
import { type Assignment, checkShare } from './queue.ts';

/** The same working copy, with what git has already said of it. */
function workspaceOf({ root, files, unwatchedFiles, uncommitted }: Assignment): Workspace {
  const disk = diskWorkspace(root);
  const { git } = disk;
  const answered = listUncommitted(false).join();
  return {
    ...disk,
    files: () => files,
    unwatchedFiles: () => unwatchedFiles,
    git: git && {
      ...git,
      attempt: (args, input) => (args.join() === answered ? uncommitted : git.attempt(args, input)),
    },
  };
}

// A further thread's share of a lint.
parentPort?.once('message', async (assignment: Assignment) => {
  const { harness, config, base, options } = assignment;
  const project = projectIn(workspaceOf(assignment), { config, base }, harness);
  const { checkFile } = planLint(project, options);
  const found = await checkShare(assignment, assignment.end, checkFile);
  loader().saveCode();
  parentPort?.postMessage(found);
});
