import { isDeepStrictEqual } from 'node:util';
import { projectIn } from '@tackroom/harness/discovery/open-project';
import type { Project } from '@tackroom/harness/project/project';
import { specOf, specsOf } from '@tackroom/harness/specs/spec';
import { CannotRun } from '@tackroom/repo/cannot-run';
import { snapshotWorkspace } from '@tackroom/repo/workspace/snapshot';
import type { Check, Spec } from '@tackroom/schemas/spec';
import { kindOfCommand } from '../scratch/command-kinds.ts';

export interface TestCommand {
  script: string;
  check: Check;
  /** Where it writes a JUnit or TAP report. */
  report?: string | undefined;
  /** Whether it is the config's `test`, which is taken to run every test. */
  isWholeSuite: boolean;
  /** Whether it is of a spec whose work may be still to come, so that it need not pass yet. */
  isPlanned?: boolean;
}

function configured(script: string): TestCommand {
  const span = { start: 0, end: 0 };
  const check = {
    text: script,
    span,
    command: script,
    script,
    exits: 0,
    prints: [],
    writes: [],
    nightly: false,
  };
  return { script, check, isWholeSuite: true };
}

function commandsOf(project: Project, specs = () => specsOf(project)): TestCommand[] {
  if (project.config.test?.trim()) return [configured(project.config.test)];
  const commands = specs()
    .filter(({ live, status, format }) => live && status !== 'draft' && format === 'contract')
    .flatMap(({ checks, report, status }) =>
      checks.flatMap(({ script, nightly, exits, timeoutSeconds }) => {
        if (script === undefined || nightly || exits !== 0 || kindOfCommand(script) !== 'tests') return [];
        // What a check expects its runner to print, such as a count, is no test of the code.
        return {
          script,
          check: { ...configured(script).check, timeoutSeconds },
          report,
          isWholeSuite: false,
          isPlanned: status !== 'shipped',
        };
      }),
    );
  return [...new Map(commands.map((command) => [command.script, command])).values()];
}

/** The base's specs. Most have not changed, and those are not parsed a second time. */
function specsAt(base: Project, now: Project): Spec[] {
  const readsAlike = isDeepStrictEqual(base.config, now.config);
  const current = new Map(readsAlike ? specsOf(now).map((spec) => [spec.path, spec]) : []);
  return base.documents('spec').flatMap((document) => {
    const spec = current.get(document.path);
    return (spec && now.document(spec.path).text === document.text ? spec : specOf(document)) ?? [];
  });
}

function commandsAt(now: Project, commit: string): TestCommand[] {
  try {
    const base = projectIn(snapshotWorkspace(now.workspace, commit));
    return commandsOf(base, () => specsAt(base, now));
  } catch (error) {
    // A config that was broken at the base must not stop the change that mends it.
    if (error instanceof CannotRun) return [];
    throw error;
  }
}

/**
 * The commands that run the tests: the config's `test`, else the live specs' checks that are tests. The base's
 * own come from the base, so that a change cannot choose how it is judged.
 */
export function testCommands(
  project: Project,
  base: string | undefined,
): Record<'before' | 'now', TestCommand[]> {
  const now = commandsOf(project);
  const before = base === undefined ? [] : commandsAt(project, base);
  const isUpgraded = now[0]?.isWholeSuite && before.every(({ isWholeSuite }) => !isWholeSuite);
  // A `test` that the change adds is run along with the checks that stood in for it.
  if (isUpgraded) {
    const both = [...before.filter(({ script }) => script !== now[0]?.script), ...now];
    return { before: both, now: both };
  }
  return { before: before.length > 0 ? before : now, now };
}
