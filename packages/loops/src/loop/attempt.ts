import { isError } from '@tackroom/schemas/severity';
import { gate } from '@tackroom/gate/judge/gate';
import { pullRequestBody } from '@tackroom/evidence/packet/for-review';
import { runProcess } from '@tackroom/repo/write/process/run';
import { redact } from '@tackroom/repo/secrets/redact';
import { verifySpec } from '@tackroom/evidence/verify/verify-spec';
import { projectIn } from '@tackroom/harness/discovery/open-project';
import { excerpt } from '@tackroom/harness/markdown/inline';
import { listed } from '@tackroom/repo/text/words';
import { diskWorkspace } from '@tackroom/repo/workspace/disk';
import type { Receipt } from '@tackroom/schemas/receipt';
import type { Finding } from '@tackroom/schemas/report';
import type { Attempt } from '@tackroom/schemas/trust';
import { instruct } from '../models/call.ts';
import { LONGEST_BRIEF, review } from '../models/grader.ts';
import type { Meter } from './meter.ts';
import { packetFor } from './packet.ts';
import { checksText, executorPrompt, graderBrief } from './prompts.ts';
import { changedIn, tamperingIn } from './tampering.ts';
import type { Terms } from './terms.ts';
import { Worktree } from './worktree.ts';

export interface Result extends Attempt {
  /** What the executor is told next time. Default: `detail`. */
  feedback?: string;
  /** On a pass: the work with its receipt and packet. */
  delivery?: { commit: string; packet: string; body: string };
}

export interface Session {
  terms: Terms;
  meter: Meter;
  /** How often the grader has said no, or nothing that could be read. */
  disagreements: number;
  /** The latest commit of what the executor changed. */
  work?: string | undefined;
}

const SETUP_SECONDS = 1800;
const STOPPED: Result = { outcome: 'stopped', detail: 'The attempt was cut short.' };

/** Prepares a new worktree. Gives why that failed, if it did. */
export async function setUp(
  { terms: { setup }, meter: { signal } }: Session,
  { root }: Worktree,
): Promise<string | undefined> {
  if (setup === undefined) return undefined;
  const { exitCode, output } = await runProcess(setup, { cwd: root, timeoutSeconds: SETUP_SECONDS, signal });
  return exitCode === 0
    ? undefined
    : `The setup command failed: ${excerpt(redact(output, root).slice(-300), 300)}`;
}

const findingText = ({ rule, path, line, message }: Finding) => `${rule} in ${path}:${line}: ${message}`;

function whyChecksFailed({ status, checks, report, changedWhileRunning }: Receipt): string | undefined {
  if (changedWhileRunning) return `The checks changed ${listed(changedWhileRunning)} as they ran.`;
  if (status === 'pass') return undefined;
  const failed = checks
    .filter((check) => check.status === 'fail')
    .map(({ id, command, reason }) => `${id ?? command} ${reason}.`);
  return (
    [...failed, ...(report?.fault ? [`The test report: ${report.fault}`] : [])].join(' ') ||
    'No check passed.'
  );
}

/** Gives the grader's findings on a pass. A reply that cannot be read is asked for again, since the work may be sound. */
async function graded(session: Session, commit: string, output: string): Promise<Result | string[]> {
  const { terms, meter } = session;
  const brief = graderBrief(terms, commit, output);
  if (brief.length > LONGEST_BRIEF)
    return {
      outcome: 'gate-failed',
      detail: `The change is over ${LONGEST_BRIEF} characters, which is too long to grade.`,
    };
  for (;;) {
    if (meter.halt) return STOPPED;
    const { grade, failure } = await meter.spend('grader', (options) =>
      review(terms.grader, { subject: 'change', brief }, terms.checkout.root, options),
    );
    if (meter.signal.aborted) return STOPPED;
    if (grade?.passes) return grade.findings;
    session.disagreements++;
    if (grade)
      return {
        outcome: 'disputed',
        detail: `The checks pass, and the grader does not agree. ${grade.findings.join('; ')}`.trim(),
      };
    if (session.disagreements >= terms.maxDisagreements)
      return { outcome: 'disputed', detail: `The grader ${failure}.` };
  }
}

/** Verifies and grades a commit in a worktree that the executor has never seen, so that no ignored file can help it. */
async function judged(
  session: Session,
  commit: string,
  clean: Worktree,
  warnings: readonly Finding[],
): Promise<Result> {
  const { terms, meter } = session;
  const { spec, base } = terms;
  const setupFailure = await setUp(session, clean);
  if (meter.signal.aborted) return STOPPED;
  if (setupFailure) return { outcome: 'checks-failed', detail: setupFailure };
  const project = projectIn(diskWorkspace(clean.root), { config: terms.project.config, base });
  const { path, receipt } = await verifySpec(project, spec, { signal: meter.signal });
  if (meter.signal.aborted) return STOPPED;
  const output = checksText(receipt.checks);
  const failure = whyChecksFailed(receipt);
  if (failure) return { outcome: 'checks-failed', detail: failure, feedback: `${failure}\n\n${output}` };

  const findings = await graded(session, commit, [output, ...warnings.map(findingText)].join('\n\n'));
  if (!Array.isArray(findings)) return findings;
  const packet = await packetFor(terms, project, findings);
  const delivered = clean.commitFiles(commit, [path, packet.path], `Add the evidence for ${spec.slug}`);
  return {
    outcome: 'passed',
    detail: 'The checks, the gate and the grader agree.',
    delivery: { commit: delivered, packet: packet.path, body: pullRequestBody(project, spec, packet) },
  };
}

/** One round: execute, look for tampering, gate, verify, grade. Nothing that the executor says is read. */
export async function attempt(session: Session, worktree: Worktree, feedback: string): Promise<Result> {
  const { terms, meter } = session;
  const commands = terms.spec.checks.flatMap(({ script, nightly }) => (nightly ? [] : (script ?? [])));
  const prompt = executorPrompt(terms, feedback);
  const { failure, commit, changed } = await meter.spend('executor', async (options) => {
    const reply = await instruct(terms.executor, prompt, worktree.root, commands, options);
    // Saved here, since the meter ends the run on an outage.
    const saved = worktree.saveWork(`${terms.spec.title}\n\nAn unattended run of ${terms.spec.path}.`);
    const paths = changedIn(terms, saved);
    session.work = paths.length > 0 ? saved : undefined;
    return { ...reply, commit: saved, changed: paths };
  });

  const tampering = tamperingIn(terms, commit, changed);
  if (tampering) return { outcome: 'tampered', detail: tampering };
  if (meter.signal.aborted) return STOPPED;
  if (failure) return { outcome: 'executor-failed', detail: `The executor ${failure}.` };
  if (changed.length === 0) return { outcome: 'executor-failed', detail: 'The executor changed nothing.' };

  const { findings } = await gate(terms.checkout, { commit });
  const decision = findings.find(({ rule }) => rule === 'contract-changed');
  if (decision)
    return { outcome: 'tampered', detail: `The executor made a person's decision: ${findingText(decision)}` };
  const errors = findings.filter(isError);
  if (errors.length > 0)
    return { outcome: 'gate-failed', detail: errors.slice(0, 10).map(findingText).join(' ') };

  const clean = new Worktree(terms, commit);
  try {
    return await judged(session, commit, clean, findings);
  } finally {
    clean.remove();
  }
}
