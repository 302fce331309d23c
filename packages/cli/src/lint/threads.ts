import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { setFlagsFromString } from 'node:v8';
import { Worker } from 'node:worker_threads';
import type { LintFinding } from '@tackroom/linters/engine/linter';
import type { LintPlan } from '@tackroom/linters/lint';
import { type Assignment, drain } from './queue.ts';
import type { Job } from './runs.ts';

const FILES_PER_THREAD = 150;
const MAX_THREADS = 4;
const FILES_OF_A_LONG_RUN = 1500;

/** Lessons come first, to this thread, whose checks of the whole project read their history anyway. */
const KIND_ORDER = ['lessons', 'memory', 'report', 'spec', 'subagent', 'skill', 'instructions'];
const placeOf = (kind: string) => KIND_ORDER.indexOf(kind);

function tuneEngine(files: number, threads: number): void {
  // Little stays live, and V8 would still let each thread's heap grow by hundreds of megabytes.
  if (files >= FILES_OF_A_LONG_RUN)
    setFlagsFromString('--semi-space-growth-factor=1 --heap-growing-percent=30');
  // V8 optimises code on the cores that the threads need, and a short run ends before that pays.
  else if (threads === availableParallelism()) setFlagsFromString('--no-opt --no-maglev');
}

function replyOf(worker: Worker): Promise<LintFinding[]> {
  return new Promise((resolve, reject) => {
    worker.on('message', resolve).on('error', reject);
    worker.on('exit', () => reject(new Error('A thread ended before it had checked its files.')));
  });
}

/** Checks the files of the working copy on several threads, each taking the next file from one queue. */
export async function checkOnThreads({ project, options }: Job, plan: LintPlan): Promise<LintFinding[]> {
  const { workspace, config, base } = project;
  const queue = plan.files.toSorted((a, b) => placeOf(a.kind) - placeOf(b.kind)).map(({ path }) => path);
  const assignment: Assignment = {
    root: workspace.root,
    files: workspace.files(),
    harness: project.harness(),
    config,
    base,
    options,
    queue,
    taken: new Int32Array(new SharedArrayBuffer(12)),
  };
  const threads = Math.min(
    availableParallelism(),
    MAX_THREADS,
    Math.floor(plan.files.length / FILES_PER_THREAD),
  );
  tuneEngine(queue.length, threads);
  const workers = Array.from(
    { length: threads - 1 },
    () =>
      new Worker(join(__dirname, 'worker.cjs'), {
        workerData: assignment,
        resourceLimits: { maxYoungGenerationSizeMb: 24 },
      }),
  );
  const replies = workers.map(replyOf);

  const own = drain(assignment, plan, 'front');
  return [...own, ...(await Promise.all(replies)).flat()];
}
