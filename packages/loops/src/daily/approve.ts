import { isReview } from '@tackroom/harness/fields/critic';
import type { Project } from '@tackroom/harness/project/project';
import { CannotRun } from '@tackroom/repo/cannot-run';
import type { Finding } from '@tackroom/schemas/report';
import type { Spec } from '@tackroom/schemas/spec';
import { askCritic, criticOf, faultsFoundBy } from './critic.ts';
import { asApproved, findingsIfSaved, save, specWith } from './records.ts';
import { errorsAmong, type Refusal, refuseRetired } from './refusal.ts';

interface Approved {
  /** False when it was approved or shipped already. */
  isNew: boolean;
  /** What a critic said of it just now. */
  verdict: string | undefined;
  warnings: Finding[];
}

/** Marks a contract approved, unless lint or, for tier 1, the critic rejects it. `given` is the verdict of a critic of one's own. */
export async function approve(project: Project, spec: Spec, given?: string): Promise<Approved | Refusal> {
  refuseRetired(spec);
  if (spec.format !== 'contract')
    throw new CannotRun(
      `${spec.path} has no "Acceptance evidence", so there is no contract to approve. Another tool's spec goes straight to \`tackroom done\`.`,
    );
  const findings = findingsIfSaved(project, asApproved(project, spec));
  const errors = errorsAmong(findings);
  if (errors.length > 0)
    return { refusal: 'Lint rejects this contract, so it was not approved.', findings: errors };

  const isNew = spec.status === 'draft';
  let verdict = given;
  const model = criticOf(project);
  if (
    model &&
    given === undefined &&
    spec.tier === 1 &&
    spec.status !== 'shipped' &&
    !isReview(spec.fields.Critic?.text)
  ) {
    const { section } = await import('../models/grader.ts');
    const brief = section('Spec', project.document(spec.path).text).join('\n\n');
    const said = await askCritic(project, model, { subject: 'spec', brief });
    const otherwise = 'To approve it without this critic, give your own verdict, or none, with --critic.';
    if (said.failure !== undefined) return { refusal: `${said.failure} ${otherwise}` };
    if (!said.passes)
      return {
        refusal: `The critic fails this spec, so it was not approved.${faultsFoundBy(said.findings)}\n${otherwise}`,
      };
    verdict = said.text;
  }
  const fields = { ...(verdict !== undefined && { Critic: verdict }), ...(isNew && { Status: 'approved' }) };
  const texts = new Map([[spec.path, specWith(project, spec, fields)]]);
  const warnings = verdict === undefined ? findings : findingsIfSaved(project, texts);
  save(project, texts);
  return { isNew, verdict, warnings };
}
