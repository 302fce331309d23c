// Finds slow regular expressions: notes each one that the readers run, then feeds it long repeats.
import { runInNewContext } from 'node:vm';
import { ALLOWED_GROWTH, cpuNow, STEP } from './cpu.ts';
import type { Sample } from './samples.ts';

export interface Use {
  pattern: RegExp;
  /** The source line that ran it. */
  caller: string;
  /** Some texts that it was given, each with the sample that led there. */
  inputs: { text: string; sample: Sample; matched: boolean }[];
}

const INPUTS_KEPT = 2;

/** Every regular expression of ours that reading these samples runs. */
export async function patternsUsedBy(samples: readonly Sample[]): Promise<Use[]> {
  const { exec, [Symbol.split]: split } = RegExp.prototype;
  const uses = new Map<string, Use>();
  let sample: Sample;
  let isBusy = false;

  function note({ source, flags }: RegExp, text: string, matched: boolean) {
    if (!uses.has(source)) {
      isBusy = true;
      const frames = new Error().stack!.split('\n').slice(3);
      const frame = frames.find((line) => line.includes('/')) ?? '';
      const caller = frame.includes('node_modules')
        ? ''
        : (/packages\/\w+\/src\/[^:]*:\d+/.exec(frame)?.[0] ?? '');
      uses.set(source, { pattern: new RegExp(source, flags), caller, inputs: [] });
      isBusy = false;
    }
    const { inputs } = uses.get(source)!;
    const alike = inputs.filter((input) => input.matched === matched);
    if (alike.length < (matched ? INPUTS_KEPT : 1) && !alike.some((input) => input.text === text))
      inputs.push({ text, sample, matched });
  }

  RegExp.prototype.exec = function (text) {
    const match = exec.call(this, text);
    if (!isBusy) note(this, String(text), match !== null);
    return match;
  };
  // Splitting runs a sticky copy at each index, which would hide the search.
  RegExp.prototype[Symbol.split] = function (text, limit) {
    isBusy = true;
    const parts = split.call(this, text, limit);
    isBusy = false;
    note(new RegExp(this.source, `${this.flags.replace('g', '')}g`), text, parts.length > 1);
    return parts;
  };
  try {
    for (sample of samples) await sample.read(sample.text);
  } finally {
    Object.assign(RegExp.prototype, { exec, [Symbol.split]: split });
  }
  return [...uses.values()].filter(({ caller }) => caller !== '');
}

export interface Pump {
  before: string;
  unit: string;
  after: string;
}

export const pumped = ({ before, unit, after }: Pump, size: number) =>
  before + unit.repeat(Math.ceil(size / unit.length)) + after;

const EVERYWHERE = [' ', '\n', 'a', 'A', '1', 'a ', 'a.', 'a-', 'a/', '1.', '1,'];

/** Repeats of the pattern's own marks and words, and of each piece of a text that it is given, in place. */
function* pumpsFor(pattern: RegExp, text: string): Generator<Pump> {
  const marks = new Set(pattern.source.replace(/\\[a-z]|\(\?<?[:=!]|\{\d*,?\d*\}/gi, '').match(/[^\w\s]/g));
  const match = new RegExp(pattern.source, pattern.flags.replace('g', '')).exec(text);
  const start = match?.index ?? 0;
  const core = (match?.[0] || text).slice(0, 80);
  const edges = [...new Set([0, ...Array.from(core.matchAll(/\w+|[^]/g), (m) => m.index + m[0].length)])];
  for (const [index, edge] of edges.slice(0, 14).entries()) {
    const before = text.slice(0, start + edge);
    const pieces = [
      core.slice(0, edge),
      core.slice(edges[index - 1], edge),
      core.slice(edges[index - 2], edge),
    ];
    for (const unit of new Set([...EVERYWHERE, ...marks, ...pieces, `${pieces[0]} `]))
      if (unit !== '') yield { before, unit, after: '\u00A7!' };
  }
}

const SIZE = 3000;
const SUSPECT_MS = 1.5;

/** The repeats on which a pattern takes far longer than a scan would. */
export function slowPumps(pattern: RegExp, text: string): { tried: number; slow: Pump[] } {
  const run = (input: string) => {
    pattern.lastIndex = 0;
    return pattern.global ? input.match(pattern) : pattern.exec(input);
  };
  const cost = (input: string) => {
    const start = cpuNow();
    run(input);
    return cpuNow() - start;
  };
  const slow: Pump[] = [];
  let tried = 0;
  let current: Pump | undefined;
  function search() {
    for (current of pumpsFor(pattern, text)) {
      tried++;
      const input = pumped(current, SIZE);
      if (cost(input) < SUSPECT_MS || slow.some(({ unit }) => unit === current!.unit)) continue;
      if (cost(input) > ALLOWED_GROWTH * cost(pumped(current, SIZE / STEP)) && slow.push(current) === 4)
        return;
    }
  }
  try {
    // Only a timeout can stop an exponential match.
    runInNewContext('search()', { search }, { timeout: 10_000 });
  } catch {
    slow.push(current!);
  }
  return { tried, slow };
}
