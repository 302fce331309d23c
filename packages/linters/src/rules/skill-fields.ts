import { CLAUDE, CLIENTS, CODEX, GEMINI, SKILL_LIMITS } from '@tackroom/harness/clients/facts';
import { clientsInUse, isBelow } from '@tackroom/harness/clients/in-use';
import * as onDemand from '@tackroom/harness/config/on-demand.cjs';
import { misplacedFrontMatter } from '@tackroom/harness/clients/misplaced-front-matter';
import { isVendored } from '@tackroom/harness/clients/vendored';
import { isOld } from '@tackroom/harness/history/age';
import { isInHiddenSkills, pluginOf } from '@tackroom/harness/discovery/kinds';
import type { Document } from '@tackroom/harness/project/document';
import { type FrontMatter, frontMatterOf } from '@tackroom/harness/markdown/front-matter';
import { defineRule } from '../engine/rule.ts';
import { type Problem } from '@tackroom/harness/project/problem';
import { excerpt } from '@tackroom/harness/markdown/inline';
import { folderOf, nameOf } from '@tackroom/repo/workspace/paths';

const PORTABLE_NAME = /^[\p{Ll}\p{Lo}\d]+(?:-[\p{Ll}\p{Lo}\d]+)*$/u;
const PORTABLE = 'the portable skill format';

const MATERIAL = /\/agents\/(?:.*\/)?_?(?:examples|checklists|references?|resources|docs|shared)\//;
const SUBAGENT_KEY = /^(?:name|description|tools|model)$/i;

const isBlank = (value: unknown) =>
  value === undefined || value === null || (typeof value === 'string' && value.trim() === '');

const firstLineOf = ({ lines }: Document) => lines.spanOf(1);

function subagentProblems(
  document: Document,
  front: FrontMatter | undefined,
  client: string,
  strict: boolean,
): Problem[] {
  if (!front || !Object.keys(front.data).some((key) => SUBAGENT_KEY.test(key))) {
    if (MATERIAL.test(document.path) || /^(?:[A-Z_-]+|_.*)\.md$/.test(nameOf(document.path))) return [];
    // It may be a note that the subagents share, above all in a folder of its own.
    if (!strict && nameOf(folderOf(document.path)) !== 'agents' && isOld(document)) return [];
    const message = `This file has no ${front ? 'name or description' : 'front matter'}, so ${client} does not load it as a subagent.`;
    return [
      {
        at: firstLineOf(document),
        message,
        hint: 'Add a name and a description, or move the file.',
        mild: true,
      },
    ];
  }
  const problems: Problem[] = ['name', 'description']
    .filter((key) => isBlank(front.data[key]))
    .map((key) => ({
      at: front.spanOfKey(key),
      message: `This subagent has no ${key}, so ${client} skips it without a word.`,
      hint: `Add "${key}:" to the front matter, in lower case.`,
    }));
  const { name } = front.data;
  if (typeof name === 'string' && name.includes(':')) {
    const message = `${client} skips a subagent whose name has a colon, as "${excerpt(name)}" does.`;
    problems.push({ at: front.spanOfKey('name'), message, hint: 'Use lower-case letters and hyphens.' });
  }
  if (client === CLAUDE.name && front.strictError && document.text.slice(0, front.end).includes('\r\n'))
    problems.push({
      at: document.lines.spanOf(document.lines.lineAt(front.strictError.at.start)),
      message:
        'This value is not valid YAML. Claude Code repairs it only in a file with LF line ends, so it skips this subagent.',
      hint: 'Put the value in quotes.',
      mild: true,
    });
  return problems;
}

function nameProblem({ path }: Document, name: unknown): Pick<Problem, 'message' | 'hint'> | undefined {
  const folder = nameOf(folderOf(path));
  const hint = PORTABLE_NAME.test(folder)
    ? `Write "name: ${folder}".`
    : 'Give the skill and its folder one name, in lower case with hyphens.';
  if (isBlank(name)) return { message: `This skill has no name, which ${PORTABLE} requires.`, hint };
  const text = String(name);
  if (text.length > SKILL_LIMITS.name || !PORTABLE_NAME.test(text)) {
    return {
      message: `The name "${excerpt(text)}" is not what ${PORTABLE} allows: up to ${SKILL_LIMITS.name} lower-case letters, digits and single hyphens.`,
      hint,
    };
  }
  if (folder === '.' || text === folder) return undefined;
  return {
    message: `The name "${text}" is not its folder's, "${folder}", as ${PORTABLE} requires.`,
    hint: 'Rename one to match the other.',
  };
}

/** The name's fault, if a client that is in use here drops the skill for it. */
function droppedForName(document: Document, name: unknown): Pick<Problem, 'message' | 'hint'> | undefined {
  const { path, project } = document;
  const folder = nameOf(folderOf(path));
  const client = clientsInUse(project.workspace).find(
    ({ skillName, skillFolders }) =>
      (isBlank(name) ? skillName : skillName === 'as-folder' && name !== folder) &&
      skillFolders?.some((each) => path.startsWith(`${each}/`)),
  );
  const fault = isBlank(name) ? 'has no name' : "has a name that is not its folder's";
  return (
    client && {
      message: `This skill ${fault}, so ${client.name} drops it.`,
      hint: `Write "name: ${folder}".`,
    }
  );
}

/** Clients mend a value that strict YAML rejects. `argument-hint: [a] [b]` is even documented. */
function strictProblem({ lines }: Document, { strictError }: FrontMatter): Problem[] {
  const line = strictError && lines.lineAt(strictError.at.start);
  if (!line || lines.textOf(line).startsWith('argument-hint')) return [];
  const message =
    'This value is not valid YAML. Claude Code and Codex load the skill all the same, and strict installers drop it.';
  return [{ at: lines.spanOf(line), message, hint: 'Put the value in quotes.', mild: true }];
}

/** Clients and installers look in a `skills` folder, in a client's own, at the root and one folder down. */
const WHERE_SKILLS_ARE_READ = /(?:^|\/)(?:skills|plugins|\.(?!skills\/)[\w-]+)\/|^(?:[^/]+\/)?[^/]+$/;

function skillProblems(document: Document, front: FrontMatter | undefined, strict: boolean): Problem[] {
  const isForCodex = CODEX.skillFolders.some((folder) => isBelow(folder, document.path));
  // A skill outside the clients' folders is there to be installed, by any tool.
  const isPortable = strict || !isInHiddenSkills(document.path);
  const needs = isForCodex ? 'so Codex does not load it' : `which ${PORTABLE} requires`;
  if (!front) {
    // Elsewhere, it is some program's own file.
    if (!strict && !WHERE_SKILLS_ARE_READ.test(document.path)) return [];
    // Outside the folders that clients read, one that has long done without is read by its path, or feeds a generator.
    const isAClients = CLIENTS.some(({ skillFolders }) =>
      skillFolders?.some((each) => isBelow(each, document.path)),
    );
    if (!strict && !isAClients && isOld(document)) return [];
    const message = `This skill has no front matter with a name and a description, ${needs}.`;
    return [
      {
        at: firstLineOf(document),
        message,
        hint: 'Add both, between two lines of three dashes.',
        mild: !isForCodex,
        group: `no front matter in ${folderOf(folderOf(document.path))}`,
      },
    ];
  }
  const { name, description } = front.data;
  const problems = isPortable ? strictProblem(document, front) : [];
  const misnamed = droppedForName(document, name) ?? (strict ? nameProblem(document, name) : undefined);
  if (misnamed) problems.push({ at: front.spanOfKey('name'), ...misnamed, mild: true });
  if (isBlank(description) || typeof description === 'object') {
    problems.push({
      at: front.spanOfKey('description'),
      message: `This skill has no description${isBlank(description) ? '' : ' that is text'}, ${needs}.`,
      hint: isBlank(description) ? 'Say what it does and when to use it.' : 'Put the value in quotes.',
      mild: !isForCodex,
    });
  }
  for (const key of ['description', 'compatibility'] as const) {
    const value = front.data[key];
    const length =
      typeof value === 'string' && value.length > SKILL_LIMITS[key] ? Array.from(value.trim()).length : 0;
    const isHeldToFormat = isPortable || isForCodex;
    const limit = isHeldToFormat ? SKILL_LIMITS[key] : SKILL_LIMITS.listing;
    if (length <= limit || (!strict && isVendored(document))) continue;
    const message = `The ${key} has ${length} characters, and ${isHeldToFormat ? `${PORTABLE} allows` : 'Claude Code lists only'} ${limit}.`;
    problems.push({ at: front.spanOfKey(key), message, hint: 'Move the detail into the body.', mild: true });
  }
  return problems;
}

/** A command of Gemini's, or a subagent of Codex's. */
function tomlProblems(document: Document): Problem[] {
  const { data, error } = onDemand.toml().readToml(document.text);
  const at = document.lines.spanOf(error?.line ?? 1);
  if (error)
    return [
      {
        at,
        message: `This is not valid TOML, so its client skips it: ${error.message}.`,
        hint: 'Mend the syntax here.',
      },
    ];
  return document.kind === 'skill' && typeof data.prompt !== 'string'
    ? [{ at, message: 'This command has no prompt, so Gemini CLI skips it.', hint: 'Add prompt = "…".' }]
    : [];
}

/** The client whose demands a file's header is held to. What the others ask of a command or subagent is not known. */
function readerOf(path: string): string | undefined {
  if (isBelow(GEMINI.subagentFolder, path)) return GEMINI.name;
  return nameOf(path) === 'SKILL.md' || !/(?:^|\/)\.(?!claude\/)\w+\//.test(path) ? CLAUDE.name : undefined;
}

export const skillFields = defineRule({
  name: 'skill-fields',
  summary: 'Front matter that stops a skill or subagent from loading.',
  description: `Clients say nothing when they skip a subagent, or load a skill without the description by which a model
would choose it. That is an error. A name that is missing or is not its folder's is a warning where a client in use drops
the skill for it. Under \`doctrine\`, all that the portable skill format forbids is a warning.

Unknown keys and tool names pass, since each client adds its own. A command in \`.claude/commands\` needs no front matter.
Under \`recommended\`, nor does a \`SKILL.md\` where no client or installer looks, and a vendored skill's description may be long.`,
  levels: { recommended: 'error', doctrine: 'error' },
  kinds: ['skill', 'subagent'],
  standalone: true,
  check({ document, strict, report }) {
    const { path, kind } = document;
    if (path.endsWith('.toml')) return tomlProblems(document).forEach(report);
    const client = readerOf(path);
    if (client === undefined) return;
    // A plugin's subagent loads under its file's name, whatever its header holds.
    const isNamedSubagent = kind === 'subagent' && pluginOf(path, document.project.workspace) === undefined;
    const effect = isNamedSubagent ? `${client} skips this subagent` : 'a client sees none of its fields';
    const front = frontMatterOf(document);
    const unread = front?.error
      ? {
          at: front.error.at,
          message: `The front matter is not valid YAML, so ${effect}: ${front.error.message}.`,
          hint: 'Mend the YAML. Quote a value that holds punctuation.',
        }
      : !front && misplacedFrontMatter(document, effect);
    if (unread) report({ ...unread, mild: kind === 'subagent' && !isNamedSubagent });
    else if (isNamedSubagent) subagentProblems(document, front, client, strict).forEach(report);
    else if (nameOf(path) === 'SKILL.md' || !/(?:^|\/)(?:commands|agents|\.claude\/skills)\//.test(path))
      skillProblems(document, front, strict).forEach(report);
  },
  examples: [
    {
      title: 'A subagent with no description',
      files: { '.claude/agents/critic.md': '---\nname: critic\n---\n\nReview the diff.\n' },
      findings: [{ text: '---' }],
    },
    {
      title: 'A title above the front matter',
      files: {
        'skills/release/SKILL.md': '# Release\n\n---\nname: release\ndescription: Cuts a release.\n---\n',
      },
      findings: [{ text: '---' }],
    },
    {
      title: "A name that is not the folder's",
      preset: 'doctrine',
      files: { 'skills/release/SKILL.md': '---\nname: ship\ndescription: Cuts a release.\n---\n' },
      findings: [{ text: 'name: ship', severity: 'warning' }],
    },
    {
      title: "Claude Code's own keys",
      files: {
        '.claude/skills/release/SKILL.md': `---
name: release
description: Cuts a release.
disable-model-invocation: true
argument-hint: [version] [channel]
---
`,
      },
      findings: [],
    },
  ],
});
