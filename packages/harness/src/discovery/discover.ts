import { CONFIG_FILE, type Kind } from '@tackroom/schemas/names';
import { hasPlaceholder } from '../fields/values.ts';
import { hideCode } from '../markdown/inline.ts';
import { Document } from '../project/document.ts';
import type { HarnessFile, Project } from '../project/project.ts';
import { openCodeInstructions } from './opencode.ts';
import { isSetAside } from './set-aside.ts';
import { importsOf } from './imports.ts';
import { byPath, folderOf, isWithin, leavesRoot, nameOf } from '@tackroom/repo/workspace/paths';
import { isArchivedSpec, isMarkdown, isSkipped, kindByPlace, mayBeHarness } from './kinds.ts';
import { cachedBy, oncePer } from '@tackroom/repo/memo';

const MAY_MATTER =
  /(?:\.(?:md|mdc|markdown|json|toml|claude|cursor|kiro|\w+rules[\w-]*)|\/(?:rules|commands|agents|steering))$/i;
const LINKED_CLIENT_FOLDER = /(?:^|\/)\.(?:claude|cursor|kiro)(?:\/(?:rules|commands|agents|steering))?$/;

const kindsByPlace = oncePer(({ workspace }: Project) => cachedBy((path) => kindByPlace(path, workspace)));

/** The part of a file's kind that can be told without listing the repository. */
export function placedKindOf(project: Project, path: string): Kind | undefined {
  return (
    project.givenKinds?.get(path) ??
    project.configuredKindOf(path) ??
    (mayBeHarness(path) ? kindsByPlace(project)(path) : undefined)
  );
}

/** The paths under which a client sees files, where one of its folders is a link. */
function throughLinkedFolders(project: Project, files: readonly string[]): string[] {
  return files
    .filter((path) => LINKED_CLIENT_FOLDER.test(path))
    .flatMap((link) => {
      const real = project.workspace.realPath(link);
      if (real === undefined || real === '.') return [];
      return files.filter((path) => isWithin(real, path)).map((path) => link + path.slice(real.length));
    });
}

/** The file that a harness path leads to. Git also lists a deleted file, which leads to none. */
export function locate(project: Project, path: string): string | undefined {
  const real = project.workspace.realPath(path);
  if (real !== undefined) return leavesRoot(real) ? path : real;
  const isBrokenLink = project.workspace.list(folderOf(path)).includes(nameOf(path));
  return isBrokenLink ? path : undefined;
}

/** The markdown that instructions pull in with `@path`, directly or not, and that has no kind of its own. */
export function importedBy(project: Project, instructions: readonly string[]): Set<string> {
  const imported = new Set<string>();
  const queue = [...instructions];
  for (const path of queue) {
    const document = placedKindOf(project, path)
      ? project.document(path)
      : new Document(project, path, project.workspace.read(path), { kind: 'instructions' });
    for (const { target } of importsOf(document)) {
      if (
        target === undefined ||
        !isMarkdown(target) ||
        imported.has(target) ||
        placedKindOf(project, target)
      )
        continue;
      imported.add(target);
      queue.push(target);
    }
  }
  return imported;
}

/** `docs/specs/templates/` may hold the specs of a feature called templates. A real template has blanks to fill. */
function isFilledContract({ workspace }: Project, path: string): boolean {
  const [, top, below = ''] = /^(.*?\bspecs\/)(.*\/)/i.exec(path) ?? [];
  if (
    top === undefined ||
    isSkipped(top) ||
    /\b(?:specs|node_modules)\//i.test(below) ||
    isSkipped(nameOf(path))
  )
    return false;
  const text = workspace.read(path).text ?? '';
  const hasBlanks = text
    .split('\n')
    .some(
      (line) =>
        hasPlaceholder(line.replace(/^\W*(?:[\w -]+:\W*\s)?(?=<|\.{3}|…)/, '')) ||
        /\{\{|^#+ \[/.test(hideCode(line)),
    );
  return /acceptance (?:evidence|criteria)/i.test(text) && !hasBlanks;
}

/** Every harness file of a project, once each, by path. */
export function discover(project: Project): HarnessFile[] {
  const { workspace } = project;
  const files = workspace.files();
  // Most of a large repository is source code, which one quick test rules out.
  const candidates = project.config.kinds ? files : files.filter((path) => MAY_MATTER.test(path));
  const otherRoots = candidates.filter((path) => path.endsWith(`/${CONFIG_FILE}`)).map(folderOf);
  const isLeftOut = (path: string) =>
    project.isIgnored(path) || otherRoots.some((root) => isWithin(root, path));

  const kinds = new Map<string, Kind>();
  for (const path of [...candidates, ...throughLinkedFolders(project, candidates)]) {
    const kind = placedKindOf(project, path);
    if (!kind || isLeftOut(path)) continue;
    if (isSkipped(path) && !project.configuredKindOf(path) && !isFilledContract(project, path)) continue;
    if (isSetAside(path, kind, workspace) && !project.configuredKindOf(path)) continue;
    const real = locate(project, path);
    if (real !== undefined && !isLeftOut(real)) kinds.set(real, placedKindOf(project, real) ?? kind);
  }

  for (const path of openCodeInstructions(workspace).filter(isMarkdown))
    if (!kinds.has(path) && !isLeftOut(path) && !isSkipped(path) && locate(project, path) === path)
      kinds.set(path, 'instructions');

  workspace.prefetch?.([...kinds.keys()]);
  const instructions = [...kinds].filter(([, kind]) => kind === 'instructions').map(([path]) => path);
  const imported = importedBy(project, instructions);
  const tracked = new Set(imported.size > 0 ? candidates : []);
  for (const path of imported) {
    if (tracked.has(path) && !isLeftOut(path) && !isSkipped(path)) kinds.set(path, 'instructions');
  }

  return [...kinds]
    .map(([path, kind]) => ({ path, kind, archived: kind === 'spec' && isArchivedSpec(path) }))
    .sort((a, b) => byPath(a.path, b.path));
}
