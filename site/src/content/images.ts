import { createHash } from 'node:crypto';
import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { imageSize } from 'image-size';
import { hidden } from './mask.ts';

export interface ImageFile {
  /** Its path in the site. */
  file: string;
  bytes: Uint8Array;
  width: number;
  height: number;
}

const MAX_BYTES = 20 * 1024 * 1024;

export function isImage(path: string): boolean {
  return /\.(?:png|jpe?g|gif|webp|avif|svg)$/i.test(path);
}

/** An SVG that is opened on its own may run scripts. One that is an image inside another never does. */
function sealed(svg: Buffer, width: number, height: number): Buffer {
  const inner = Buffer.from(hidden(svg.toString())).toString('base64');
  const size = `width="${width}" height="${height}"`;
  return Buffer.from(
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${height}" ${size}><image ${size} href="data:image/svg+xml;base64,${inner}"/></svg>`,
  );
}

/** Nothing for a file that is too large, or is an image in name only. */
export function readImage(root: string, path: string): ImageFile | undefined {
  try {
    if (statSync(join(root, path)).size > MAX_BYTES) return undefined;
    const source = readFileSync(join(root, path));
    const { width, height, type } = imageSize(source);
    const bytes = type === 'svg' ? sealed(source, width, height) : source;
    return {
      file: `images/${createHash('sha256').update(bytes).digest('hex').slice(0, 16)}.${type}`,
      bytes,
      width,
      height,
    };
  } catch {
    return undefined;
  }
}
