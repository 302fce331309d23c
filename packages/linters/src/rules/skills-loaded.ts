import { claudeSettingsOf } from '@tackroom/harness/clients/configured';
import { skillListing } from '@tackroom/harness/clients/context';
import { CLAUDE, SKILL_LISTING_BUDGET } from '@tackroom/harness/clients/facts';
import { isClearlyOver } from '@tackroom/harness/clients/size';
import { frontMatterOf } from '@tackroom/harness/markdown/front-matter';
import type { Document } from '@tackroom/harness/project/document';
import type { Problem } from '@tackroom/harness/project/problem';
import type { Project } from '@tackroom/harness/project/project';
import { grouped } from '@tackroom/repo/text/words';
import { folderOf, foldersAbove, nameOf } from '@tackroom/repo/workspace/paths';
import { isOld } from '@tackroom/harness/history/age';
import { defineRule } from '../engine/rule.ts';

const IN_SKILLS_FOLDER = /^((?:.*\/)?\.(claude|agents|codex|cursor|gemini|github)\/skills)\/(.*)$/;
const BESIDE_SKILLS_FOLDER =
  /^((?:.*\/)?\.(?:claude|agents|codex|cursor|gemini))\/(?!(?:skills|commands|agents|rules|prompts)\/)([^/]+)\/SKILL\.md$/;
const PUT_AWAY = /(?:^|\/)[._]\w|archive|deprecated|disabled/i;

/** Whether the harness sends the agent to a file by name, so that it is read without being a skill. */
function isPointedTo({ project, path }: Document, name: string): boolean {
  return project
    .documents('instructions', 'skill', 'subagent')
    .some((other) => other.path !== path && other.text.includes(name));
}

type Misplacement = Pick<Problem, 'message' | 'hint' | 'group'>;

function besideSkillsFolder(document: Document): Misplacement | undefined {
  const { workspace } = document.project;
  const [, client, name] = BESIDE_SKILLS_FOLDER.exec(document.path) ?? [];
  if (client === undefined || name === undefined || PUT_AWAY.test(name)) return undefined;
  const [skills, folder] = [`${client}/skills`, folderOf(document.path)];
  const isInSkills =
    workspace.realPath(skills) === client ||
    workspace
      .list(skills)
      .some((each) => each === name || workspace.realPath(`${skills}/${each}`) === folder);
  // A plugin's manifest may name any folder for its skills.
  const isInPlugin = [folder, client, folderOf(client)].some((each) =>
    workspace.list(each).includes('.claude-plugin'),
  );
  if (isInSkills || isInPlugin || isPointedTo(document, `${nameOf(client)}/${name}`)) return undefined;
  return {
    message: `This skill is not found, because its folder is in ${client} and not in ${skills}.`,
    hint: `Move it to ${skills}/${name}/, or link to it from there.`,
    group: `beside ${skills}`,
  };
}

function misplaced(document: Document): Misplacement | undefined {
  const { workspace } = document.project;
  const [, skills, owner, inside] = IN_SKILLS_FOLDER.exec(document.path) ?? [];
  if (skills === undefined || inside === undefined) return besideSkillsFolder(document);
  if (!inside.includes('/')) {
    const name = inside.replace(/(?:\.skill)?\.\w+$/i, '');
    const { data } = frontMatterOf(document) ?? {};
    const isTwin = workspace.typeOf(`${skills}/${name}/SKILL.md`) !== undefined;
    if (isTwin || (inside === 'SKILL.md' && owner !== 'claude')) return undefined;
    if (!data?.description && (/^[A-Z_-]+$|^_/.test(name) || isPointedTo(document, inside))) return undefined;
    return {
      message: 'A file directly in the skills folder is not loaded as a skill.',
      hint: `Move it to ${skills}/${inside === 'SKILL.md' ? 'NAME' : name}/SKILL.md.`,
      group: `flat ${skills}`,
    };
  }
  if (nameOf(inside) !== 'SKILL.md')
    return {
      message: `Clients look for SKILL.md, so ${nameOf(inside)} is not loaded where letter case counts.`,
      hint: 'Rename it with `git mv`.',
      group: `case ${skills}`,
    };

  // The other clients search the folder to any depth.
  const folder = folderOf(document.path);
  if (folderOf(folder) === skills || (owner !== 'claude' && owner !== 'gemini')) return undefined;
  const isPartOfAnother = foldersAbove(folder).some(
    (above) =>
      above.startsWith(`${skills}/`) &&
      workspace.list(above).some((name) => /^(?:SKILL\.md|\.claude-plugin)$/.test(name)),
  );
  const isLinkedUp = workspace
    .list(skills)
    .some((name) => workspace.realPath(`${skills}/${name}`) === folder);
  if (isPartOfAnother || isLinkedUp || PUT_AWAY.test(folderOf(folderOf(inside)))) return undefined;
  return {
    message: `This skill is not found, because its folder is not directly in ${skills}.`,
    hint: `Move it to ${skills}/${nameOf(folder)}/, or link to it from there.`,
    group: `deep ${skills}`,
  };
}

/** The characters that the list of skills may take, as the project's settings leave it. */
function listingBudgetOf({ workspace }: Project): number {
  const { env, skillListingBudgetFraction: fraction } = claudeSettingsOf(workspace);
  const fixed = Number(Object(env).SLASH_COMMAND_TOOL_CHAR_BUDGET);
  return fixed || SKILL_LISTING_BUDGET * (typeof fraction === 'number' ? fraction * 100 : 1);
}

const SKILL = '---\nname: release\ndescription: Cuts a release, and writes its notes.\n---\n';

export const skillsLoaded = defineRule({
  name: 'skills-loaded',
  summary: 'A skill that no client finds, or more descriptions than Claude Code lists.',
  description: `A skill is a folder directly in the skills folder, holding \`SKILL.md\` in capitals. A flat file, a lower-case
name, a folder beside the skills folder and, for Claude Code and Gemini CLI, a folder one level deeper are passed over without a word.

Claude Code gives the list of skills and commands 1% of its context, which is 8,000 characters at 200,000 tokens, and drops
descriptions past that. A budget set in \`.claude/settings.json\` is respected. With none, under \`recommended\`, old
descriptions pass until they are over by a quarter.

Left alone: a plain note that the harness points to, a skill inside another skill or a plugin, and one put away in a folder
such as \`_archive\`.`,
  levels: { recommended: 'warning', doctrine: 'error' },
  kinds: ['skill'],
  check({ document, report }) {
    const problem = misplaced(document);
    if (problem) report({ at: document.lines.spanOf(1), ...problem });
  },
  checkProject({ project, strict, report }) {
    if (!project.workspace.typeOf('.claude')) return;
    const overrides = Object(claudeSettingsOf(project.workspace).skillOverrides);
    const entries = skillListing(project, CLAUDE).filter(
      ({ entry }) => (overrides[entry.split(':', 1).join('')] ?? 'on') === 'on',
    );
    const total = entries.reduce((sum, { entry }) => sum + entry.length, 0);
    const budget = listingBudgetOf(project);
    const [longest] = entries.toSorted((a, b) => b.entry.length - a.entry.length);
    const at =
      longest && total > budget && frontMatterOf(project.document(longest.path))?.spanOfKey('description');
    if (!at) return;
    const isRough = !strict && budget === SKILL_LISTING_BUDGET;
    if (isRough && !isClearlyOver(total, budget) && isOld(project.document(longest.path), at.start)) return;
    report(longest.path, {
      at,
      message: `The descriptions of ${entries.length} skills and commands take ${grouped(total)} characters. Claude Code drops some past about ${grouped(Math.round(budget))}, and this is the longest.`,
      hint: 'Shorten them, set disable-model-invocation on those that only people call, or raise skillListingBudgetFraction.',
    });
  },
  examples: [
    {
      title: 'A flat skill, and one in a grouping folder',
      files: { '.claude/skills/ops/release/SKILL.md': SKILL, '.claude/skills/release.md': SKILL },
      findings: [{ text: '---' }, { text: '---', path: '.claude/skills/release.md' }],
    },
    {
      title: "Descriptions past the listing's budget, here set low",
      files: {
        '.claude/skills/release/SKILL.md': SKILL,
        '.claude/settings.json': '{ "env": { "SLASH_COMMAND_TOOL_CHAR_BUDGET": "20" } }\n',
      },
      findings: [{ text: 'description: Cuts a release, and writes its notes.' }],
    },
    { title: 'A skill in its place', files: { '.claude/skills/release/SKILL.md': SKILL }, findings: [] },
  ],
});
