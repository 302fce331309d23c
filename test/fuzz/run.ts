// `pnpm fuzz [probe…]`. docs/hard-to-break.md has the method.
import { parseArgs } from 'node:util';
import * as fc from 'fast-check';
import { outgrows } from './cpu.ts';
import { damaged } from './damage.ts';
import { patternsUsedBy, pumped, slowPumps } from './patterns.ts';
import { type Sample, SAMPLES } from './samples.ts';
import { runsAt, type Shape, shapesOf } from './shapes.ts';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    seed: { type: 'string', default: '1' },
    runs: { type: 'string', default: '20000' },
    only: { type: 'string', default: '' },
  },
});
const seed = Number(values.seed);
const samples = Object.values(SAMPLES)
  .flat()
  .filter(({ name }) => new RegExp(values.only).test(name));

const faults = new Set<string>();
let tried = 0;

/** Prints the first input of each kind of fault. */
function fault(kind: string, input: string) {
  if (!faults.has(kind)) console.log(`${kind}\n    ${input}`);
  faults.add(kind);
}

function crash(error, input: string) {
  fault(`${error.message.replace(/\d+/g, 'N').slice(0, 200)} ${error.stack.split('\n')[1].trim()}`, input);
}

async function grow(sample: Sample, shapes: Record<string, Shape>, largest: number) {
  for (const [name, shape] of Object.entries(shapes)) {
    tried++;
    const workOf = (size: number) => sample.read.bind(sample, shape(size));
    try {
      const slow = await outgrows(workOf, largest);
      if (slow) fault(`Slower than linear: ${slow.place}`, `${sample.name}, ${name}: ${slow.times}`);
    } catch (error) {
      crash(error, `${sample.name}, ${name}`);
    }
  }
}

const PROBES = {
  async damage() {
    for (const { sample, text } of await fc.sample(damaged(samples), {
      seed,
      numRuns: Number(values.runs),
    })) {
      tried++;
      try {
        await sample.read(text);
        sample.compareParsers?.(text);
      } catch (error) {
        crash(error, `${sample.name} as ${JSON.stringify(text)}`);
      }
    }
  },

  async patterns() {
    for (const { pattern, inputs } of await patternsUsedBy(samples)) {
      for (const { text, sample } of inputs) {
        const found = slowPumps(pattern, text);
        tried += found.tried;
        // A pattern that is only ever given a short slice is harmless, so the whole reader decides.
        for (const pump of found.slow) {
          const shape = (size: number) => sample.text.replace(text, () => pumped(pump, size));
          await grow(sample, { [JSON.stringify(pump)]: shape }, 64_000);
        }
      }
    }
  },

  async runs() {
    const places = await fc.sample(fc.noBias(fc.nat(9999)), { seed, numRuns: samples.length });
    for (const [index, sample] of samples.entries()) {
      const edges = Array.from(sample.text.matchAll(/\b|^|$/gm), (edge) => edge.index);
      await grow(sample, runsAt(sample.text, edges[places[index] % edges.length]), 16_000);
    }
  },

  async shapes() {
    for (const sample of samples) await grow(sample, shapesOf(sample.text), 256_000);
  },
};

/** A probe that misses these would pass anything. */
async function proveProbes() {
  const pairs = (size: number) => () =>
    Array.from({ length: size }, Number).map((_, at, all) => all.indexOf(at));
  const isSound =
    slowPumps(/\s+$/, 'a b').slow.length > 0 &&
    (await outgrows((size) => () => /\s+$/.test(`${' '.repeat(size)}x`), 64_000)) &&
    (await outgrows(pairs, 64_000)) &&
    !(await outgrows((size) => () => ' '.repeat(size).replace(/ /g, () => 'x'), 256_000));
  if (!isSound) throw new Error('The probes cannot tell quadratic work from linear on this machine.');
}

const unknown = positionals.find((name) => !Object.hasOwn(PROBES, name));
if (unknown || samples.length === 0) {
  console.error(
    unknown
      ? `There is no probe called "${unknown}". The probes are: ${Object.keys(PROBES).join(', ')}.`
      : '--only matches no sample.',
  );
  process.exit(2);
}
await proveProbes();
for (const name of positionals.length > 0 ? positionals : Object.keys(PROBES)) {
  const [before, known] = [tried, faults.size];
  await PROBES[name]();
  console.log(`${name}: ${tried - before} inputs, ${faults.size - known} kinds of fault`);
}
process.exitCode = faults.size > 0 ? 1 : 0;
