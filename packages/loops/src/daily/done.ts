import { criticBrief } from '@tackroom/evidence/packet/for-review';
import { failureLabelOf } from '@tackroom/evidence/verify/requirement-gaps';
import { writePacket } from '@tackroom/evidence/packet/write';
import { saysWhatIsUnverified } from '@tackroom/evidence/state/next';
import { failingChecksOf, standingOf } from '@tackroom/evidence/state/standing';
import type { RunChecksOptions } from '@tackroom/evidence/verify/run-checks';
import { verifySpec } from '@tackroom/evidence/verify/verify-spec';
import { isReview } from '@tackroom/harness/fields/critic';
import { currentPacketOf } from '@tackroom/harness/specs/packets-of';
import type { Project } from '@tackroom/harness/project/project';
import type { StoredReceipt } from '@tackroom/harness/receipts/read';
import { lint } from '@tackroom/linters/lint';
import { counted, listed } from '@tackroom/repo/text/words';
import type { Finding } from '@tackroom/schemas/report';
import type { Spec } from '@tackroom/schemas/spec';
import { askCritic, criticOf, faultsFoundBy } from './critic.ts';
import { gateFor } from './gate.ts';
import { asApproved, findingsIfSaved, reread } from './records.ts';
import { errorsAmong, type Refusal, refuseRetired } from './refusal.ts';
import { dropSupersededReceipts } from './superseded.ts';

export interface DoneOptions extends RunChecksOptions {
  /** Markdown lines. Empty for none, and absent when the author has not said. */
  notVerified?: readonly string[] | undefined;
  /** The verdict of a critic of one's own, in place of the model's. */
  critic?: string | undefined;
  ranChecks(stored: StoredReceipt): void;
  /** Says what slow step begins. */
  note(text: string): void;
}

interface Ready {
  packet: string;
  warnings: Finding[];
}

function whyChecksFail(project: Project, spec: Spec, { receipt }: StoredReceipt): string | undefined {
  const failing = failingChecksOf(standingOf(project, spec));
  if (failing.length > 0) {
    const names = [
      ...failing.flatMap(({ check }) => check.id ?? []),
      ...(receipt.requirements?.failed.map(failureLabelOf) ?? []),
    ];
    return `${counted(failing.length, 'check')} failed${names.length > 0 ? `: ${listed(names)}` : ''}. Mend the work, and run this again.`;
  }
  if (receipt.report?.fault) return `The test report ${receipt.report.fault}. Mend that, and run this again.`;
  if (receipt.changedWhileRunning)
    return 'The checks changed the code that they check, so their run proves nothing of it.';
  return undefined;
}

/** What is known once the packet is written. */
interface Drafted {
  path: string;
  gateFindings: Finding[];
  /** Whether the author has said what the checks leave untested. */
  isAnswered: boolean;
  /** What the critic found, if it fails the change. */
  objections: string[] | undefined;
}

/** Writes the packet, unless the checks or the gate fail, or the critic cannot be asked. */
async function draft(
  project: Project,
  spec: Spec,
  stored: StoredReceipt,
  options: DoneOptions,
): Promise<Drafted | Refusal> {
  const failure = whyChecksFail(project, spec, stored);
  if (failure) return { refusal: failure };

  const gated = await gateFor(project, options.note);
  const gateFindings = gated?.result.findings ?? [];
  if (errorsAmong(gateFindings).length > 0)
    return {
      refusal: 'The gate finds a weakened test. Put it back, and run this again.',
      findings: gateFindings,
    };

  const { notVerified } = options;
  const isAnswered = notVerified !== undefined || saysWhatIsUnverified(currentPacketOf(project, spec));
  // A review costs time and money, so it waits until nothing else would send the author back.
  const model = options.critic === undefined && isAnswered ? criticOf(project) : undefined;
  if (model) options.note('The critic is reading the spec, the diff and the output.');
  const verdict =
    model && (await askCritic(project, model, { subject: 'change', brief: criticBrief(project, spec) }));
  if (verdict?.failure !== undefined)
    return { refusal: `${verdict.failure} Run this again, or go on without it: --critic none.` };
  const finishedAs = verdict?.passes === false ? 'blocked' : 'proposed';
  const { path } = await writePacket(project, spec, {
    notVerified,
    gated,
    finishedAs,
    critic: verdict?.text ?? options.critic,
  });
  return {
    path,
    gateFindings,
    isAnswered,
    objections: verdict?.passes === false ? verdict.findings : undefined,
  };
}

function judgePacket(project: Project, spec: Spec, drafted: Drafted): Ready | Refusal {
  const { path, gateFindings, isAnswered, objections } = drafted;
  if (objections)
    return {
      refusal: `The critic fails this change, so ${path} is blocked.${faultsFoundBy(objections)}\nMend the work, and run this again.`,
    };
  if (!isAnswered)
    return {
      refusal:
        'One question is left: what do the checks leave untested? Run this again with --not-verified "TEXT", or --not-verified none.',
    };
  if (spec.tier === 1 && !isReview(currentPacketOf(project, spec)?.fields.Critic?.text))
    return {
      refusal:
        'Tier 1 calls for a critic. Set "loop.grader" in tackroom.json, or give `tackroom packet SPEC --critic` to a fresh reviewer and pass their name and verdict with --critic "TEXT".',
    };
  const { findings } = lint(project, { paths: [...new Set([spec.path, path])] });
  if (errorsAmong(findings).length > 0)
    return { refusal: `Lint rejects ${path}. Mend it, and run this again.`, findings };
  return { packet: path, warnings: [...gateFindings, ...findings] };
}

/** Runs a spec's checks and the gate, has the critic read the work, and leaves a packet that is ready to read. */
export async function done(project: Project, spec: Spec, options: DoneOptions): Promise<Ready | Refusal> {
  refuseRetired(spec);
  const findings = spec.format === 'contract' ? findingsIfSaved(project, asApproved(project, spec)) : [];
  // A packet inside its spec is about to be redrafted, so only the contract's own faults count here.
  const faults = errorsAmong(findings).filter(({ rule }) => rule.startsWith('spec-'));
  if (faults.length > 0)
    return { refusal: 'Lint rejects this contract, so nothing was run.', findings: faults };

  const stored = await verifySpec(project, spec, options);
  options.ranChecks(stored);
  const afterRun = reread(project, spec);
  const drafted = await draft(...afterRun, stored, options);
  const now = 'refusal' in drafted ? afterRun : reread(project, spec);
  const outcome = 'refusal' in drafted ? drafted : judgePacket(...now, drafted);
  dropSupersededReceipts(...now);
  return outcome;
}
