import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { CannotRun } from '@tackroom/linters/cannot-run';
import type { Files } from './shell.ts';

/** Lists what a build put at the top of its folder, one name a line. Only those are ever removed. */
const MARK = '.tackroom-site';

/** The names that an earlier build left in a folder. Throws if the folder is someone else's. */
export function ownNamesIn(out: string): string[] {
  if (!existsSync(out)) return [];
  if (!statSync(out).isDirectory()) throw new CannotRun(`${out} is a file. Give --out a folder.`);
  const present = readdirSync(out);
  if (present.includes(MARK)) {
    const listed = readFileSync(join(out, MARK), 'utf8').split(/\r?\n/);
    return present.filter((name) => listed.includes(name));
  }
  if (present.length > 0)
    throw new CannotRun(
      `${out} holds files that \`tackroom site\` did not make, so it is left alone. Give --out a new or empty folder.`,
    );
  return [];
}

export function writeSite(out: string, files: Files): void {
  const earlier = ownNamesIn(out);
  const names = new Set([...files.keys()].map((path) => path.replace(/\/.*/s, '')));
  const taken = [...names].find((name) => !earlier.includes(name) && existsSync(join(out, name)));
  if (taken)
    throw new CannotRun(
      `The site needs ${join(out, taken)}, which it did not make. Move that, or give another --out.`,
    );

  for (const name of earlier) rmSync(join(out, name), { recursive: true, force: true });
  // The mark goes first, so that the next build can clear up after one that was stopped.
  for (const [path, content] of [[MARK, `${[...names].join('\n')}\n`] as const, ...files]) {
    mkdirSync(dirname(join(out, path)), { recursive: true });
    if (path === MARK) rmSync(join(out, path), { force: true });
    writeFileSync(join(out, path), content);
  }
}
