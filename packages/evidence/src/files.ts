import { chmodSync, existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import writeFileAtomic from 'write-file-atomic';

/** Writes a whole file or none of it, and makes its folder. */
export function writeText(path: string, text: string, options?: writeFileAtomic.Options): void {
  mkdirSync(dirname(path), { recursive: true });
  // The library's own write takes a short one for a whole one, so a full disk would cut the file off.
  function fill(temporary: string): void {
    // It has the mode of the file that it replaces, which may be read-only, and gets that back afterwards.
    if (existsSync(path)) chmodSync(temporary, 0o600);
    writeFileSync(temporary, text);
  }
  writeFileAtomic.sync(path, '', { ...options, tmpfileCreated: fill });
}

export function writeJson(path: string, value: unknown, options?: writeFileAtomic.Options): void {
  writeText(path, `${JSON.stringify(value, undefined, 2)}\n`, options);
}
