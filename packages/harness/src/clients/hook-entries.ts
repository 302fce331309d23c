import type { Span } from '@tackroom/schemas/common';
import type { Node } from 'jsonc-parser';
import { childOf, entriesOf, keySpanOf, type SettingsFile, spanOfJson } from './settings-file.ts';
import { BUILT_IN_TOOLS } from './tools.ts';

interface HookFault {
  at: Span;
  /** What is wrong, as a clause. */
  cause: string;
  hint: string;
  /** Whether the client rejects it. Otherwise the hook is read, and never matches. */
  isMalformed: boolean;
}

const GROUP = '{ "matcher": "…", "hooks": [{ "type": "command", "command": "…" }] }';
/** A client may give a newer event another shape. */
const KNOWN_EVENT =
  /^(?:(?:Pre|Post)ToolUse(?:Failure)?|UserPromptSubmit|Session(?:Start|End)|SubagentStart|(?:Subagent)?Stop|Notification|PreCompact|PermissionRequest|(?:Before|After)(?:Tool|Agent|Model))$/;

const malformed = (at: Span, cause: string, hint: string): HookFault => ({
  at,
  cause,
  hint,
  isMalformed: true,
});

/** Guides have long shown these, and Claude Code sets none of them. */
const UNSET_VARIABLE =
  /\$\{?((?:CLAUDE_)?TOOL_(?:INPUT|ARG|NAME|PARAMS|OUTPUT|RESULT)\w*|CLAUDE_FILE_PATHS?)\b(?!:?-)/;

/** The hooks whose command reads the tool's call from a variable, and so gets nothing. */
export function unsetVariablesOf(file: SettingsFile): { at: Span; name: string }[] {
  return (file.client === 'Claude Code' ? hookHandlersOf(file) : []).flatMap((handler) => {
    const command = childOf(handler, 'command');
    const name = UNSET_VARIABLE.exec(String(command?.value))?.[1];
    return command && name && !command.value.includes(`${name}=`) ? { at: spanOfJson(command), name } : [];
  });
}

function handlerFaults(handler: Node): HookFault[] {
  const type = childOf(handler, 'type');
  const at = spanOfJson(handler);
  if (!type)
    return [malformed(at, 'This hook has no "type"', 'Write { "type": "command", "command": "…" }.')];
  return type.value === 'command' && childOf(handler, 'command')?.type !== 'string'
    ? [malformed(at, 'This hook has no "command" that is text', 'Give the command as one string.')]
    : [];
}

function matcherFaults(event: string, matcher: Node | undefined, { client }: SettingsFile): HookFault[] {
  if (!matcher || matcher.type === 'null') return [];
  const at = spanOfJson(matcher);
  if (matcher.type !== 'string')
    return [malformed(at, 'This matcher is not a string', 'Write "Edit|Write".')];
  if (client !== 'Claude Code' || !event.includes('ToolUse')) return [];
  const written = String(matcher.value);
  const toolFor = (name: string) =>
    BUILT_IN_TOOLS.find((tool) => tool.name.toLowerCase() === name.toLowerCase())?.name;
  const names = written.split(/[|,]/).map((name) => name.trim());
  if (names.every((name) => (toolFor(name) ?? name) !== name)) {
    const hint = `Write "${names.map(toolFor).join('|')}".`;
    return [{ at, cause: 'Tool names are case-sensitive', hint, isMalformed: false }];
  }
  // A pattern for the tool's input, as in `Bash(git commit:*)` or `tool == "Bash"`.
  const isAboutInput = written.split('|').every((part) => /^[A-Z]\w+\([\w./][^()]*\)$/.test(part));
  if (!isAboutInput && !/^tool(?:_name)? *==/.test(written)) return [];
  const hint = 'Match the name alone, and narrow the hook with "if" or in its script.';
  return [{ at, cause: "A matcher is held to the tool's name only", hint, isMalformed: false }];
}

function groupFaults(event: string, group: Node, file: SettingsFile): HookFault[] {
  const handlers = childOf(group, 'hooks');
  if (handlers?.type !== 'array')
    return [malformed(spanOfJson(group), `This ${event} entry has no inner "hooks" list`, `Write ${GROUP}.`)];
  return [
    ...matcherFaults(event, childOf(group, 'matcher'), file),
    ...(handlers.children ?? []).flatMap(handlerFaults),
  ];
}

/** Hooks that are not in the shape that their client reads. Unknown events and keys pass. */
export function hookFaultsOf(file: SettingsFile): HookFault[] {
  if (file.hooks !== 'grouped') return [];
  const hooks = childOf(file.tree, 'hooks');
  if (hooks?.type === 'array' && hooks.children?.length)
    return [
      malformed(keySpanOf(hooks), '"hooks" is a list', `Key it by event: { "PreToolUse": [${GROUP}] }.`),
    ];
  const isEvent = ([event]: [string, Node]) => KNOWN_EVENT.test(event);
  const strays = entriesOf(file.tree)
    .filter(isEvent)
    .map(([event, groups]) => ({
      at: keySpanOf(groups),
      cause: `"${event}" stands outside "hooks"`,
      hint: 'Move it into "hooks": { … }.',
      isMalformed: false,
    }));
  const misshapen = entriesOf(hooks)
    .filter(isEvent)
    .flatMap(([event, groups]) =>
      groups.type === 'array'
        ? (groups.children ?? []).flatMap((group) => groupFaults(event, group, file))
        : malformed(keySpanOf(groups), `"${event}" is not a list`, `Write "${event}": [${GROUP}].`),
    );
  return [...strays, ...misshapen];
}

/** Every hook of a file, under any event. */
export function hookHandlersOf({ hooks, tree }: SettingsFile): Node[] {
  const entries = entriesOf(hooks && childOf(tree, 'hooks')).flatMap(([, list]) => list.children ?? []);
  return hooks === 'flat' ? entries : entries.flatMap((group) => childOf(group, 'hooks')?.children ?? []);
}
