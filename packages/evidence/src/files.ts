import { mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import writeFileAtomic from 'write-file-atomic';

/** Writes a whole file or none of it, and makes its folder. */
export function writeText(path: string, text: string, options?: writeFileAtomic.Options): void {
  mkdirSync(dirname(path), { recursive: true });
  writeFileAtomic.sync(path, text, options);
}

export function writeJson(path: string, value: unknown, options?: writeFileAtomic.Options): void {
  writeText(path, `${JSON.stringify(value, undefined, 2)}\n`, options);
}
