import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import type { LintFinding } from '@tackroom/linters/engine/linter';
import type { Assignment } from './queue.ts';

const FILES_PER_THREAD = 150;
const MAX_THREADS = 4;

/** Gives a thread its share, and resolves to what it found. */
export type Thread = (assignment: Assignment) => Promise<LintFinding[]>;

function startThread(): Thread {
  const worker = new Worker(join(__dirname, 'worker.cjs'), {
    resourceLimits: { maxYoungGenerationSizeMb: 24 },
  });
  const reply = new Promise<LintFinding[]>((resolve, reject) => {
    worker.on('message', resolve).on('error', reject);
    worker.on('exit', () => reject(new Error('A thread ended before it had checked its files.')));
  });
  // One that is never given work neither holds the process open nor fails it.
  reply.catch(() => {});
  worker.unref();
  return (assignment) => {
    worker.ref();
    worker.postMessage(assignment);
    return reply.finally(() => worker.unref());
  };
}

const waiting: Thread[] = [];

/** Starts the further threads that so many files are worth. They load the linter while they wait for work. */
export function startThreads(files: number): void {
  const threads = Math.min(availableParallelism(), MAX_THREADS, Math.floor(files / FILES_PER_THREAD));
  while (waiting.length < threads - 1) waiting.push(startThread());
}

/** Each thread does one share, so it is handed out once. */
export function takeThreads(files: number): Thread[] {
  startThreads(files);
  return waiting.splice(0);
}
