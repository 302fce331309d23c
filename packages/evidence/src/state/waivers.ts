import { pairAnswers } from '@tackroom/harness/specs/answered';
import { waiversOf, withoutWaiverNote } from '@tackroom/harness/packets/answers';
import type { Project } from '@tackroom/harness/project/project';
import type { Evidence } from '@tackroom/schemas/evidence';
import type { Check, Spec } from '@tackroom/schemas/spec';

/** A check or a finding of the gate that someone has excused. */
export interface Excuse {
  /** The check's ID or command, or the gate's rule and file. */
  what: string;
  /** Markdown. */
  reason: string;
  waivedBy: string | undefined;
  check?: Check | undefined;
}

export function excusesOf(project: Project, spec: Spec, packet: Evidence | undefined): Excuse[] {
  const answers = packet?.checks ?? [];
  const waived = answers.filter(({ status }) => status === 'waived');
  const pairs = waived.length > 0 ? pairAnswers(answers, spec.checks) : undefined;
  const ofChecks = waived.map((answer) => ({
    what: answer.id ?? answer.command ?? 'A check',
    reason: withoutWaiverNote(answer.text),
    waivedBy: answer.waivedBy,
    check: pairs?.get(answer),
  }));
  const ofGate = [...new Set([spec.path, packet?.path ?? spec.path])]
    .flatMap((path) => waiversOf(project.document(path)))
    .map(({ rule, target, reason, waivedBy }) => ({ what: `${rule} in ${target}`, reason, waivedBy }));
  return [...ofChecks, ...ofGate];
}
