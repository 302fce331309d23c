import { existsSync } from 'node:fs';
import { messageOf } from '@tackroom/linters/cannot-run';
import { loadConfig } from '@tackroom/linters/config/load';
import { projectIn } from '@tackroom/linters/open-project';
import { counted } from '@tackroom/linters/text/words';
import { changedPaths, commitOf } from '@tackroom/linters/workspace/base';
import { diskWorkspace } from '@tackroom/linters/workspace/disk';
import { joinPath } from '@tackroom/linters/workspace/paths';
import { findRoot } from '@tackroom/linters/workspace/root';
import type { Workspace } from '@tackroom/linters/workspace/workspace';
import { CONFIG_FILE } from '@tackroom/schemas/names';
import { branchWarnings } from './preflight/branch.ts';
import { emptyStoreNote, poisonWarnings, storesOf } from './preflight/memory.ts';
import { digestWarnings, handoffNote, lessonsNote } from './preflight/records.ts';
import type { HookCall, Verdict } from './protocol.ts';
import { markPath, writeMark } from './session-mark.ts';
import { bullets, safeLine } from './wording.ts';

/** In characters, for each check, so that a noisy one cannot crowd out another. */
const WARNINGS_BUDGET = 700;

/** A session may start in a folder that is no project, such as the home folder. Walking all of it would take minutes. */
function nearTheTop(disk: Workspace): Workspace {
  const folders = ['.', 'memory', 'handoffs', 'docs', 'docs/handoffs'];
  return { ...disk, files: () => folders.flatMap((at) => disk.list(at).map((name) => joinPath(at, name))) };
}

async function markStart(disk: Workspace, { session, isCompacted }: HookCall): Promise<void> {
  const { git, root } = disk;
  if (!git) return;
  const path = markPath(git, root, session);
  if (isCompacted && existsSync(path)) return;
  const head = commitOf(git, 'HEAD');
  const isDirty = changedPaths(git, head, false).length > 0;
  const known = isDirty ? (await import('./added-errors.ts')).addedErrors(disk, head).entries : [];
  writeMark(path, { version: 1, head, known });
}

export async function sessionStart(call: HookCall, health: string | undefined): Promise<Verdict | undefined> {
  const disk = diskWorkspace(findRoot(call.cwd));
  const failures = new Set<string>();
  async function attempt<Result>(check: () => Result | Promise<Result>): Promise<Result | undefined> {
    try {
      return await check();
    } catch (error) {
      failures.add(`Part of the preflight could not run: ${messageOf(error)}`);
      return undefined;
    }
  }

  const { git, root } = disk;
  const runsHealth = health && (await import('./preflight/health.ts')).healthWarnings;
  const healthRun = runsHealth && attempt(() => runsHealth(health, root));
  const config = (await attempt(() => loadConfig(disk))) ?? {};
  const project = projectIn(git || disk.typeOf(CONFIG_FILE) ? disk : nearTheTop(disk), { config });

  const stores = (await attempt(() => storesOf(project, call.client === 'claude'))) ?? [];
  const checks = [
    poisonWarnings(stores),
    git && (await attempt(() => branchWarnings(git))),
    await attempt(() => digestWarnings(project)),
  ];
  const notes = [
    await attempt(() => emptyStoreNote(stores, disk)),
    await attempt(() => handoffNote(project)),
    await attempt(() => lessonsNote(project)),
  ];
  await attempt(() => markStart(disk, call));

  const warnings = [...checks, await healthRun, [...failures]]
    .map((lines) => (lines || []).map((line) => safeLine(line, WARNINGS_BUDGET - 100)))
    .map((lines) =>
      bullets(lines, WARNINGS_BUDGET, (count) => `… and ${counted(count, 'more warning')} like it`),
    )
    .filter(Boolean)
    .join('\n');
  const notice = warnings ? `Tackroom's preflight found:\n${warnings}` : undefined;
  const text = [notice, ...notes].filter(Boolean).join('\n\n');
  return text ? { action: 'inform', text, notice } : undefined;
}
