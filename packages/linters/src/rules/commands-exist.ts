import { culpritOf } from '@tackroom/harness/history/departures';
import { wasWrittenBefore } from '@tackroom/harness/history/written';
import { PACKAGE_MANAGERS, rivalOf } from '@tackroom/harness/manifests/lock-files';
import { filteredScriptOf, removedBinaryOf } from '@tackroom/harness/manifests/members';
import { isWrittenForThisProject } from '@tackroom/harness/references/own-guidance';
import {
  defines,
  isStillNamed,
  type Manifest,
  manifestFor,
  manifestsFor,
  offers,
  removalOf,
  TASK_FILES,
} from '@tackroom/harness/manifests/tasks';
import type { Document } from '@tackroom/harness/project/document';
import type { Problem } from '@tackroom/harness/project/problem';
import { contextAt, NOT_A_FACT } from '@tackroom/harness/prose/context';
import { foldedTextOf } from '@tackroom/harness/prose/typography';
import {
  commandBlockOf,
  type CommandMention,
  commandMentionsIn,
} from '@tackroom/harness/references/command-mentions';
import {
  describesTheCode,
  GUIDANCE_KINDS,
  isAboutThisRepository,
  isRules,
} from '@tackroom/harness/references/guidance';
import { isPlaceholder } from '@tackroom/harness/references/placeholders';
import type { Target } from '@tackroom/harness/shell/targets';
import { didYouMean } from '@tackroom/repo/text/nearest';
import { spanOf } from '@tackroom/repo/text/positions';
import { folderOf } from '@tackroom/repo/workspace/paths';
import { defineRule } from '../engine/rule.ts';

const STAND_IN =
  /^(?:(?:script|target|task|recipe|command|cmd|env|session)(?:[-_]?name)?|sure|it|the|a)$|[^\w:.-]|:$/i;
const USUAL_TARGET = /^(?:build|test|dev|start|lint|format|check|typecheck|clean|install)$/;
const INSTALLS = /^(?:install|i|ci|add|remove|sync|lock)$/;

/** Skills and shared rule packs give commands for any project. Most projects have `build` and `test`, so those alone show nothing. */
function isAboutThisProject(document: Document, mentions: readonly CommandMention[]): boolean {
  const { path, project } = document;
  if (isRules(document) && !/(?:^|\/)\.(?:cursor|kiro|windsurf|roo|clinerules)\//.test(path)) return true;
  const targets = mentions.flatMap((mention) => mention.targets);
  const known = targets.filter((target) => manifestFor(project, target)?.names.includes(target.name));
  const namesOf = (some: Target[]) => new Set(some.map(({ name }) => name)).size;
  const isAnchored = known.some(({ name }) => !USUAL_TARGET.test(name)) || isWrittenForThisProject(document);
  return isAnchored && targets.length > 0 && namesOf(known) * 2 >= namesOf(targets);
}

/** Whether a `cd` or a `git clone` before a command takes it out of this repository. */
function runsElsewhere({ text, project, path }: Document, from: number, { start }: CommandMention): boolean {
  const before = text.slice(Math.max(from, start - 2000), start);
  const folder = Array.from(before.matchAll(/\bcd +([^\s;&`]+)/g)).at(-1)?.[1];
  if (folder === undefined)
    return /\b(?:git clone|npx create-|(?:npm|pnpm|yarn) create|docker exec|ssh) /.test(before);
  return !['.', folderOf(path)].some((base) => project.workspace.typeOf(`${base}/${folder}`) === 'folder');
}

/** Whether a mention is a command that the document says to run here. */
function isMeant(document: Document, mention: CommandMention): boolean {
  const block = commandBlockOf(document, mention);
  return (
    !!block && !runsElsewhere(document, block.start, mention) && !contextAt(document, mention).has(NOT_A_FACT)
  );
}

/** "Run `npm run dev` or `composer dev`" leaves it to the reader to see which of them this project has. */
function isOneChoice({ text }: Document, { start, end }: CommandMention): boolean {
  return (
    /`,? or `$/.test(text.slice(Math.max(0, start - 8), start)) || /^`,? or `/.test(text.slice(end, end + 8))
  );
}

function missingTarget(
  document: Document,
  mention: CommandMention,
  folder: string,
  isOwn: boolean,
): Problem | undefined {
  const { project } = document;
  const offeredBy = (target: Target) => (manifest?: Manifest) =>
    manifest !== undefined && offers(manifest, target);
  const target = mention.targets.find((each) => !offeredBy(each)(manifestFor(project, each)));
  if (!target || STAND_IN.test(target.name) || isPlaceholder(target.name)) return undefined;
  if (target.folder !== folder && !project.workspace.typeOf(target.folder)) return undefined;
  const all = manifestsFor(project, target.tool);
  const nearest = manifestFor(project, target) ?? manifestFor(project, { ...target, folder: '.' });
  const asked = nearest ? [nearest] : all;
  const [manifest] = asked;
  if (!manifest || all.some(offeredBy(target)) || !isMeant(document, mention)) return undefined;

  const removal = removalOf(project, target);
  const wasTrue = removal !== undefined && wasWrittenBefore(document, mention.start, removal.commit);
  // Where a plugin or an include may define the name, only history can tell that it is gone.
  const isUnsure = !isOwn || asked.some((each) => defines(each, target));
  if (isUnsure && (!wasTrue || isStillNamed(project, target))) return undefined;
  if (!removal && isOneChoice(document, mention)) return undefined;
  const { noun } = TASK_FILES[target.tool];
  const cure = didYouMean(target.name, manifest.names).trim() || `Correct the command, or add the ${noun}.`;
  return {
    at: spanOf(mention),
    message: `There is no ${noun} "${target.name}" in ${manifest.path}${all.length > 1 ? ' or any other manifest' : ''}, so this command fails.`,
    hint: removal ? `${culpritOf(removal)} removed it. ${cure}` : cure,
    isDrift: removal !== undefined,
  };
}

function missingFilteredScript(
  document: Document,
  mention: CommandMention,
  folder: string,
  isOwn: boolean,
): Problem | undefined {
  const { project } = document;
  const target = filteredScriptOf(project.workspace, mention.words, folder);
  const manifest = target && manifestFor(project, target);
  if (!target || !manifest || defines(manifest, target)) return undefined;
  if (STAND_IN.test(target.name) || isPlaceholder(target.name) || !isMeant(document, mention))
    return undefined;
  // Yarn shares a script with a colon in its name among all packages. A program may be another package's.
  const isShared = mention.words[0] === 'yarn' && target.name.includes(':');
  const others = manifestsFor(project, target.tool);
  if (others.some((other) => (isShared ? offers(other, target) : other.suggests?.(target)))) return undefined;

  const lastSeen = removalOf(project, target);
  const removal = lastSeen?.path === manifest.path ? lastSeen : undefined;
  if (!isOwn && !(removal && wasWrittenBefore(document, mention.start, removal.commit))) return undefined;
  const cure = didYouMean(target.name, manifest.names).trim() || 'Correct the command, or add the script.';
  return {
    at: spanOf(mention),
    message: `There is no script "${target.name}" in ${manifest.path}, the package that this command picks.`,
    hint: removal ? `${culpritOf(removal)} removed it. ${cure}` : cure,
    isDrift: removal !== undefined,
  };
}

function missingBinary(document: Document, mention: CommandMention): Problem | undefined {
  const binary = removedBinaryOf(document.project.workspace, mention.words);
  if (!binary || !isMeant(document, mention)) return undefined;
  return {
    at: spanOf(mention),
    message: `No crate has the binary "${binary.name}", so this command fails.`,
    hint: `${culpritOf(binary.removal)} removed it. Correct the command, or take it out.`,
    isDrift: true,
  };
}

/** Reported once for a document: at the first install, or at the first call if it never names the right manager. */
function wrongManager(
  document: Document,
  mentions: readonly CommandMention[],
  folder: string,
): Problem | undefined {
  const calls = mentions.filter(
    ({ words }) =>
      PACKAGE_MANAGERS.includes(words[0] ?? '') &&
      !words.some((word) => /^(?:-g|--global|global)$/.test(word)),
  );
  const installs = calls.filter(({ words }) => INSTALLS.test(words[1] ?? ''));
  // Bun and uv also run what another manager installed.
  const runs = calls.filter(
    ({ words: [program, verb], targets }) =>
      program !== 'bun' && program !== 'uv' && (verb === 'run' || targets.length > 0),
  );
  // Running a script with the wrong manager mostly works, so it matters only where it sets the habit.
  const setsTheHabit = !/\/(?:rules|instructions)\//.test(document.path);
  for (const mention of [...installs, ...(setsTheHabit ? runs : [])]) {
    const [manager = ''] = mention.words;
    const rival = rivalOf(document.project.workspace, manager, folder);
    if (!rival || !isMeant(document, mention)) continue;
    const isInstall = installs.includes(mention);
    const namesRival = new RegExp(`\\b${rival.manager}\\b`, 'i');
    const offersBoth = calls.some(({ words }) => words[0] === rival.manager && INSTALLS.test(words[1] ?? ''));
    if (isInstall ? offersBoth : namesRival.test(document.text)) continue;
    return {
      at: spanOf(mention),
      message: `This says ${manager}, and ${rival.lockFile} shows that the project uses ${rival.manager}. An install with ${manager} ignores that lock file.`,
      hint: `Write ${rival.manager}, here and in the file's other commands.`,
    };
  }
  return undefined;
}

export const commandsExist = defineRule({
  name: 'commands-exist',
  summary:
    'A script, target or task that no manifest defines, or a package manager that the lock file contradicts.',
  description: `An agent that is told to run a missing script improvises another, or skips the step.

A command in a code span or a shell fence is looked up in every manifest of its runner: npm, pnpm, Yarn, Bun, make, just,
mise, Task, tox, nox, Poe, Gradle, Rake, Composer, Deno and cargo's aliases. Nothing is run. Where a plugin, a pattern or a
dependency may supply the name, it is reported only if history shows that the manifest lost it after the line was written.
A script behind a workspace filter is looked up in that package, and \`cargo run --bin\` is reported if the binary was removed.

Left alone: a command that is an example, optional or for another project, one that was never there and is offered as one
choice of several, and skills and shared rule packs that name neither a path of this project nor a script that is special to it.`,
  levels: { recommended: 'warning', doctrine: 'error' },
  kinds: GUIDANCE_KINDS,
  findsDrift: true,
  check({ document, report }) {
    if (!describesTheCode(document) || !isAboutThisRepository(document)) return;
    const folder = folderOf(document.path.replace(/(?<=^|\/)\.\w+\/.*/, '_'));
    const mentions = commandMentionsIn(foldedTextOf(document), folder);
    if (mentions.length === 0) return;
    const isOwn = isAboutThisProject(document, mentions);
    const problems = mentions.map(
      (mention) =>
        missingTarget(document, mention, folder, isOwn) ??
        missingFilteredScript(document, mention, folder, isOwn) ??
        missingBinary(document, mention),
    );
    if (isOwn && isRules(document)) problems.push(wrongManager(document, mentions, folder));
    for (const problem of problems) if (problem) report(problem);
  },
  examples: [
    {
      title: 'A script and a target that were removed',
      files: {
        'AGENTS.md': 'Run `npm run typecheck`, then:\n\n```sh\nmake e2e  # slow\n```\n',
        'package.json': '{ "scripts": { "types": "tsc" } }\n',
        Makefile: 'test:\n\tnode --test\n',
      },
      findings: [{ text: 'npm run typecheck' }, { text: 'make e2e' }],
    },
    {
      title: "A mise task that is not there, and a manager that is not the lock file's",
      files: {
        'AGENTS.md': 'Run `npm install`, then `mise run lint:all`.\n',
        'mise.toml': '[tasks.lint]\nrun = "eslint ."\n',
        'pnpm-lock.yaml': '',
      },
      findings: [{ text: 'npm install' }, { text: 'mise run lint:all' }],
    },
    {
      title: "A package's own script, a built-in verb and plain English",
      files: {
        'AGENTS.md':
          'Run `pnpm install`, and `pnpm storybook` in the web package. Just make sure that it builds.\n',
        'package.json': '{}\n',
        'web/package.json': '{ "scripts": { "storybook": "storybook dev" } }\n',
      },
      findings: [],
    },
  ],
});
