import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { BIN, folder, type Scratch } from '../../../../test/support/scratch.ts';

/** A program named `tackroom` that starts the built CLI. */
export const SHIM = `#!/bin/sh\nexec '${process.execPath}' '${BIN}' "$@"\n`;

export const PATH_WITHOUT_TACKROOM = (process.env.PATH ?? '')
  .split(delimiter)
  .filter((entry) => !existsSync(join(entry, 'tackroom')))
  .join(delimiter);

export const pathWithTackroom = () => folder({ tackroom: SHIM }).root + delimiter + PATH_WITHOUT_TACKROOM;

export const UNRUNNABLE_SPEC = `# Be quick

- **Outcome:** The page loads quickly.
- **Non-goals:** No caching.

## Acceptance evidence

- AC-1: It feels fast.
`;

export function shell(repo: Scratch, script: string, env: object = {}, input = '') {
  const { status, stdout, stderr } = spawnSync('bash', ['-eo', 'pipefail', '-c', script], {
    cwd: repo.root,
    env: { ...process.env, PATH: PATH_WITHOUT_TACKROOM, ...env },
    input,
    encoding: 'utf8',
  });
  return { status, output: stdout + stderr };
}
