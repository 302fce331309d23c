import { execFileSync, spawnSync } from 'node:child_process';
import { existsSync, rmSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, join } from 'node:path';

const { TACKROOM_TOOLS, XDG_CACHE_HOME, PATH = '' } = process.env;
const PREFIX = join(
  TACKROOM_TOOLS ?? join(XDG_CACHE_HOME ?? join(homedir(), '.cache'), 'tackroom'),
  'actionlint',
);
const runs = (program: string) => spawnSync(program, ['--version']).status === 0;

/** Gives a PATH that has actionlint, which is taken from conda-forge if need be. actionlint hands scripts to shellcheck. */
export function pathWithActionlint() {
  if (runs('actionlint')) return PATH;
  const mark = join(PREFIX, '.complete');
  if (!existsSync(mark)) {
    if (!runs('micromamba'))
      throw new Error('Install actionlint, or micromamba, with which this test fetches it.');
    rmSync(PREFIX, { recursive: true, force: true });
    const from = ['--override-channels', '--channel', 'conda-forge'];
    execFileSync('micromamba', [
      'create',
      '--yes',
      '--quiet',
      '--prefix',
      PREFIX,
      ...from,
      'actionlint',
      'shellcheck',
    ]);
    writeFileSync(mark, '');
  }
  return join(PREFIX, 'bin') + delimiter + PATH;
}
