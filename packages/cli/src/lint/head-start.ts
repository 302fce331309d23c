import { LIST_FILES } from '@tackroom/linters/workspace/disk';
import type { Workspace } from '@tackroom/linters/workspace/workspace';
import { FILES_OF_A_LONG_RUN, FILES_WORTH_THREADS, likelyFilesIn } from './size.ts';

/** Starts what a lint of the whole root can do while the linter loads. `listing` settles once git has answered. */
export async function headStart(disk: Workspace, mayShare: boolean) {
  const listing = disk.git?.askAhead(LIST_FILES);
  (await import('./engine-flags.ts')).tuneForShortRun();
  const files = mayShare ? likelyFilesIn(disk) : 0;
  // A long run changes the flags again, and its threads wait for that.
  if (files >= FILES_WORTH_THREADS && files < FILES_OF_A_LONG_RUN)
    (await import('./threads.ts')).startThreads(files);
  return { listing };
}
