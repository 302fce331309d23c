import { parseFast } from '../src/document/parse-fast.ts';
import { lint } from '../src/lint.ts';
import { Project } from '../src/project.ts';
import { memoryWorkspace } from '../src/workspace/listed.ts';

export function projectOf(files, config = {}, parse = parseFast) {
  return new Project({ workspace: memoryWorkspace(files), config, parse });
}

/** The findings of the rules whose names start with `prefix`. */
export function findingsIn(files, prefix = '', config = {}) {
  return lint(projectOf(files, config)).findings.filter(({ rule }) => rule.startsWith(prefix));
}
