import * as fc from 'fast-check';
import type { Sample } from './samples.ts';

/** What has a meaning to one reader or another. */
const PIECES = [
  ...'\n\r\t "\'`*_~#>-+|\\/:;,.()[]{}<=&$%@!?0é→—·：（😀\u00A0\u2028\uFEFF\uE000',
  ['\n\n', '\r\n', '\n- ', '\n  - ', '\n1. ', '\n> ', '\n## ', '\n    ', '\n---\n', '\n```\n', '\n- [x] '],
  ['**', '<!--', '-->', '](', '\n| a | b |\n|---|---|\n| ', '<details>', '[^1]', '%zz', '../', '~/'],
  ['**Status:** ', 'Outcome:', '[pass] ', 'AC-1: ', 'L-001', '(origin: ', '(transfer: ', '2026-13-45'],
  ['<!--lint ignore-->', '<!-- count: files ', 'constructor', '__proto__', 'null', '9'.repeat(25)],
].flat();

const place = fc.nat(9999);
const offsetIn = (text: string, at: number) => at % (text.length + 1);
const edgeIn = (text: string, at: number) => {
  const edges = Array.from(text.matchAll(/\b|^|$/gm), ({ index }) => index);
  return edges[at % edges.length];
};

const edit = fc.oneof(
  {
    weight: 4,
    arbitrary: fc.tuple(place, fc.constantFrom(...PIECES)).map(([at, piece]) => (text: string) => {
      const edge = edgeIn(text, at);
      return text.slice(0, edge) + piece + text.slice(edge);
    }),
  },
  {
    weight: 2,
    arbitrary: fc.tuple(place, fc.constantFrom('', ...PIECES)).map(([at, piece]) => (text: string) => {
      const edge = edgeIn(text, at);
      return text.slice(0, edge) + text.slice(edge).replace(/^(?:[\w-]+|[^])/, () => piece);
    }),
  },
  fc.tuple(place, fc.nat(40)).map(([at, length]) => (text: string) => {
    const from = offsetIn(text, at);
    return text.slice(0, from) + text.slice(from + length);
  }),
  fc.tuple(place, place).map(([from, to]) => (text: string) => {
    const lines = text.split('\n');
    return lines.toSpliced(to % lines.length, 0, lines[from % lines.length]).join('\n');
  }),
  place.map((at) => (text: string) => text.slice(0, offsetIn(text, at))),
);

/** One of these samples, after a few slips of the hand. */
export function damaged(samples: readonly Sample[]) {
  return fc
    .tuple(fc.noBias(fc.constantFrom(...samples)), fc.array(fc.noBias(edit), { minLength: 1, maxLength: 5 }))
    .map(([sample, edits]) => ({
      sample,
      text: edits.reduce((text, apply) => apply(text), sample.text).toWellFormed(),
      [fc.toStringMethod]() {
        return `${sample.name} as ${JSON.stringify(this.text)}`;
      },
    }));
}
