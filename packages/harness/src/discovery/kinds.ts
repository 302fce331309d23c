import type { BuiltInKind } from '@tackroom/schemas/names';
import { cachedBy, oncePer } from '@tackroom/repo/memo';
import { folderOf, foldersAbove, joinPath, nameOf } from '@tackroom/repo/workspace/paths';
import type { Workspace } from '@tackroom/repo/workspace/workspace';

/** The rules files without an ending hold markdown too. */
const MARKDOWN = /\.(?:md|mdc|markdown)$|(?:^|\/)\.(?:cursor|windsurf|cline|roo)rules(?:-[\w-]+)?$/i;
const PROMPT_IN_TOML = /(?:^|\/)(?:\.gemini\/commands|\.codex\/agents)\/.*\.toml$/;
/** `.claude/mcp.json` and `.claude/hooks.json` are here to be reported: no client reads them. */
const SETTINGS =
  /(?:^|\/)(?:\.claude\/(?:settings(?:\.local)?|mcp|(?:hooks\/)?hooks)|\.mcp|\.(?:cursor|vscode|roo|kiro\/settings)\/mcp|\.(?:codex|cursor)\/hooks|\.gemini\/settings)\.json$/;
const PLUGIN_HOOKS = /(?:^|\/)hooks\/hooks\.json$/;

/** Whether a path lies in the `skills` of a hidden folder, such as `.claude/skills/`, where installers put them. */
export const isInHiddenSkills = (path: string) => /(?:^|\/)\.[\w-]+\/skills\//.test(path);

export function isMarkdown(path: string): boolean {
  return MARKDOWN.test(path);
}

export function mayBeHarness(path: string): boolean {
  return MARKDOWN.test(path) || SETTINGS.test(path) || PLUGIN_HOOKS.test(path) || PROMPT_IN_TOML.test(path);
}

type Places = readonly (readonly [BuiltInKind, RegExp])[];

/** Where agent clients look. Clients match these names exactly, so a page called `agents.md` is not one. */
const CLIENT_NAMES: Places = [
  ['instructions', /(?:^|\/)(?:AGENTS(?:\.override|\.local)?|CLAUDE(?:\.local)?|GEMINI)\.md$|^AGENT\.md$/],
  ['skill', /(?:^|\/)SKILL\.md$/],
  ['domain', /(?:^|\/)DOMAIN\.md$/],
  ['memory', /(?:^|\/)MEMORY\.md$/],
];

/** The same, with places under a name that starts with a dot. Only a path that has such a name is held to these. */
const CLIENT_PLACES: Places = [
  ...CLIENT_NAMES,
  ['settings', SETTINGS],
  // Commands, which some clients call workflows or prompts.
  ['skill', /(?:^|\/)\.(?:claude|cursor|gemini|roo|junie|agents|opencode)\/commands\//],
  [
    'skill',
    /(?:^|\/)\.(?:opencode\/command|(?:windsurf|devin|cline|clinerules)\/workflows|codex\/prompts)\//,
  ],
  ['skill', /(?:^|\/)\.github\/prompts\/.*\.prompt\.md$/],
  // Skills under a name that no client finds, which a rule then reports.
  [
    'skill',
    /(?:^|\/)\.(?:claude|agents|codex|cursor|gemini|github)\/skills\/(?:[^/]+\/[Ss](?:kill|KILL)\.(?:md|MD)|[^/]+)$/,
  ],
  [
    'subagent',
    /(?:^|\/)\.(?:(?:claude|cursor|gemini|codex|github|kiro|junie|opencode)\/agents|opencode\/agent|github\/chatmodes)\//,
  ],
  [
    'instructions',
    /(?:^|\/)\.(?:(?:claude|cursor|windsurf|devin|cline|junie|roo)\/rules|roo\/rules-[\w-]+|kiro\/steering|clinerules)\//,
  ],
  ['instructions', /(?:^|\/)\.github\/(?:copilot-instructions\.md|instructions\/.*\.md)$/],
  [
    'instructions',
    /(?:^|\/)(?:\.\w+rules(?:-[\w-]+)?|\.junie\/(?:guidelines|playbook)\.md|\.specify\/memory\/constitution\.md)$/,
  ],
];

const PLUGIN_PART = /^(?:(.*)\/)?(?:(commands|agents)\/.*\.md|hooks\/hooks\.json)$/;

/** The folder of the Claude Code plugin whose command, subagent or hooks a file is. */
export function pluginOf(path: string, workspace: Workspace): string | undefined {
  const part = PLUGIN_PART.exec(path);
  const folder = part?.[1] ?? '.';
  return part && workspace.typeOf(joinPath(folder, '.claude-plugin/plugin.json')) ? folder : undefined;
}

function kindInPlugin(path: string, workspace: Workspace): BuiltInKind | undefined {
  if (pluginOf(path, workspace) === undefined) return undefined;
  const part = PLUGIN_PART.exec(path)?.[2];
  return part === 'commands' ? 'skill' : part === 'agents' ? 'subagent' : 'settings';
}

const MAY_BE_IN_A_SKILL = /(?:^|\/)(?:skills?\/[^/]+|references?)\//;

/** The folder of the skill that a file is part of. A skill at the root has only its `references`. */
export function skillFolderOf(path: string, workspace: Workspace): string | undefined {
  if (!MAY_BE_IN_A_SKILL.test(path)) return undefined;
  return foldersAbove(path).find(
    (folder) =>
      (folder !== '.' || path.startsWith('reference')) && workspace.list(folder).includes('SKILL.md'),
  );
}

/** What a skill hands out or is tested with. It says nothing about this repository. */
const SKILL_SAMPLES = /(?:^|\/)(?:assets|examples?|samples?|evals?|tests?)\//i;

const RECORD_PLACES: Places = [
  ['doctrine', /(?:^|\/)doctrine\//i],
  ['spec', /(?:^|\/)(?:specs\/|openspec\/changes\/[^/]+\/)/i],
  ['report', /(?:^|\/)(?:packets|evidence|handoffs)\//i],
  ['report', /(?:(?:^|\/)(?:evidence|handoff)|evidence[-_ ](?:packet|pack|ledger)s?(?:[-_ ][^/]*)?)\.md$/i],
  ['log', /(?:^|\/)(?:qa[-_]log[^/]*\.md$|babysit[-_]log\.md$|[^/]*digests\/)/i],
  ['proposal', /(?:^|\/)(?:proposals\/|evolve-proposals-[^/]*\.md$)/i],
  ['round', /(?:^|\/)rounds\//i],
];

const LESSONS = /lessons[^/]*$|(?:^|\/)\.learnings\//i;
// A spec, packet or command about lessons is not a lessons file.
const NAMED_AFTER_ITS_SUBJECT =
  /(?:^|\/)(?:specs|packets|handoffs|doctrine|openspec|\.claude\/(?:commands|agents))\//i;
const FOLDER_GUIDE = /^(?:readme|_?index|changelog|contributing|license)\.md$/i;
const SKILL_MATERIAL = /(?:^|\/)skills\/[^/]+\//;

/** The kind that a path's place gives it. Files that instructions import are found by `discover`. */
export function kindByPlace(path: string, workspace: Workspace): BuiltInKind | undefined {
  if (!mayBeHarness(path)) return undefined;
  const isGuide = FOLDER_GUIDE.test(nameOf(path));
  const places = path.startsWith('.') || path.includes('/.') ? CLIENT_PLACES : CLIENT_NAMES;
  const client = places.find(([, place]) => place.test(path))?.[0];
  const skill = isMarkdown(path) && nameOf(path) !== 'SKILL.md' ? skillFolderOf(path, workspace) : undefined;
  if (skill !== undefined && !LESSONS.test(nameOf(path)) && !isMemoryStore(folderOf(path), workspace))
    return isGuide || SKILL_SAMPLES.test(path.slice(skill.length)) ? undefined : 'skill-page';
  if (client && !(isGuide && client !== 'instructions')) {
    return client === 'instructions' && LESSONS.test(path) ? 'lessons' : client;
  }
  if (isGuide) return /(?:^|\/)doctrine\//i.test(path) ? 'doctrine' : undefined;
  const inPlugin = kindInPlugin(path, workspace);
  if (inPlugin || !isMarkdown(path)) return inPlugin;
  if (isMemoryStore(folderOf(path), workspace)) return 'memory';
  if ((LESSONS.test(path) || lessonsFileBeside(path, workspace)) && !NAMED_AFTER_ITS_SUBJECT.test(path))
    return 'lessons';
  if (SKILL_MATERIAL.test(path)) return undefined;
  const record = RECORD_PLACES.find(([, place]) => place.test(path))?.[0];
  return (
    record ?? (IN_PLANS.test(path) && isPlan(path, workspace.read(path).text ?? '') ? 'spec' : undefined)
  );
}

const IN_PLANS = /(?:^|\/)plans\/(?:archived?\/)?[^/]+$/;

/** A plan is made of steps to tick, with `Run:` and `Expected:` lines. */
export function isPlan(path: string, text: string): boolean {
  const hasSteps =
    path.includes('superpowers/plans/') ||
    (text.includes('Expected') && /^[ \t*_-]*Run[*_]*:/m.test(text) && /\bExpected[*_]*:/.test(text));
  return hasSteps && /^[ \t]*[-*+] \[[ xX]\]/m.test(text);
}

/** Whether a lessons file lies where a client loads it as a rule. */
export function isAmongRules(path: string): boolean {
  return CLIENT_PLACES.some(([kind, place]) => kind === 'instructions' && place.test(path));
}

/** A lesson may have a file of its own, in a folder named like the lessons file beside it. A course's `lessons/` has none. */
export function lessonsFileBeside(path: string, workspace: Workspace): string | undefined {
  const file = `${folderOf(path)}.md`;
  return LESSONS.test(file) && workspace.typeOf(file) === 'file' ? file : undefined;
}

const memoryStoresOf = oncePer((workspace: Workspace) =>
  cachedBy((folder) => {
    const index = joinPath(folder, 'MEMORY.md');
    if (!workspace.list(folder).includes('MEMORY.md')) return false;
    if (/memor(?:y|ies)/i.test(folder === '.' ? nameOf(workspace.root) : folder))
      return folder !== '.' || workspace.git?.top !== workspace.root || !workspace.typeOf('README.md');
    const holdsOtherDocs =
      (folder === '.' && workspace.git !== undefined) || /(?:^|\/)(?:docs?|\.claude)$/i.test(folder);
    return !holdsOtherDocs && /^[-*] \[[^\]\n]*\]\([^/)\n]*\.md\)/m.test(workspace.read(index).text ?? '');
  }),
);

/** Whether the files beside a folder's `MEMORY.md` are its facts. At the root or among other docs, they are not. */
export function isMemoryStore(folder: string, workspace: Workspace): boolean {
  return memoryStoresOf(workspace)(folder);
}

const NOT_THE_HARNESS =
  /(?:^|\/)(?:node_modules|bower_components|vendor|third[-_]party|\.?venv|site-packages|\.tackroom|\.claude\/worktrees|\.worktrees|(?:[\w.]+[-_])?_{0,2}fixtures?_{0,2}|test[-_]?data|__snapshots__|__mocks__|expected|golden|[._]?templates?)\//i;
const TEMPLATE_FILE = /(?:^|[/_.-])template\.md$/i;
const A_SKILLS_OWN_FOLDER = /(?<=skills\/)[^/]+\/(?=SKILL\.md$)/;
const A_SPECS_OWN_NAME = /(?<=(?:specs|packets)\/)[^/]+[_-]template\.md$/i;

/** Dependencies, worktrees, fixtures and templates: they look like a harness, and steer no agent here. */
export function isSkipped(path: string): boolean {
  if (NOT_THE_HARNESS.test(path.replace(A_SKILLS_OWN_FOLDER, ''))) return true;
  // `specs/email-template.md` is a spec; `specs/spec-template.md` is not.
  return (
    TEMPLATE_FILE.test(path) &&
    (!A_SPECS_OWN_NAME.test(path) || /\/(?:spec|packet|feature|\d+)[_-]template/i.test(path))
  );
}

export function isArchivedSpec(path: string): boolean {
  return /(?:^|\/)[._]?archived?\//i.test(path);
}
