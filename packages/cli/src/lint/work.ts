import { parentPort } from 'node:worker_threads';
import { planLint } from '@tackroom/linters/lint';
import { projectIn } from '@tackroom/harness/discovery/open-project';
import { diskWorkspace } from '@tackroom/repo/workspace/disk';
import { loader } from '../start/loader.ts';
import { type Assignment, checkShare } from './queue.ts';

// A further thread's share of a lint.
parentPort?.once('message', async (assignment: Assignment) => {
  const { root, files, harness, config, base, options } = assignment;
  const workspace = { ...diskWorkspace(root), files: () => files };
  const project = projectIn(workspace, { config, base }, harness);
  const { checkFile } = planLint(project, options);
  const found = await checkShare(assignment, assignment.end, checkFile);
  loader().saveCode();
  parentPort?.postMessage(found);
});
