import { CannotRun } from '@tackroom/repo/cannot-run';
import { cachedBy } from '@tackroom/repo/memo';
import { diskWorkspace } from '@tackroom/repo/workspace/disk';
import { PRESETS } from '@tackroom/schemas/names';
import { defineCommand } from '../command.ts';
import { exitIfWritten } from '../exit.ts';
import { listAhead } from '../lint/head-start.ts';
import type { Job, Request } from '../lint/runs.ts';
import { FORMAT_OPTION } from '../reporters/print.ts';

/** Each option, and those that make no sense beside it. */
const CONFLICTS = {
  staged: ['changed', 'stdin-filename', 'fix', 'diff', 'update-baseline', 'kind', 'watch'],
  changed: ['stdin-filename', 'update-baseline', 'kind'],
  'stdin-filename': ['fix', 'diff', 'update-baseline', 'watch'],
  watch: ['fix', 'diff', 'update-baseline'],
  diff: ['fix', 'update-baseline', 'format'],
  'update-baseline': ['user'],
};

function checkConflicts(values: Record<string, unknown>): void {
  for (const [name, others] of Object.entries(CONFLICTS)) {
    const other = values[name] === undefined ? undefined : others.find((each) => values[each] !== undefined);
    if (other) throw new CannotRun(`--${name} and --${other} cannot be used together.`);
  }
}

export default defineCommand({
  usage: 'lint [paths]',
  description:
    'Checks the harness of this repository, or of the one that each path lies in. `-` is standard input.',
  options: {
    preset: { choices: PRESETS, help: "Use this preset instead of the config's." },
    kind: { value: 'KIND', help: 'Lint the named files as this kind, such as spec or report.' },
    staged: { help: 'Lint what is staged, as it is in the index, and what that breaks elsewhere.' },
    changed: { help: 'Lint what differs from the base, and what that breaks elsewhere.' },
    base: { value: 'REF', help: 'The base. Default: where this branch left the default branch.' },
    'stdin-filename': { value: 'PATH', help: 'Lint standard input as if it were this file.' },
    user: { help: "Also lint your own instructions and settings, and this project's memory." },
    fix: { help: 'Apply the fixes that are certainly right.' },
    diff: { help: 'Print those fixes as a patch, and exit 1 if there are any.' },
    'update-baseline': { help: "Record today's findings, so that only new ones are reported." },
    'max-warnings': { value: 'N', help: 'Exit 1 on more warnings than this.' },
    watch: { help: 'Lint again after each change.' },
    format: FORMAT_OPTION,
    verbose: { help: 'Show every finding.' },
  },
  examples: [
    'tackroom lint',
    'tackroom lint --preset doctrine docs/specs',
    'tackroom lint --staged',
    'gh pr view --json body --jq .body | tackroom lint --kind report -',
  ],
  async run(values, positionals) {
    const { format, verbose, kind, 'max-warnings': limit } = values;
    const paths = positionals.filter((path) => path !== '-');
    const stdinName = values['stdin-filename'] ?? (positionals.includes('-') ? 'stdin.md' : undefined);
    checkConflicts({ ...values, 'stdin-filename': stdinName });
    if (stdinName !== undefined && paths.length > 0)
      throw new CannotRun('Give paths or standard input, not both.');
    if (kind !== undefined && paths.length === 0 && stdinName === undefined)
      throw new CannotRun('--kind needs the files that it applies to.');
    if (limit !== undefined && !/^\d+$/.test(limit))
      throw new CannotRun(`--max-warnings must be a whole number, not "${limit}".`);

    const request: Request = { ...values, paths, stdinName };
    const reporting = { format, verbose, maxWarnings: limit === undefined ? undefined : Number(limit) };
    if (values.watch) return (await import('../lint/watch.ts')).watchAndLint(request, reporting);

    const open = cachedBy(diskWorkspace);
    const readsDisk = stdinName === undefined && !values.staged;
    const listing = readsDisk ? listAhead(paths, open) : undefined;
    const [{ jobsFor, runJob }, { reportRuns }] = await Promise.all([
      import('../lint/runs.ts'),
      import('../lint/report.ts'),
      listing,
    ]);

    const lintAll = (all: readonly Job[]) => Promise.all(all.map((job) => runJob(job, request)));
    let jobs = await jobsFor(request, open);
    if (values.fix || values.diff) {
      const { applyFixes, printFixes } = await import('../lint/fix.ts');
      // Under --changed, only the files that it reports on are fixed.
      const scopes = values.changed ? (await lintAll(jobs)).map(({ result }) => result.files) : [];
      if (values.diff) return jobs.filter((job, at) => printFixes(job, scopes[at])).length > 0 ? 1 : 0;
      jobs = jobs.map((job, at) => applyFixes(job, scopes[at]));
    }
    const runs = values['update-baseline']
      ? jobs.map((await import('../lint/update-baseline.ts')).updateBaseline)
      : await lintAll(jobs);
    return exitIfWritten(await reportRuns(runs, request, reporting), process.stdout, process.stderr);
  },
});
