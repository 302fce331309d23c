import { existsSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { LOOP_FOLDER, RUNS_FOLDER } from '@tackroom/schemas/loop-names';
import type { LoopRun } from '@tackroom/schemas/trust';
import { writeJson, writeText } from '../files.ts';

const KILL_SWITCH = `${LOOP_FOLDER}/STOP`;
export const SWITCHED_OFF = `The kill switch is on (${KILL_SWITCH}). \`tackroom loop --resume\` turns it off.`;

/** The folder ignores itself, so that a run leaves `git status` as it was. */
function openFolder(root: string): void {
  if (existsSync(join(root, LOOP_FOLDER))) return;
  writeText(
    join(root, LOOP_FOLDER, '.gitignore'),
    '# Delete this file to commit the trust ledger and the receipts.\n*\n',
  );
}

export function receiptPathOf({ id }: LoopRun): string {
  return `${RUNS_FOLDER}/${id}.json`;
}

export function writeRun(root: string, run: LoopRun): void {
  openFolder(root);
  writeJson(join(root, receiptPathOf(run)), run);
}

export function isSwitchedOff(root: string): boolean {
  return existsSync(join(root, KILL_SWITCH));
}

export function setKillSwitch(root: string, isOn: boolean): void {
  if (!isOn) return rmSync(join(root, KILL_SWITCH), { force: true });
  openFolder(root);
  writeText(join(root, KILL_SWITCH), 'No unattended run starts or goes on while this file exists.\n');
}
