import module from 'node:module';
import { parentPort, workerData } from 'node:worker_threads';

// A thread has a compile cache of its own, which must be on before the linter loads. It needs Node 22.
(module as { enableCompileCache?(): void }).enableCompileCache?.();
void import('./work.ts').then(({ work }) => parentPort?.postMessage(work(workerData)));
