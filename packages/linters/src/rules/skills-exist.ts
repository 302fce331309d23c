import { isVendored } from '@tackroom/harness/clients/vendored';
import { culpritOf } from '@tackroom/harness/history/departures';
import { goneSkillsOf } from '@tackroom/harness/references/gone-skills';
import { describesTheCode, GUIDANCE_KINDS } from '@tackroom/harness/references/guidance';
import { defineRule } from '../engine/rule.ts';

const SAYS = { 'AGENTS.md': 'Have the `cent-auditor` subagent check the sums, then run `/ship`.\n' };
const AUDITOR = {
  '.claude/agents/cent-auditor.md':
    '---\nname: cent-auditor\ndescription: Checks sums.\n---\n\nCheck the sums.\n',
};
const SHIP = 'Tag the release, and push the tag.\n';
const BEFORE = { ...SAYS, ...AUDITOR, '.claude/commands/ship.md': SHIP };

export const skillsExist = defineRule({
  name: 'skills-exist',
  summary: 'A skill, subagent or slash command that is still named, and was deleted or renamed.',
  description: `An agent that is told to call one that is gone skips the step, or makes up what it did.

A name is reported if git shows that its file left after the line was written, and nothing here has that name now. It
must be written as a call: \`/name\`, \`@name\`, beside the word "skill", "agent" or "command", or as a hyphenated name in code or bold.

Left alone: names that this repository never defined, which may be a plugin's or the user's own, the clients' built-in
commands, files that git now ignores, and what an installed skill names. \`--fix\` follows a command that was renamed.`,
  findsDrift: true,
  levels: { recommended: 'warning', doctrine: 'error' },
  kinds: GUIDANCE_KINDS,
  check({ document, report }) {
    if (!describesTheCode(document) || isVendored(document)) return;
    for (const { at, sort, name, departure, renamedTo } of goneSkillsOf(document)) {
      const deed = departure.renamedTo
        ? `renamed ${departure.path} to ${departure.renamedTo}.`
        : `deleted ${departure.path}. Name what does its job now, or take the step out.`;
      report({
        at,
        message: `There is no longer a ${sort} called ${name}.`,
        hint: `${culpritOf(departure)} ${deed}`,
        // Only a command surely takes its name from its file.
        fix: renamedTo
          ? {
              title: `Change it to ${renamedTo}`,
              edits: [{ ...at, text: renamedTo }],
              safe: sort === 'command' && departure.path.replace(name, renamedTo) === departure.renamedTo,
            }
          : undefined,
        isDrift: true,
        unlessIgnored: [departure.path],
      });
    }
  },
  examples: [
    {
      title: 'A subagent that was deleted, and a command that was renamed',
      history: [BEFORE, { ...SAYS, '.claude/commands/release.md': SHIP }],
      files: { ...SAYS, '.claude/commands/release.md': SHIP },
      findings: [{ text: 'cent-auditor' }, { text: 'ship' }],
      fixed: { 'AGENTS.md': 'Have the `cent-auditor` subagent check the sums, then run `/release`.\n' },
    },
    {
      title: 'A command that became a skill of the same name',
      history: [BEFORE, { ...SAYS, ...AUDITOR, '.claude/skills/ship/SKILL.md': SHIP }],
      files: { ...SAYS, ...AUDITOR, '.claude/skills/ship/SKILL.md': SHIP },
      findings: [],
    },
  ],
});
