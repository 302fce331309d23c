import { statusOf } from '@tackroom/evidence/state/status';
import { openProject } from '@tackroom/harness/discovery/open-project';
import { CannotRun } from '@tackroom/repo/cannot-run';
import { printable } from '@tackroom/repo/text/printable';
import { defineCommand, PRETTY_OR_JSON } from '../command.ts';
import { statusText } from '../daily/status-text.ts';
import { exitIfWritten } from '../exit.ts';

export default defineCommand({
  usage: 'status',
  description: `Shows each spec's state, what waits for a person, the open gaps and the next command.
It reads receipts and packets, and runs nothing.`,
  options: {
    all: { help: 'List everything, however long.' },
    format: PRETTY_OR_JSON,
  },
  examples: ['tackroom status', 'tackroom status --format json'],
  run({ all = false, format }, [stray]) {
    if (stray !== undefined) throw new CannotRun(`status takes no argument. Run it without "${stray}".`);
    const project = openProject();
    // A file that cannot be read has no row, and must not drop out in silence.
    for (const { path, kind, archived } of project.harness()) {
      const failure = (kind === 'spec' || kind === 'report') && !archived && project.document(path).failure;
      if (failure) process.stderr.write(`tackroom: ${printable(path)} ${failure}, so it is left out.\n`);
    }
    process.stdout.write(
      format === 'json' ? `${JSON.stringify(statusOf(project), null, 2)}\n` : statusText(project, all),
    );
    return exitIfWritten(0, process.stdout, process.stderr);
  },
});
