import type { Workspace } from '@tackroom/repo/workspace/workspace';
import { historyOf } from './history.ts';
import { logOf } from './log.ts';

/** Nobody writes this many skills for one commit. */
const FEWEST_IN_A_PACK = 20;

/** Whether a skill's file came in a commit with a whole pack of skills, and has had no other. */
export function cameInAPack(workspace: Workspace, path: string): boolean {
  const history = historyOf(workspace);
  if (!history) return false;
  const log = logOf(history);
  const [, arrival, ...edits] = log.versionsOf(path);
  return !!arrival && edits.length === 0 && log.skillsWrittenBy(arrival.commit) >= FEWEST_IN_A_PACK;
}
