import { loadConfig } from './config/load.ts';
import { parseFast } from './document/parse-fast.ts';
import { parseSkeleton } from './document/skeleton.ts';
import { Project, type ProjectOptions } from './project.ts';
import { diskWorkspace } from './workspace/disk.ts';
import { findRoot } from './workspace/root.ts';
import type { Workspace } from './workspace/workspace.ts';

export function projectIn(workspace: Workspace, options: Partial<ProjectOptions> = {}): Project {
  return new Project({
    workspace,
    parse: parseFast,
    parseSkeleton,
    ...options,
    config: options.config ?? loadConfig(workspace),
  });
}

/** The working copy of the repository that a file or folder lies in. */
export function openProject(path = '.', options: Partial<ProjectOptions> = {}): Project {
  return projectIn(diskWorkspace(findRoot(path)), options);
}
