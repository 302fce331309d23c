import { mkdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { CannotRun } from '@tackroom/linters/cannot-run';
import { diskWorkspace } from '@tackroom/linters/workspace/disk';
import { byPath, leavesRoot } from '@tackroom/linters/workspace/paths';
import { MAX_BYTES } from '@tackroom/linters/workspace/workspace';
import type { FrozenTest } from '@tackroom/schemas/frozen';
import { lock } from 'proper-lockfile';
import writeFileAtomic from 'write-file-atomic';
import { hashesOf, idOf, missingFrom, parseFrozenList } from '../gate/frozen/list.ts';
import { FROZEN_FILE } from '../gate/governing.ts';
import { gate } from '../gate/gate.ts';
import type { Test } from '../gate/model.ts';
import { frozenText } from '../gate/test-problems.ts';

export interface Freezing {
  frozen: Test[];
  /** Files in which the gate rejects an edit to a frozen test. Freezing them afresh would bless it. */
  disputed: string[];
}

const listText = (tests: readonly FrozenTest[]) => `${JSON.stringify({ version: 1, tests }, null, 2)}\n`;

/** Adds tests to the frozen list, in place of what it held for them. */
export async function freeze(
  root: string,
  spec: string,
  red: readonly Test[],
  base: string | undefined,
): Promise<Freezing> {
  const { findings } = await gate(diskWorkspace(root), { base });
  const rejected = new Set(findings.flatMap(({ rule, path }) => (rule === 'tests-frozen' ? path : [])));
  const frozen = red.filter((test) => !rejected.has(test.path) && hashesOf(test).length > 0);
  const disputed = [...new Set(red.map(({ path }) => path))].filter((path) => rejected.has(path));
  if (frozen.length === 0) return { frozen, disputed };

  const file = join(root, FROZEN_FILE);
  if (leavesRoot(diskWorkspace(root).realPath(dirname(FROZEN_FILE)) ?? '.'))
    throw new CannotRun(`${dirname(FROZEN_FILE)} is a link out of the repository, which is not followed.`);
  mkdirSync(dirname(file), { recursive: true });
  const release = await lock(file, {
    realpath: false,
    retries: { retries: 40, minTimeout: 50, maxTimeout: 500 },
  });
  try {
    const workspace = diskWorkspace(root);
    const ids = new Set(frozen.map(idOf));
    const hasMoved = (entry: FrozenTest) =>
      !workspace.read(entry.path).text?.includes(entry.name) &&
      frozen.some((test) => missingFrom(hashesOf(test), entry.hashes.split(' ')).length === 0);
    const kept = parseFrozenList(frozenText(workspace)).filter(
      (entry) => !ids.has(idOf(entry)) && !hasMoved(entry),
    );
    const added = frozen.map((test) => ({
      path: test.path,
      suite: test.suite,
      name: test.name,
      spec,
      hashes: hashesOf(test).join(' '),
    }));
    const text = listText([...kept, ...added].sort((a, b) => byPath(idOf(a), idOf(b))));
    if (Buffer.byteLength(text) > MAX_BYTES)
      throw new CannotRun(`${FROZEN_FILE} would pass the limit of 2 MB. Give the spec narrower checks.`);
    writeFileAtomic.sync(file, text);
  } finally {
    await release();
  }
  return { frozen, disputed };
}
