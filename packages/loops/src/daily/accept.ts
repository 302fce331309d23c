import { FieldEditor } from '@tackroom/evidence/packet/editor';
import { nextStepOf } from '@tackroom/evidence/state/next';
import type { Standing } from '@tackroom/evidence/state/standing';
import { gapsOf } from '@tackroom/evidence/state/unverified';
import { changesBeyondScope } from '@tackroom/evidence/verify/reach';
import { runSpecs } from '@tackroom/evidence/verify/run-checks';
import { isReview } from '@tackroom/harness/fields/critic';
import type { Project } from '@tackroom/harness/project/project';
import { today } from '@tackroom/harness/prose/dates';
import { lint } from '@tackroom/linters/lint';
import { CannotRun } from '@tackroom/repo/cannot-run';
import type { Evidence, Gap } from '@tackroom/schemas/evidence';
import type { SpecState } from '@tackroom/schemas/status';
import { gateFor } from './gate.ts';
import { findingsIfSaved, save, specWith } from './records.ts';
import { errorsAmong, type Refusal, refuseRetired } from './refusal.ts';

/** A gap is either accepted, with where it is followed up, or closed, with the evidence. Markdown, on one line. */
export type Decision = { followUp: string } | { closedBy: string };

const NOT_READY: Partial<Record<SpecState, string>> = {
  draft: 'Its contract is not approved.',
  'no-checks': 'It has no check that can be run.',
  'not-run': 'Its checks have not been run.',
  failing: 'Its checks fail.',
  stale: 'Its receipt is stale.',
  passing: 'It has no finished packet for its last run.',
  blocked: 'Its packet is blocked.',
};

/** The gaps that nobody has yet accepted or closed. */
export const undecidedGapsOf = (packet: Evidence) =>
  gapsOf(packet).filter(
    ({ closed, acceptedBy, followUp }) => closed === undefined && !(acceptedBy && followUp),
  );

export function acceptorOf({ workspace: { git } }: Project): string {
  const name = git?.attempt(['config', 'user.name'])?.trim() || process.env.GIT_AUTHOR_NAME;
  if (name) return name;
  throw new CannotRun(
    "The acceptor is git's user, and git has none here. Set one with `git config user.name NAME`.",
  );
}

/** Why a check that passed fails now, since a file outside the Scope can change without making the receipt stale. */
async function newFailureOf(project: Project, { spec, checks }: Standing, note: (text: string) => void) {
  if (!changesBeyondScope(project, spec)) return undefined;
  note('Running the checks again, since the branch changes a file outside the Scope that they load.');
  const passed = checks.filter(({ latest }) => latest?.result.status === 'pass').map(({ check }) => check);
  const [rerun] = await runSpecs([spec], project.workspace.root);
  const failed = rerun?.checks.find(
    ({ status }, index) => status === 'fail' && passed.includes(spec.checks[index]!),
  );
  return failed && `${failed.id ?? 'A check'} fails now: it ${failed.reason}.`;
}

/** The packet to decide on, or why this work may not be accepted. */
export async function packetToAccept(
  project: Project,
  standing: Standing,
  note: (text: string) => void,
): Promise<Evidence | Refusal> {
  const { spec, state, packet } = standing;
  refuseRetired(spec);
  if (!packet || (state !== 'waiting' && state !== 'shipped'))
    return {
      refusal: `${spec.path} was not accepted. ${NOT_READY[state] ?? ''}\nNext: ${nextStepOf(project, standing)?.command}`,
    };
  if (state === 'shipped') return packet;
  if (spec.tier === 1 && !isReview(packet.fields.Critic?.text))
    return {
      refusal: `${spec.path} was not accepted. It is tier 1, and its packet has no critic's verdict.`,
    };
  const errors = errorsAmong(lint(project, { paths: [packet.path] }).findings);
  if (errors.length > 0)
    return { refusal: `Lint rejects ${packet.path}, so it was not accepted.`, findings: errors };
  const failure = await newFailureOf(project, standing, note);
  if (failure) return { refusal: `${spec.path} was not accepted. ${failure}` };
  // A test outside the spec's Scope may have changed without making the receipt stale.
  const weakened = errorsAmong((await gateFor(project, note))?.result.findings ?? []);
  return weakened.length > 0
    ? { refusal: 'The gate finds a weakened test, so nothing was accepted.', findings: weakened }
    : packet;
}

/** A note is read up to its first semicolon or closing bracket. */
const forNote = (text: string) =>
  text
    .replace(/[;；]/g, ',')
    .replace(/\[([^\]]*)\]\(([^()]*)\)/g, '$1: $2')
    .replaceAll('(', '[')
    .replaceAll(')', ']');

function noteFor(decision: Decision, acceptor: string): string {
  return 'followUp' in decision
    ? `(accepted by: ${acceptor}; follow-up: ${forNote(decision.followUp)})`
    : `(closed: ${today()}, ${forNote(decision.closedBy)})`;
}

/** Marks the packet accepted and a contract shipped, both or neither. Another tool's files are left as they are. */
export function accept(
  project: Project,
  { spec }: Standing,
  packet: Evidence,
  acceptor: string,
  decisions: ReadonlyMap<Gap, Decision>,
): Refusal | undefined {
  const editor = new FieldEditor(project.document(packet.path));
  const name = forNote(acceptor);
  for (const [gap, decision] of decisions) {
    const { end } = gap.span;
    editor.replace({ start: end, end }, ` ${noteFor(decision, name)}`);
  }
  if (packet.status !== 'accepted') editor.setField(packet, 'Status', `accepted ${today()} by ${name}`);
  const ships = spec.format === 'contract' && spec.status !== 'shipped';
  if (ships && spec.path === packet.path) editor.setField(spec, 'Status', 'shipped');
  const texts = new Map([[packet.path, String(editor)]]);
  if (ships && spec.path !== packet.path)
    texts.set(spec.path, specWith(project, spec, { Status: 'shipped' }));
  const errors = errorsAmong(findingsIfSaved(project, texts));
  if (errors.length > 0)
    return {
      refusal: 'Lint would reject the records once accepted, so nothing was written.',
      findings: errors,
    };
  save(project, texts);
  return undefined;
}
