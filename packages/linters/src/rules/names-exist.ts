import { isVendored } from '@tackroom/harness/clients/vendored';
import { culpritOf } from '@tackroom/harness/history/departures';
import { isLongAgo } from '@tackroom/harness/history/written';
import type { DeadName } from '@tackroom/harness/names/dead-names';
import { isTestCode } from '@tackroom/harness/names/source';
import { staleNamesOf } from '@tackroom/harness/names/stale-names';
import { type UnknownName, unknownNamesOf } from '@tackroom/harness/names/unknown-names';
import { describesTheCode, GUIDANCE_KINDS } from '@tackroom/harness/references/guidance';
import { isInAStyleSample, isMainInstructions } from '@tackroom/harness/references/own-guidance';
import type { Document } from '@tackroom/harness/project/document';
import { groupBy } from '@tackroom/repo/lists';
import { spanOf } from '@tackroom/repo/text/positions';
import { defineRule } from '../engine/rule.ts';

function wordsFor({ name, sign, other }: UnknownName) {
  const otherwise = 'Correct the name, or take the mention out.';
  if (sign === 'file')
    return { message: `${other} has no ${name}, and nor has any other file of code.`, hint: otherwise };
  if (sign === 'slip') return { message: `No file of code has ${name}.`, hint: `Did you mean ${other}?` };
  if (sign === 'relative')
    return { message: `No file of code has ${name}.`, hint: `The code has ${other}. ${otherwise}` };
  return {
    message: `The class ${other} has no ${name.slice(other.length + 1)}, and inherits nothing.`,
    hint: otherwise,
  };
}

/** Whether a name left long ago, and its document most likely has it as an illustration or from some other code. */
function hasStoppedMattering(document: Document, { mention, removal }: DeadName, isAlone: boolean): boolean {
  if (isMainInstructions(document) || !isLongAgo(document, removal.commit)) return false;
  if (isInAStyleSample(document, mention.start)) return true;
  // A test's helper, or a framework's hook that the code once had, shares its name with what a skill teaches.
  return (
    removal.sort === 'function' &&
    (isTestCode(removal.path) || (isAlone && !!document.kind?.startsWith('skill')))
  );
}

const BEFORE = {
  'AGENTS.md': 'Round with `roundCents()`, and log with `AuditTrail`.\n',
  'src/money.ts': 'export function roundCents(sum) {\n  return Math.round(sum);\n}\n',
  'src/audit.ts': 'export class AuditTrail {\n}\n',
};

export const namesExist = defineRule({
  name: 'names-exist',
  summary: 'A function, type, field, constant or environment variable that the code no longer has.',
  description: `An agent that is told to use a dead name searches for it, guesses, or writes it again.

A name is reported if the code declared it when the document took it up, and no file but prose and comments has it now.
\`Owner.member\` is also reported if the member left a class that inherits nothing. The finding names the commit, and the
new name where the diff shows one. \`--fix\` follows a rename that the diff leaves no doubt of.

A name that history does not know is reported if the code has one that differs by a slip: letter case, a plural, or a word
too many. So is one that is given with its source file, or imported from it. In instructions, it is enough that a function or
type here starts the same, or that the name is called on a class that lacks it.

Any other may be a library's. Also left alone: a sample's own names, made-up names and those beside them, a name that the
sentence bans or calls gone or an example, guides to other code, skills that a tool installed, and a name that only a cache, an ignored
folder or an installed tool had. A memory note is reported only for a rename, and a dated section of memory or of a skill's
reference page never. Under \`recommended\`, a rule's or skill's sample of source code is reported only for ten commits after the name left.
So is a function that only tests had, and one that is the only dead name in a skill.
Outside git the rule finds nothing.`,
  findsDrift: true,
  levels: { recommended: 'warning', doctrine: 'error' },
  kinds: GUIDANCE_KINDS,
  check({ document, report, strict }) {
    if (!describesTheCode(document) || isVendored(document)) return;
    const stale = staleNamesOf(document);
    const reported = new Set(stale.map(({ mention }) => mention.start));
    for (const unknown of unknownNamesOf(document)) {
      if (reported.size < reported.add(unknown.at.start).size)
        report({ at: spanOf(unknown.at), ...wordsFor(unknown) });
    }
    const isAlone = new Set(stale.map(({ mention }) => mention.name)).size === 1;
    const shown = strict ? stale : stale.filter((each) => !hasStoppedMattering(document, each, isAlone));
    const byLine = groupBy(shown, ({ mention }) => `${document.lines.lineAt(mention.start)} ${mention.key}`);
    for (const onOneLine of byLine.values()) {
      const { mention, removal } = onOneLine[0]!;
      const { sort, path, movedTo, renamedTo } = removal;
      const at = spanOf(mention);
      const deed = renamedTo
        ? `renamed it to ${renamedTo} in ${path}.`
        : movedTo
          ? `moved it from ${path} to ${movedTo}.`
          : `removed it from ${path}. Name what does its job now, or take the mention out.`;
      report({
        at,
        message: `The code no longer has the ${sort} ${mention.key}.`,
        hint: `${culpritOf(removal)} ${deed}`,
        isDrift: true,
        fix: renamedTo
          ? {
              title: `Change it to ${renamedTo}`,
              edits: onOneLine.map((each) => ({ ...spanOf(each.mention), text: renamedTo })),
              safe: onOneLine.every((each) => each.removal.isCertain),
            }
          : undefined,
      });
    }
  },
  examples: [
    {
      title: 'A function that was renamed, and a class that was removed',
      history: [BEFORE],
      files: {
        'AGENTS.md': BEFORE['AGENTS.md'],
        'src/money.ts':
          'export function toCents(sum) {\n  return Math.round(sum);\n}\n// AuditTrail is gone.\n',
      },
      findings: [{ text: 'roundCents' }, { text: 'AuditTrail' }],
      fixed: { 'AGENTS.md': 'Round with `toCents()`, and log with `AuditTrail`.\n' },
    },
    {
      title: "A name that is said to be gone, and a library's",
      history: [BEFORE],
      files: {
        'AGENTS.md': 'The former `AuditTrail` logged too much. Keep state in `useReducer`.\n',
        'src/money.ts': BEFORE['src/money.ts'],
      },
      findings: [],
    },
  ],
});
