import { historyOf } from '@tackroom/harness/history/history';
import { listUncommitted } from '@tackroom/harness/history/questions';
import type { LintFinding, LintResult } from '@tackroom/linters/engine/linter';
import { type LintPlan, planLint } from '@tackroom/linters/lint';
import { type Assignment, checkShare } from './queue.ts';
import type { Job } from './runs.ts';

/** This thread starts with the kinds that take longest, and has already read the instructions. */
const KIND_ORDER = ['instructions', 'subagent', 'skill', 'memory', 'spec', 'report'];
const placeOf = (kind: string) => KIND_ORDER.indexOf(kind);
/** With fewer files, a second thread is still warming up when the first is done. */
const FILES_WORTH_THREADS = 300;
/** Node can cap a further thread's garbage, and not this one's. With so many files, this one leaves them all to others. */
const FILES_TO_DELEGATE = 2000;

/** Lessons and the project as a whole wait for git, which is asked in the background. */
async function checkHistory(plan: LintPlan): Promise<LintFinding[]> {
  await plan.prepare();
  const lessons = plan.files.filter(({ kind }) => kind === 'lessons');
  return [...lessons.flatMap(({ path }) => plan.checkFile(path)), ...plan.checkProject()];
}

/** Lints a job's files. Many are shared among threads, each taking the next from one queue. */
export async function lintFiles(job: Job): Promise<LintResult> {
  const { project, options } = job;
  const plan = planLint(project, options);
  const isShared = job.isOnDisk && plan.files.length >= FILES_WORTH_THREADS;
  const isDelegated = isShared && plan.files.length >= FILES_TO_DELEGATE;
  const threads = isShared
    ? (await import('./threads.ts')).startThreads(plan.files.length, isDelegated ? 0 : 1)
    : [];
  const paths = plan.files
    .filter(({ kind }) => kind !== 'lessons')
    .sort((a, b) => placeOf(a.kind) - placeOf(b.kind))
    .map(({ path }) => path);
  const ofHistory = checkHistory(plan);
  // The first file has git search history for the whole harness. The other threads then find its answers in the cache.
  const ofFirst = paths.splice(0, 1).flatMap((path) => plan.checkFile(path));
  const queue = { paths, taken: new Int32Array(new SharedArrayBuffer(12)) };
  const assignment = (end: Assignment['end']): Assignment => {
    const { workspace, config, base } = project;
    return {
      ...queue,
      end,
      root: workspace.root,
      files: workspace.files(),
      unwatchedFiles: workspace.unwatchedFiles?.() ?? [],
      uncommitted: historyOf(workspace)?.git.attempt(listUncommitted(false)),
      harness: project.harness(),
      config,
      base,
      options,
    };
  };

  const shares = await Promise.all([
    ...threads.map((thread, at) => thread(assignment(isDelegated && at === 0 ? 'front' : 'back'))),
    ofHistory,
    isDelegated ? [] : checkShare(queue, 'front', plan.checkFile),
  ]);
  return plan.conclude([...ofFirst, ...shares.flat()]);
}
