import { lint } from '@tackroom/linters/lint';
import { openProject } from '@tackroom/linters/open-project';
import { pathFromRoot } from '@tackroom/linters/workspace/root';
import { PRESETS } from '@tackroom/schemas/names';
import { defineCommand } from '../command.ts';
import { FORMAT_OPTION, printReport } from '../reporters/print.ts';

export default defineCommand({
  usage: 'lint [paths]',
  description: 'Checks the harness.',
  options: {
    preset: { choices: PRESETS, help: 'The rules to start from.' },
    format: FORMAT_OPTION,
    verbose: { help: 'Show every finding.' },
  },
  examples: ['tackroom lint'],
  async run({ preset, format, verbose }, given) {
    const project = openProject(given[0]);
    const paths =
      given.length > 0 ? given.map((path) => pathFromRoot(project.workspace.root, path)) : undefined;
    const result = lint(project, { paths, preset });
    await printReport(result, project.workspace, format, { unfolded: verbose });
    return result.findings.some(({ severity }) => severity === 'error') ? 1 : 0;
  },
});
