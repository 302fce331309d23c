import type { Project } from '@tackroom/linters/project';
import { type Disagreement, disagreements, type Outcome } from '@tackroom/linters/receipts/disagreements';
import { changedSince, checksHash } from '@tackroom/linters/receipts/hashes';
import { namedReceiptPath, readReceipt } from '@tackroom/linters/receipts/read';
import { describeTotals, steady } from '@tackroom/linters/receipts/wording';
import { specAnsweredBy } from '@tackroom/linters/records/answered';
import { allEvidenceOf } from '@tackroom/linters/records/evidence';
import { asCode, excerpt } from '@tackroom/linters/text/inline';
import { CannotRun } from '@tackroom/linters/cannot-run';
import type { Evidence } from '@tackroom/schemas/evidence';
import type { CheckResult, Receipt } from '@tackroom/schemas/receipt';
import type { Finding } from '@tackroom/schemas/report';
import type { Spec } from '@tackroom/schemas/spec';
import { readChange } from '../gate/change.ts';

/** The packets that differ from the base, or whose receipts do. */
export function changedPackets(project: Project): Evidence[] {
  const changed = new Set(readChange(project.workspace, { base: project.base }).paths);
  const unread = project
    .documents('report', 'spec')
    .find(({ path, failure }) => failure && changed.has(path));
  if (unread) throw new CannotRun(`${unread.path} ${unread.failure}, so it cannot be checked.`);
  return allEvidenceOf(project).filter(
    ({ form, path, receipt = '' }) => form === 'packet' && (changed.has(path) || changed.has(receipt)),
  );
}

/** The spec whose commands a packet may have rerun. A packet that names itself, or any other file, has none. */
export function specToRerun(packet: Evidence, project: Project): Spec | undefined {
  const spec = specAnsweredBy(packet, project);
  return spec && project.kindOf(spec.path) === 'spec' && spec.checks.length > 0 ? spec : undefined;
}

function resultFault(
  then: CheckResult | undefined,
  now: CheckResult,
  comparesOutput: boolean,
): string | undefined {
  const name = now.id ?? asCode(excerpt(now.command ?? now.text ?? ''));
  if (!then || then.command !== now.command)
    return `The receipt does not hold the spec's command for ${name}.`;
  if (then.status === 'not-run' || now.status === 'not-run') return undefined;
  if (then.status !== now.status)
    return `The receipt has ${name} as ${then.status}, and in the rerun it ${now.reason ?? 'passed'}.`;
  const said = ({ tests, summary }: CheckResult) => (tests ? describeTotals(tests) : summary);
  if (!comparesOutput || steady(said(then)) === steady(said(now))) return undefined;
  return `For ${name} the receipt has ${asCode(excerpt(said(then), 100))}, and the rerun has ${asCode(excerpt(said(now), 100))}.`;
}

function receiptFaults(receipt: Receipt, rerun: Outcome, comparesOutput: boolean): string[] {
  const faults = rerun.checks.flatMap(
    (now, index) => resultFault(receipt.checks[index], now, comparesOutput) ?? [],
  );
  const [then, now] = [receipt.report?.totals, rerun.report?.totals].map(
    (totals) => totals && describeTotals(totals),
  );
  if (comparesOutput && rerun.report && receipt.report && then !== now)
    faults.push(
      `The receipt's test report has ${then ?? 'no cases'}, and the rerun's has ${now ?? 'no cases'}.`,
    );
  return faults;
}

/** The packet with only those claims that the rerun can judge. */
function judgeable(packet: Evidence, comparesOutput: boolean): Evidence {
  if (comparesOutput) return packet;
  const { 'Eval delta': _delta, ...fields } = packet.fields;
  return { ...packet, fields, checks: packet.checks.map((answer) => ({ ...answer, output: undefined })) };
}

/** A nightly check that is not rerun stands as the packet has it, and is shown as not run. */
function withHeldBack(rerun: Outcome, receipt: Receipt | undefined): Outcome {
  const checks = rerun.checks.map((now, index) => {
    const then = receipt?.checks[index];
    if (now.status !== 'not-run') return now;
    return then && then.command === now.command ? then : { ...now, status: 'manual' as const };
  });
  return { ...rerun, checks };
}

/**
 * Reads a packet's receipt and hashes now, before any check can change the tree, and gives the function that
 * holds both to a rerun.
 */
export function prepareRecheck(
  packet: Evidence,
  project: Project,
): (rerun: Outcome | undefined) => Finding[] {
  const spec = specToRerun(packet, project);
  const path = namedReceiptPath(packet);
  const { receipt, failure } = path === undefined ? {} : readReceipt(project.workspace, path);
  // Later work may change what accepted work prints, though not whether it passes.
  const comparesOutput = !(
    packet.status === 'accepted' &&
    spec &&
    receipt &&
    changedSince(receipt, project, spec)
  );
  const { lines } = project.document(packet.path);
  const at = packet.fields.Receipt?.span ?? packet.titleSpan;
  const again = `Run \`tackroom verify ${spec?.path ?? '<spec>'}\`, then \`tackroom packet\`. If the output differs on every run, give the check a \`prints\`.`;
  const finding = ({ at: span, message }: Disagreement, hint = again): Finding => ({
    rule: 'receipt-current',
    severity: 'error',
    path: packet.path,
    ...lines.rangeOf(span),
    message,
    hint,
  });

  return (rerun) => {
    const faults = failure === undefined ? [] : [`The receipt ${path} ${failure}.`];
    if (!rerun || !spec) {
      const claimsARun = path !== undefined || packet.checks.some(({ status }) => status === 'pass');
      const unrun = finding(
        {
          at: packet.fields.Spec?.span ?? at,
          message: 'This packet names no spec with checks, so nothing in it was rerun.',
        },
        "Under Spec, give the path of a spec with Acceptance evidence. A packet's own commands are never run.",
      );
      // A packet for a spec in another format never claimed to be backed by `verify`.
      const isForeign =
        path === undefined && project.kindOf(packet.spec ?? '') === 'spec' && specAnsweredBy(packet, project);
      return claimsARun ? [{ ...unrun, severity: isForeign ? 'warning' : 'error' }] : [];
    }
    if (receipt?.checksHash === checksHash(spec))
      faults.push(...receiptFaults(receipt, rerun, comparesOutput));
    else if (receipt && packet.status !== 'accepted')
      faults.push("The spec's checks have changed since this receipt.");
    const inPacket = disagreements(
      judgeable(packet, comparesOutput),
      withHeldBack(rerun, receipt),
      'the rerun',
    );
    const errors = [...faults.map((message) => ({ at, message })), ...inPacket].map((each) => finding(each));
    const admitted = errors.length > 0 ? [] : packet.checks.filter(({ status }) => status === 'fail');
    const message = 'This check fails, as the packet says.';
    const warnings = admitted.map(({ span }) =>
      finding({ at: span, message }, 'Mend it, or have a person waive it.'),
    );
    return [...errors, ...warnings.map((each): Finding => ({ ...each, severity: 'warning' }))];
  };
}
