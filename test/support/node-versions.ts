import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, join } from 'node:path';

export const TOOLS =
  process.env.TACKROOM_TOOLS ?? join(process.env.XDG_CACHE_HOME ?? join(homedir(), '.cache'), 'tackroom');

/** A Node of this major version: from PATH, else from conda-forge into the folder that `./pnpmw` uses. */
export function nodeOfVersion(major: number): string {
  const prefix = join(TOOLS, `node-${major}`);
  const folders = [...(process.env.PATH ?? '').split(delimiter), join(prefix, 'bin')];
  const found = folders
    .map((folder) => join(folder, 'node'))
    .find(
      (node) =>
        existsSync(node) && execFileSync(node, ['--version'], { encoding: 'utf8' }).startsWith(`v${major}.`),
    );
  if (found) return found;
  const channel = ['--override-channels', '--channel', 'conda-forge'];
  execFileSync('micromamba', [
    'create',
    '--yes',
    '--quiet',
    '--prefix',
    prefix,
    ...channel,
    `nodejs=${major}`,
  ]);
  return join(prefix, 'bin/node');
}
