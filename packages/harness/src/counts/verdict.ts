import type { Count } from '@tackroom/schemas/instruction';
import { isWithin } from '@tackroom/repo/workspace/paths';
import { historyOf, newestCommitOf } from '../history/history.ts';
import { writtenIn } from '../history/written.ts';
import { blockAt } from '../markdown/outline.ts';
import { contextAt } from '../prose/context.ts';
import { readDate } from '../prose/dates.ts';
import { isA, isOneOf } from '../prose/words.ts';
import { earlierTipOf, isOld, isSettled } from '../history/age.ts';
import type { Document } from '../project/document.ts';
import { isAboutThisRepository } from '../references/guidance.ts';
import { countAmong, countsAt, type Tally } from './census.ts';
import { recount } from './recount.ts';
import { subjectOf } from './subjects.ts';

/** What a recount makes of a number. */
export interface Verdict {
  tally: Tally;
  today: number;
  /** Whether the number is wrong by enough to be worth mending. Absent, if it may count something else. */
  isOff?: boolean;
  /** The commit that wrote it, and what the same tally came to then. */
  whenWritten?: { commit: string; count: number };
}

/** A number of lines or tests mostly says that something is small or large, which stays true while it grows by less than this. */
const SAME_SIZE = 1.5;

const isFloor = ({ text }: Count) => /^\S*\+/.test(text);

/** `~20`, `38k` and `600` do not claim to be exact. */
const isRound = ({ text, value }: Count) =>
  /^[~≈]|^\S*\dk/i.test(text) || (value >= 100 && value % 100 === 0);

/** How far a count may lie from a number, as a share of it. Tests that a loop or a table makes cannot be counted from files. */
function slackOf(count: Count, { unit }: Tally): number {
  if (isRound(count)) return 0.25;
  return unit === 'tests' ? 0.15 : unit === 'lines' ? 0.1 : 0.04;
}

function agrees(count: Count, tally: Tally, found: number): boolean {
  return (
    Math.abs(found - count.value) <= count.value * slackOf(count, tally) ||
    // A run may have many more tests than the files define.
    (isFloor(count) && (found >= count.value || tally.unit === 'tests'))
  );
}

/** Light tallies are taken from the files as they are. Those that read every file are taken from the newest commit, and kept. */
function countsToday(document: Document, tallies: readonly Tally[]): (number | undefined)[] {
  const { workspace } = document.project;
  const [{ unit, place, globs }] = tallies as [Tally];
  if (unit === 'lines' && globs[0] === place) return [recount({ method: 'lines', globs }, document).count];
  const history = newestCommitOf(workspace);
  if (unit === 'lines' || unit === 'tests') return history ? countsAt(history, history.tip, tallies) : [];
  // Git lists a submodule as if it were a file.
  const hasSubmodules = workspace.typeOf('.gitmodules') !== undefined;
  const isFile = (path: string) => !hasSubmodules || workspace.typeOf(path) === 'file';
  return tallies.map((tally) =>
    countAmong(
      tally,
      workspace.files().filter((path) => isWithin(tally.place, path) && isFile(path)),
    ),
  );
}

/** Nothing, if neither the words nor the history show what the number counts. */
export function verdictOn(count: Count, document: Document): Verdict | undefined {
  const { tallies, basis } = subjectOf(count, document);
  if (tallies.length === 0) return undefined;
  const counts = countsToday(document, tallies);
  const found = tallies.flatMap((tally, at) => (counts[at] ? { tally, today: counts[at] } : []));
  const right = found.find(({ tally, today }) => agrees(count, tally, today));
  if (found.length === 0 || (right && (right === found[0] || isFloor(count))))
    return right && { ...right, isOff: false };

  // A tally that gave the number when it was written is the one that its writer meant.
  const history = historyOf(document.project.workspace);
  const commit = writtenIn(document, count.span.start);
  const earlier =
    history && commit
      ? countsAt(
          history,
          commit,
          found.map(({ tally }) => tally),
        )
      : [];
  const miss = (at: number) => Math.abs((earlier[at] ?? 0) - count.value);
  const wasMeant = ({ tally, today }: (typeof found)[number], then = 0) =>
    agrees(count, tally, then) ||
    // People count tests and lines in other ways than this, so there it is enough to have been near, and to have moved far.
    (/tests|lines/.test(tally.unit) &&
      Math.abs(then - count.value) <= count.value / 3 &&
      Math.abs(today - then) > then / 4);
  const [at] = [...found.keys()]
    .filter((each) => wasMeant(found[each]!, earlier[each]))
    .sort((a, b) => miss(a) - miss(b));
  const rightThen = right && earlier[found.indexOf(right)];
  if (right && (at === undefined || agrees(count, right.tally, rightThen ?? 0)))
    return { ...right, isOff: false };
  if (commit && at !== undefined)
    return { ...found[at]!, isOff: true, whenWritten: { commit, count: earlier[at]! } };
  // A number that was never near the whole repository's is of some part that a heading or an earlier line names.
  const wasNear = earlier.some((then = 0) => then <= count.value * 2 && then >= count.value / 2);
  if (basis === 'stated' || (basis === 'implied' && wasNear)) return { ...found[0]!, isOff: true };
  if (basis === 'suite') {
    const { tally, today } = found[0]!;
    const then = earlier[0] ?? today;
    // A large part of the suite has not stood still while the whole grew so much.
    const wasMuchOfIt = count.value * 3 >= then && count.value <= then * 2 && count.value < today;
    if (commit && wasMuchOfIt && today >= then * SAME_SIZE)
      return { tally, today, isOff: true, whenWritten: { commit, count: then } };
    // A run has at least the tests that the files define, so only too low a number is provably wrong.
    return wasNear && today >= count.value * SAME_SIZE ? { tally, today, isOff: true } : undefined;
  }
  return basis && found[0];
}

/** Under ten, a number is more often a fact of design than an inventory. */
const SMALL = 10;

/** Whether the number still held two weeks or ten commits ago, so that those who made it wrong are still at that work. */
function heldLately(count: Count, tally: Tally, { project }: Document): boolean {
  const history = historyOf(project.workspace);
  const commit = history && earlierTipOf(history);
  return !!history && !!commit && countsAt(history, commit, [tally])[0] === count.value;
}

function isOffEnough(count: Count, { tally, today, whenWritten }: Verdict, document: Document): boolean {
  const { value, span } = count;
  const ratio = Math.max(today, value) / Math.min(today, value);
  const isASize = tally.unit === 'lines' || (tally.unit === 'tests' && tally.globs[0] === tally.place);
  if (isSettled(document, span.start))
    return (
      ratio >= (tally.unit === 'lines' ? 2 : SAME_SIZE) || (!isASize && heldLately(count, tally, document))
    );
  return !isASize || !whenWritten || ratio >= SAME_SIZE;
}

/** "Phase 3 result: 556 tests", or a figure under a dated heading, tells how things stood then. */
function isARecord({ span }: Count, document: Document): boolean {
  const { before } = contextAt(document, span);
  const isOfAnEvent = before.some(
    (word, at) =>
      (isOneOf(word, 'result', 'results', 'outcome') && isOneOf(before[at - 1], ':')) ||
      (isOneOf(word, 'phase', 'sprint', 'milestone') && /^\d/.test(before[at - 1]?.text ?? '')),
  );
  return isOfAnEvent || readDate(blockAt(document, span.start)?.heading?.title ?? '') !== undefined;
}

/** Whether a number that nothing shows to be wrong is exact, and of a sort that soon drifts. */
function soonDrifts(count: Count, verdict: Verdict | undefined, document: Document): boolean {
  const { noun, value, span } = count;
  if (isFloor(count) || isRound(count)) return false;
  const block = blockAt(document, span.start);
  const isInFence = block?.type === 'code';
  const lead =
    block && !isInFence ? document.text.slice(block.start, Math.min(block.end, span.end + 200)) : '';
  if (readDate(lead.slice(-2000))) return false;
  if (!isAboutThisRepository(document)) return noun === 'tests';
  if (verdict !== undefined || /^(?:tests|specs)$/.test(noun)) return true;
  // In a command's comment, an unusual noun is mostly what the command makes.
  if (
    isInFence &&
    !isA(noun, 'inventory') &&
    /^\s*#/.test(document.lines.textOf(document.lines.lineAt(span.start)))
  )
    return false;
  return value >= SMALL || noun === 'files';
}

export function isWorthMending(count: Count, verdict: Verdict | undefined, document: Document): boolean {
  // Advice on how to write a line is for the person who is writing it.
  const isSuspect =
    verdict?.isOff === undefined
      ? soonDrifts(count, verdict, document) &&
        !isSettled(document, count.span.start) &&
        !isOld(document, count.span.start)
      : verdict.isOff && isOffEnough(count, verdict, document);
  return isSuspect && !isARecord(count, document);
}
