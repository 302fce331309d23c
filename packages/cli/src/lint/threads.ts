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
    // The code cache tells one task from another by these.
    argv: process.argv.slice(2),
    resourceLimits: { maxYoungGenerationSizeMb: 24 },
  });
  // Only a thread that has work may keep the process alive.
  worker.unref();
  return (assignment) =>
    new Promise<LintFinding[]>((resolve, reject) => {
      worker.on('message', resolve).on('error', reject);
      worker.on('exit', () => reject(new Error('A thread ended before it had checked its files.')));
      worker.ref();
      worker.postMessage(assignment);
    }).finally(() => worker.unref());
}

/** The threads that so many files are worth, less those that are `working` already. */
export function startThreads(files: number, working: number): Thread[] {
  const threads = Math.min(availableParallelism(), MAX_THREADS, Math.floor(files / FILES_PER_THREAD));
  return Array.from({ length: threads - working }, startThread);
}
