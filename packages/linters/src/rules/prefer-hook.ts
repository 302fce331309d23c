import { isVendored } from '@tackroom/harness/clients/vendored';
import { blockAt } from '@tackroom/harness/markdown/outline';
import { contextAt, type Flags } from '@tackroom/harness/prose/context';
import { firmOrderIn } from '@tackroom/harness/prose/orders';
import { foldedTextOf } from '@tackroom/harness/prose/typography';
import { isA, isMark } from '@tackroom/harness/prose/words';
import { oncePer } from '@tackroom/repo/memo';
import type { Project } from '@tackroom/harness/project/project';
import { INSTRUCTION_KINDS } from '@tackroom/harness/instructions/instruction-rules';
import { defineRule } from '../engine/rule.ts';
import { readsAsCommand } from '@tackroom/harness/shell/runners';
import { asCode, oneLine } from '@tackroom/harness/markdown/inline';
import { ruleWordsOf } from '@tackroom/harness/instructions/units';
import { matchesAt } from '@tackroom/repo/text/patterns';

const ORDER =
  /\b(always|must|never|must not|do not|don't)[*_\s]{1,8}(run|execute|use)[*_:\s]{1,8}(?:`([^`]{1,200})`|([\w./:-]{0,40}[\w/](?: (?!(?:before|after|on|in|at|and|or|to|first|here|directly|when|if|unless|without)\b)[\w./:-]{0,40}[\w/]){0,5}))/iy;
const ROUTINE =
  /^(?:the |all )?(?:[\w-]+ )?(?:tests|test suite|lint(?:er|ers|ing)?|formatter|type ?check(?:er|s)?|build|gate)$/i;
const HOOK_FILES =
  `.claude/settings.json .codex/hooks.json .cursor/hooks.json .gemini/settings.json .pre-commit-config.yaml
  lefthook.yml .husky/pre-commit .husky/pre-push .githooks/pre-commit .githooks/pre-push`.split(/\s+/);
/** A hook that always fires would be wrong for a rule with an exception. */
const SILENCED_BY: Flags = {
  before: ['quoted'],
  sentence: ['conditional', 'example'],
  leadIn: ['example'],
  heading: ['example', 'planned'],
};
const EXCEPTION = /^(?:except|without|when|while|until|only|instead)$/;
const ENDS_BAN = /^(?:here|because|since|directly|on|in|against)$/;
const CONTEXT = 200;

/** What the repository's hooks and deny rules say. What is merely allowed guarantees nothing. */
const hookTextOf = oncePer(({ workspace }: Project) =>
  HOOK_FILES.map((path) => workspace.read(path).text ?? '')
    .join('\n')
    .replace(/"allow"\s*:\s*\[(?:[^\]"]|"(?:\\.|[^"\\])*")*\]/g, ''),
);

function hookFor(command: string, isBan: boolean, sentence: string): string {
  if (isBan)
    return `Deny it with ${asCode(`Bash(${command}:*)`)} under \`permissions.deny\`, or block it in a PreToolUse hook.`;
  if (/\bcommit/i.test(sentence)) return 'Run it in a git pre-commit hook.';
  if (/\b(?:push|PR\b|pull request)/i.test(sentence)) return 'Run it in a git pre-push hook.';
  if (/\bafter\b.*\b(?:edit|chang|modif|writ|touch)/i.test(sentence))
    return 'Run it in a PostToolUse hook that matches `Edit|Write`.';
  if (/\b(?:start|first|begin)/i.test(sentence)) return 'Run it in a SessionStart hook.';
  return 'Run it in a Stop hook, which keeps the agent working until it passes.';
}

export const preferHook = defineRule({
  name: 'prefer-hook',
  summary: 'An "always run" or "never run" rule that a hook could guarantee.',
  description: `An instruction is obeyed most of the time, and a hook every time. The finding names the hook that fits.

A rule with an exception ("unless asked") is left alone, and so is a command that the repository's agent hooks, deny
rules or git hooks already name.`,
  levels: { recommended: 'off', doctrine: 'warning' },
  kinds: INSTRUCTION_KINDS,
  check({ document, project, report }) {
    if (isVendored(document)) return;
    for (const { 0: whole, 1: word = '', 2: verb = '', 3: code, 4: bare = '', index } of matchesAt(
      foldedTextOf(document),
      ruleWordsOf(document),
      ORDER,
    )) {
      const command = oneLine(code ?? bare).replace(/^\$ /, '');
      const isBan = !/^(?:always|must)$/i.test(word);
      const isUse = verb.toLowerCase() === 'use';
      const isCommand = readsAsCommand(command, project.config.runners) === 'command';
      const isRunnable =
        isCommand || (code === undefined ? !isBan && ROUTINE.test(bare) : /^[\w.].*[ /]/.test(command));
      if (isUse ? !isBan || !isCommand || code === undefined : !isRunnable) continue;
      const block = blockAt(document, index);
      if (!block || block.type === 'code' || block.type === 'html') continue;

      const at = { start: index, end: index + whole.length };
      const context = contextAt(document, at);
      const { start, end } = context.sentence;
      const clause = [context.before, context.after].flatMap((words) => {
        const stop = words.findIndex(({ text }) => text === ';');
        return stop < 0 ? words : words.slice(0, stop);
      });
      if (context.isHidden || context.has(SILENCED_BY) || clause.some(({ text }) => EXCEPTION.test(text)))
        continue;
      const from = Math.max(
        start,
        context.before.find(({ text }) => text === ';')?.end ?? 0,
        index - CONTEXT,
      );
      const to = Math.min(end, at.end + CONTEXT);
      if (!firmOrderIn({ start: from, end: to, text: document.text.slice(from, to) })) continue;
      // "Never run it as a proxy for CI" forbids one use, and not the command.
      const [next] = context.after;
      if (isBan && !isMark(next) && !isA(next, 'conjunction') && !ENDS_BAN.test(next!.text)) continue;
      if (hookTextOf(project).includes(command)) continue;
      report({
        at,
        message: `This rule about ${code === undefined ? command : asCode(command)} holds only while the model remembers it. A hook would guarantee it.`,
        hint: hookFor(command, isBan, context.sentence.text.slice(from - start, to - start)),
      });
    }
  },
  examples: [
    {
      title: 'Two rules that hooks could keep',
      files: { 'AGENTS.md': '- Always run `npm test` before you commit.\n- Never run `git stash`.\n' },
      findings: [{ text: 'Always run `npm test`' }, { text: 'Never run `git stash`' }],
    },
    {
      title: 'One is enforced already, and one has an exception',
      files: {
        'AGENTS.md': '- Never run `git stash`.\n- Do not run `npm publish` unless asked.\n',
        '.claude/settings.json': '{ "permissions": { "deny": ["Bash(git stash:*)"] } }\n',
      },
      findings: [],
    },
  ],
});
