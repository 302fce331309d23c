import { STATE_FOLDER } from '@tackroom/schemas/names';
import type { Receipt } from '@tackroom/schemas/receipt';
import type { Spec } from '@tackroom/schemas/spec';
import { isMarkdown } from '../discovery/kinds.ts';
import { cachedBy, oncePer } from '@tackroom/repo/memo';
import { isOtherTools } from '../formats/progress.ts';
import type { Project } from '../project/project.ts';
import { specOf } from '../specs/spec.ts';
import { blobIds, digest, submodulesOf } from '@tackroom/repo/workspace/blob-ids';
import { resolveBase } from '@tackroom/repo/workspace/base';
import { splitNul } from '@tackroom/repo/workspace/git';
import { globMatcher } from '@tackroom/repo/workspace/globs';
import { byPath, isWithin } from '@tackroom/repo/workspace/paths';
import { placesOf } from '@tackroom/repo/workspace/places';

/** Covers what is run and what is expected of it, so rewording the prose around a command changes nothing. */
export function checksHash({ checks, report, requirements }: Spec): string {
  const asked = checks.map(({ id, script, exits, prints, writes, nightly, manual, terms, unclear }) => [
    id,
    script?.replaceAll('\r\n', '\n'),
    exits,
    prints,
    writes,
    nightly,
    manual !== undefined,
    // Only where present, so that the receipts of plainer checks stay current.
    ...(terms || unclear ? [terms, unclear] : []),
  ]);
  // Tests are tied to these, so a result is out of date once they change. Ticking a task changes nothing.
  const cited = requirements.map(({ id, scenarios }) => [
    id,
    ...scenarios.map((each) => each.id ?? each.title),
  ]);
  return digest('sha256', JSON.stringify([asked, report, ...cited]));
}

/** The parts of a spec that decide which files are its code. */
type Reach = Pick<Spec, 'checks' | 'report' | 'parts'>;

const outputsOf = ({ checks, report }: Reach) =>
  [...checks.flatMap(({ writes }) => writes), report ?? []].flat();

const declaredOutputs = oncePer((project: Project) =>
  project
    .documents('spec')
    .filter(({ text }) => /writes|report/i.test(text))
    .flatMap((document) => specOf(document) ?? [])
    .flatMap(outputsOf),
);

/** Tells code from specs, packets, declared outputs and our own state. */
function isCodeOf(project: Project, spec: Reach): (path: string) => boolean {
  const isOutput = globMatcher([...declaredOutputs(project), ...outputsOf(spec)]);
  const isRecord = (path: string) =>
    spec.parts.includes(path) ||
    (isMarkdown(path) && ['spec', 'report'].includes(project.kindOf(path) ?? ''));
  return (path) => !`/${path}`.includes(`/${STATE_FOLDER}/`) && !isOutput(path) && !isRecord(path);
}

/** Other tools' specs have no Scope, so hundreds of them share one answer. */
const wholeTreeOf = oncePer((project: Project) =>
  cachedBy((report: string | undefined) =>
    blobIds(project.workspace, isCodeOf(project, { checks: [], parts: [], report })),
  ),
);

/**
 * The files that a spec's receipt vouches for, each with the ID of its content: those in Scope, or the
 * whole tree when Scope matches none.
 */
export function codeFiles(project: Project, spec: Spec): Map<string, string> {
  if (isOtherTools(spec)) return wholeTreeOf(project)(spec.report);
  const isCode = isCodeOf(project, spec);
  const isInScope = globMatcher(spec.scope);
  // Git lists a submodule as one entry, and only when it is asked about that very folder.
  const submodules = submodulesOf(project.workspace).filter((folder) =>
    spec.scope.some((glob) => isWithin(folder, glob)),
  );
  const isWanted = (path: string) => (isInScope(path) || submodules.includes(path)) && isCode(path);
  const places = placesOf(spec.scope);
  const scoped = blobIds(
    project.workspace,
    isWanted,
    places.length > 0 ? [...places, ...submodules] : places,
  );
  return scoped.size > 0 ? scoped : blobIds(project.workspace, isCode);
}

export const codeHash = oncePer((files: ReadonlyMap<string, string>) =>
  digest('sha256', JSON.stringify([...files].sort(([a], [b]) => byPath(a, b)))),
);

/** Whether some changed paths include code that a spec's receipt covers. */
export function touchesCode(spec: Spec, project: Project, changed: readonly string[]): boolean {
  const isInScope = globMatcher(spec.scope);
  // A submodule is listed as its folder.
  const isScoped = (path: string) => isInScope(path) || spec.scope.some((glob) => isWithin(path, glob));
  if (changed.some(isScoped)) return true;
  const hasScope = spec.scope.length > 0 && project.workspace.files().some(isScoped);
  return !hasScope && changed.some(isCodeOf(project, spec));
}

/** Whether the default branch has brought in such code since the run, by a merge or a rebase. */
export function isOvertaken({ commit }: Receipt, project: Project, spec: Spec): boolean {
  const { git } = project.workspace;
  const base = git && resolveBase(git, project.base);
  if (!git || base === undefined || commit === undefined) return false;
  const since = git.attempt([
    'diff',
    '-z',
    '--name-only',
    '--relative',
    '--end-of-options',
    `${commit}...${base}`,
    '--',
  ]);
  // A rebase leaves the run's commit behind, and a fresh clone then lacks it.
  return since === undefined || touchesCode(spec, project, splitNul(since));
}

/** What has changed since a receipt was written. Nothing, when it is current. */
export function changedSince(receipt: Receipt, project: Project, spec: Spec): 'checks' | 'code' | undefined {
  if (receipt.checksHash !== checksHash(spec)) return 'checks';
  return receipt.codeHash === codeHash(codeFiles(project, spec)) ? undefined : 'code';
}
