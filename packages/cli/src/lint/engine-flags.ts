import { setFlagsFromString } from 'node:v8';

// Not every flag may change while V8 runs: `--no-regexp-tier-up` crashes it in one run of fifty. Try a new one some thousand times.

/**
 * Most lints end before V8's optimisers pay for themselves, and they work on the core that a second thread needs.
 * A pattern is also compiled once and not twice. Set this before the linter loads: the code cache is kept by flags.
 */
export function tuneForShortRun(): void {
  setFlagsFromString('--no-opt --no-maglev --regexp-tier-up-ticks=0');
}

/** Undoes that for a run of thousands of files. A thread gets the optimisers that are on when it starts. */
export function optimiseAgain(): void {
  const hasMaglev = Reflect.get(process.config.variables, 'v8_enable_maglev');
  setFlagsFromString(hasMaglev ? '--opt --maglev' : '--opt');
}

/** Little stays live, and V8 would still let each thread's heap grow by hundreds of megabytes. */
export function keepHeapSmall(): void {
  setFlagsFromString('--semi-space-growth-factor=1 --heap-growing-percent=30');
}
