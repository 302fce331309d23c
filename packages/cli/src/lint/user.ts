import { realpathSync } from 'node:fs';
import { homedir } from 'node:os';
import { CLIENTS, userMemoryFolder } from '@tackroom/linters/clients/facts';
import { projectIn } from '@tackroom/linters/open-project';
import { mainWorktreeOf } from '@tackroom/linters/workspace/base';
import { diskWorkspace } from '@tackroom/linters/workspace/disk';
import type { Workspace } from '@tackroom/linters/workspace/workspace';
import type { Job } from './runs.ts';

const USER_FILES = ['.claude/settings.json', ...CLIENTS.flatMap((client) => client.userFiles?.flat() ?? [])];

/** The user's instructions speak of whichever project is open, so their paths and commands cannot be checked. */
const RULES_FOR_A_REPOSITORY = ['paths-exist', 'commands-exist', 'instructions-loaded', 'parity-fence'];

/** The home folder, which is looked into and never listed as a whole. */
export function homeWorkspace(): Workspace {
  return { ...diskWorkspace(realpathSync(homedir())), git: undefined, files: () => [] };
}

/** The user's own instructions and settings, and Claude Code's memory of this project. */
export function userJob(home: Workspace, { project, options }: Job): Job {
  const memory = userMemoryFolder(mainWorktreeOf(project.workspace));
  const inFolders = ['.claude/rules', memory].flatMap((folder) =>
    home.list(folder).map((name) => `${folder}/${name}`),
  );
  const files = [...USER_FILES, ...inFolders].filter((path) => home.typeOf(path) === 'file');
  const workspace = { ...home, files: () => files };
  const rules = {
    ...project.config.rules,
    ...Object.fromEntries(RULES_FOR_A_REPOSITORY.map((name) => [name, 'off' as const])),
  };
  const config = { preset: project.config.preset, rules };
  return { project: projectIn(workspace, { config, home: workspace }), options: { preset: options.preset } };
}
