import { entriesOf, subtract } from '@tackroom/linters/baseline';
import { lintChange } from '@tackroom/linters/lint-change';
import type { Workspace } from '@tackroom/linters/workspace/workspace';
import type { SessionMark } from './session-mark.ts';
import { isError } from './wording.ts';

/** The lint errors that the working copy has and `base` has not, less the `known` ones. `entries` names them all. */
export function addedErrors(disk: Workspace, base: string | undefined, known: SessionMark['known'] = []) {
  const { project, findings } = lintChange(disk, { base, onlyNew: true });
  const errors = findings.filter((finding) => isError(finding) && !finding.crashed);
  return {
    errors: subtract(project, errors, known).fresh,
    entries: entriesOf(project, errors),
    crash: findings.find(({ crashed }) => crashed),
  };
}
