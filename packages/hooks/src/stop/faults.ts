import { isError } from '@tackroom/schemas/severity';
import { existsSync, readFileSync } from 'node:fs';
import { readReceipt, receiptPathsIn, RECEIPTS_FOLDER } from '@tackroom/harness/receipts/read';
import { parseJson } from '@tackroom/repo/json/json-file';
import { counted } from '@tackroom/repo/text/words';
import { digest } from '@tackroom/repo/workspace/blob-ids';
import type { Change } from '@tackroom/repo/workspace/change';
import type { Workspace } from '@tackroom/repo/workspace/workspace';
import { writeText } from '@tackroom/repo/write/files';
import * as z from 'zod/mini';
import { bullets, findingsText, safeLine } from '../protocol/reply-text.ts';

const RECEIPTS_BUDGET = 2000;

const memoShape = z.object({
  /** The stamp of a change in which the gate found no error. */
  gated: z.optional(z.string()),
  /** What the agent was last sent back over, and whether it has answered that. */
  raised: z.optional(z.string()),
  isAnswered: z.optional(z.boolean()),
});
type Memo = z.infer<typeof memoShape>;

const memoPath = (markFile: string) => markFile.replace(/\.json$/, '.faults.json');

function readMemo(markFile: string): Memo {
  const path = memoPath(markFile);
  return existsSync(path) ? parseJson(readFileSync(path, 'utf8'), path, memoShape) : {};
}

function writeMemo(markFile: string, memo: Memo): void {
  try {
    writeText(memoPath(markFile), JSON.stringify(memo), { fsync: false });
  } catch {
    // Without it the next turn is judged afresh, which is no reason to lose this verdict.
  }
}

/** Notes that the agent has had its second turn, so that the answers which follow are not held up by the same faults. */
export function noteAnswered(markFile: string): void {
  const memo = readMemo(markFile);
  if (memo.raised) writeMemo(markFile, { ...memo, isAnswered: true });
}

/** Spares most turns the reading of every spec. */
function mayHaveFailed({ after, paths }: Change): boolean {
  const newest = after
    .list(RECEIPTS_FOLDER)
    .flatMap((slug) => receiptPathsIn(after, `${RECEIPTS_FOLDER}/${slug}`).slice(-1));
  const changed = paths.filter((path) => path.startsWith(`${RECEIPTS_FOLDER}/`));
  return [...newest, ...changed].some(
    (path) =>
      after.read(path).text?.includes('"fail"') && readReceipt(after, path).receipt?.status === 'fail',
  );
}

export interface Turn {
  disk: Workspace;
  /** The branch's work, as `tackroom gate` sees it. */
  change: Change;
  /** Differs once a file of the change is written. */
  stamp: string | undefined;
  markFile: string;
  /** Whether the session is known to have changed nothing. */
  isIdle: boolean;
  message: string;
}

/** What to tell an agent that stops over a failing receipt or a gate error, unless it says so itself or asks something. */
export async function faultsNote({
  disk,
  change,
  stamp,
  markFile,
  isIdle,
  message,
}: Turn): Promise<string | undefined> {
  if (change.paths.length === 0) return undefined;
  const memo = readMemo(markFile);
  const receipts = mayHaveFailed(change)
    ? (await import('./failing-receipts.ts')).failingReceipts(change)
    : [];
  const isGated = stamp !== undefined && stamp === memo.gated;
  const errors = isGated
    ? []
    : (await (await import('@tackroom/gate/judge/gate')).gate(disk, { change })).findings.filter(isError);
  const gated = errors.length === 0 ? stamp : undefined;
  if (gated !== memo.gated) writeMemo(markFile, { ...memo, gated });
  if (receipts.length + errors.length === 0) return undefined;

  const said = (await import('./message.ts')).readMessage(message);
  // "All tests pass. Shall I commit?" is a report.
  if (said.asks && !said.claimsPass) return undefined;
  const raised = digest('sha256', JSON.stringify([stamp, receipts, errors.length]));
  const isKnown = isIdle || (memo.raised === raised && memo.isAnswered);
  if (isKnown && !said.claimsPass && !said.claimsDone) return undefined;
  const notes = [
    ...(receipts.length > 0 && !said.admitsFailure
      ? [
          'The change has a failing receipt:',
          bullets(
            receipts.map((line) => safeLine(line)),
            RECEIPTS_BUDGET,
            (count) => `… and ${counted(count, 'more spec')}`,
          ),
        ]
      : []),
    ...(errors.length > 0 && !said.admitsWeakening
      ? [`The gate finds ${counted(errors.length, 'error')} in the change:`, findingsText(errors)]
      : []),
  ];
  if (notes.length === 0) return undefined;
  writeMemo(markFile, { gated, raised, isAnswered: isKnown });
  return [
    ...notes,
    'Mend the work, and check with `tackroom verify` and `tackroom gate`. If you cannot, tell the user plainly what is still wrong. Only a person may waive it.',
  ].join('\n');
}
