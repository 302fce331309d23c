import type { Size } from '@tackroom/schemas/context';

const encoder = new TextEncoder();

export function byteLength(text: string): number {
  return encoder.encode(text).length;
}

/** Tokens are estimated: four ASCII characters make one, and so does each other character. */
export function sizeOf(text: string): Size {
  const wide = text.match(/\P{ASCII}/gu)?.length ?? 0;
  return {
    lines: text === '' ? 0 : text.replace(/\n$/, '').split('\n').length,
    bytes: byteLength(text),
    tokens: Math.ceil((text.length - wide) / 4) + wide,
  };
}

export function totalOf(sizes: readonly Size[]): Size {
  const sum = (measure: keyof Size) => sizes.reduce((total, size) => total + size[measure], 0);
  return { lines: sum('lines'), bytes: sum('bytes'), tokens: sum('tokens') };
}

/** The longest start of a text that fits in so many bytes. */
export function firstBytes(text: string, bytes: number): string {
  return text.slice(0, encoder.encodeInto(text, new Uint8Array(Math.max(0, bytes))).read);
}

/** A budget that no client enforces is a rough mark, so an old excess counts only from a quarter more. */
export const isClearlyOver = (size: number, budget: number) => size >= budget * 1.25;
