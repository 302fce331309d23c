import { parentPort, workerData } from 'node:worker_threads';
import { planLint } from '@tackroom/linters/lint';
import { projectIn } from '@tackroom/linters/open-project';
import { diskWorkspace } from '@tackroom/linters/workspace/disk';
import { type Assignment, drain } from './queue.ts';

const assignment = workerData as Assignment;
const { root, files, harness, config, base, options } = assignment;
const project = projectIn({ ...diskWorkspace(root), files: () => files }, { config, base, harness });
parentPort?.postMessage(drain(assignment, planLint(project, options), 'back'));
