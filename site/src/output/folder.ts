import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { CannotRun } from '@tackroom/linters/cannot-run';
import type { Files } from './shell.ts';

/** Lists the files that a build wrote, one path a line. Only those are ever removed. */
const MARK = '.tackroom-site';

/** `a` and `a/b`, for `a/b/c`. */
const foldersOf = (path: string) => [...path.matchAll(/\//g)].map(({ index }) => path.slice(0, index));

/** What a folder holds, split by whether an earlier build left it. Throws if the folder is someone else's. */
export function contentsOf(out: string): { own: string[]; others: string[] } {
  if (!existsSync(out)) return { own: [], others: [] };
  if (!statSync(out).isDirectory()) throw new CannotRun(`${out} is a file. Give --out a folder.`);
  const present = readdirSync(out);
  if (present.length === 0) return { own: [], others: [] };
  if (!present.includes(MARK))
    throw new CannotRun(
      `${out} holds files that \`tackroom site\` did not make, so it is left alone. Give --out a new or empty folder.`,
    );

  const listed = new Set([MARK, ...readFileSync(join(out, MARK), 'utf8').split(/\r?\n/)]);
  const folders = new Set([...listed].flatMap(foldersOf));
  // Paths come from the disk and no link is followed, so the mark cannot name anything outside.
  const walk = (prefix: string): string[] =>
    readdirSync(join(out, prefix), { withFileTypes: true }).flatMap((entry) => {
      const path = prefix + entry.name;
      return entry.isDirectory() && folders.has(path) ? walk(`${path}/`) : path;
    });
  const paths = walk('');
  const others = paths.filter((path) => !listed.has(path));
  const shared = new Set(others.flatMap(foldersOf));
  // A folder goes whole when it holds nothing of anyone else's.
  const own = paths
    .filter((path) => listed.has(path))
    .map((path) => foldersOf(path).find((folder) => !shared.has(folder)) ?? path);
  return { own: [...new Set(own)], others };
}

export function writeSite(out: string, files: Files): void {
  const { own, others } = contentsOf(out);
  const needed = new Set([...files.keys()].flatMap((path) => [...foldersOf(path), path]));
  const taken = others.find((path) => needed.has(path));
  if (taken)
    throw new CannotRun(
      `The site needs ${join(out, taken)}, which it did not make. Move that, or give another --out.`,
    );

  // The mark goes last and comes back first, so that the next build can clear up after one that was stopped.
  for (const path of [...own.filter((each) => each !== MARK), MARK])
    rmSync(join(out, path), { recursive: true, force: true });
  for (const [path, content] of [[MARK, `${[...files.keys()].join('\n')}\n`] as const, ...files]) {
    mkdirSync(dirname(join(out, path)), { recursive: true });
    writeFileSync(join(out, path), content);
  }
}
