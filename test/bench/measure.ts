import { spawnSync } from 'node:child_process';
import { rmSync } from 'node:fs';
import { BIN, folder } from '../support/scratch.ts';

export interface Call {
  name: string;
  argv: string[];
  cwd: string;
  input?: string;
  /** The exit codes of a run that did its work. */
  exits?: number[];
  /** Fewer runs, for a slow call. */
  runs?: number;
  /** Untimed, before each run. */
  prepare?(): void;
}

const temporary = folder();

/** Forgets git's answers. Compiled code stays. */
export const emptyCache = () =>
  rmSync(temporary.path(`tackroom-history-${process.getuid()}`), { recursive: true, force: true });

export const tackroom = (...args: string[]) => [process.execPath, BIN, ...args];
export const bareNode = (cwd: string): Call => ({
  name: 'node -e 0',
  argv: [process.execPath, '-e', '0'],
  cwd,
});

function milliseconds(
  { name, argv: [program, ...args], cwd, input = '', exits = [0, 1], prepare }: Call,
  env,
): number {
  prepare?.();
  const start = performance.now();
  const { status, stderr, error } = spawnSync(program, args, {
    cwd,
    input,
    env,
    stdio: ['pipe', 'ignore', 'pipe'],
    maxBuffer: Infinity,
  });
  const elapsed = performance.now() - start;
  if (!exits.includes(status)) throw new Error(`${name} exited ${status}: ${error ?? stderr}`);
  return elapsed;
}

export const median = (values: number[]) => values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];

/** The median wall time of each call. The calls take turns, so that all meet the same machine, after one run to warm up. */
export function sideBySide(calls: Call[], runs = 15): number[] {
  const env = { ...process.env, HOME: folder().root, TMPDIR: temporary.root, NO_UPDATE_NOTIFIER: '1' };
  const times = calls.map((): number[] => []);
  for (let round = 0; round <= runs; round++) {
    calls.forEach(
      (call, index) => round <= (call.runs ?? runs) && times[index].push(milliseconds(call, env)),
    );
  }
  return times.map(([, ...timed]) => median(timed));
}

export function peakMegabytes({ argv: [node, ...args], cwd }: Call): number {
  const report =
    'data:text/javascript,process.on("exit",()=>console.error("peak",process.resourceUsage().maxRSS))';
  const { stderr } = spawnSync(node, ['--import', report, ...args], {
    cwd,
    encoding: 'utf8',
    stdio: ['ignore', 'ignore', 'pipe'],
  });
  return Math.round(Number([...stderr.matchAll(/^peak (\d+)/gm)].at(-1)[1]) / 1024);
}

export const ms = (time: number) => `${Math.round(time)} ms`;
export const times = (ratio: number) => `${ratio.toFixed(ratio < 10 ? 2 : 1)}x`;

export function printTable(title: string, header: string[], rows: string[][]): void {
  const line = (cells: string[]) => `| ${cells.join(' | ')} |`;
  console.log(
    [`## ${title}`, '', line(header), `|${'---|'.repeat(header.length)}`, ...rows.map(line), ''].join('\n'),
  );
}
