import { setFlagsFromString } from 'node:v8';

// Not every flag may change while V8 runs: `--no-regexp-tier-up` crashes it in one run of fifty. Try a new one some thousand times.

/** In megabytes, for threads that start after this. With 0, V8 decides. */
const heapAtStart = (old: number, young: number) =>
  `--initial-old-space-size=${old} --min-semi-space-size=${young}`;

/**
 * Most lints end before V8's optimisers pay for themselves, and they work on the core that a second thread needs.
 * A pattern is also compiled once and not twice, and a thread gets the room to end before its first full collection.
 * Set this before the linter loads: the code cache is kept by flags.
 */
export function tuneForShortRun(): void {
  setFlagsFromString(`--no-opt --no-maglev --regexp-tier-up-ticks=0 ${heapAtStart(64, 8)}`);
}

/** Undoes that for a run of thousands of files. A thread keeps the settings with which it starts. */
export function tuneForLongRun(): void {
  const hasMaglev = Reflect.get(process.config.variables, 'v8_enable_maglev');
  setFlagsFromString(`${hasMaglev ? '--opt --maglev' : '--opt'} ${heapAtStart(0, 0)}`);
}

/** Little stays live, and V8 would still let each thread's heap grow by hundreds of megabytes. */
export function keepHeapSmall(): void {
  setFlagsFromString('--semi-space-growth-factor=1 --heap-growing-percent=30');
}
