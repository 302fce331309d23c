import { joinPath, leavesRoot, nameOf } from '@tackroom/repo/workspace/paths';
import type { Span } from '@tackroom/schemas/common';
import type { Node } from 'jsonc-parser';
import { callsIn, parseShell } from '../shell/parse.ts';
import { type Bases, childOf, spanOfJson } from './settings-file.ts';

const PROJECT_ROOT =
  /^(?:\$\{?(?:CLAUDE|GEMINI|CURSOR)_PROJECT_DIR(?::-[^}]*)?\}?|\$\{workspaceFolder\}|\$\(git rev-parse --show-toplevel\))\//;
const PLUGIN_ROOT = /^\$\{?CLAUDE_PLUGIN_ROOT\}?\//;
const INTERPRETER =
  /^(?:(?:ba|z)?sh|node|python[\d.]*|ruby|php|perl|pwsh|tsx|ts-node|bun|deno|uv|npx|run|exec|source)$/;
const SCRIPT_ENDING = /\.(?:(?:ba|z)?sh|[cm]?[jt]s|py|rb|php|pl|ps1)$/;
/** With these, the script is not the next word, or is not found from the project's root. */
const UNCLEAR_OPTION = /^(?:-[a-z]*[cemp]|--(?:directory|cwd|project|prefix|eval|with|from))(?:=|$)/;
/** The command allows for a script that is not there. */
const GUARDED = /\|\||\bif |\[ +!? *-|\btest +!? *-/;

function placeOf(word: string, { project, plugin }: Bases): string | undefined {
  const base = PLUGIN_ROOT.test(word) ? plugin : project;
  const written = word.replace(PLUGIN_ROOT, '').replace(PROJECT_ROOT, '');
  if (base === undefined || !/^[\w.][\w./ -]*$/.test(written)) return undefined;
  const path = joinPath(base, written);
  return leavesRoot(path) ? undefined : path;
}

/** Whether a file's name is one that a script has: a script's ending, or none. */
export const isNamedAsScript = (path: string) => SCRIPT_ENDING.test(path) || !nameOf(path).includes('.');

/** The file of the repository that a program and its arguments start, if their words show one. */
function scriptIn(words: readonly string[], bases: Bases): string | undefined {
  const at = words.findIndex((word) => !INTERPRETER.test(word) && !word.startsWith('-'));
  const word = words[at];
  if (word === undefined || words.slice(0, at).some((option) => UNCLEAR_OPTION.test(option)))
    return undefined;
  const isScript = at === 0 ? word.includes('/') : SCRIPT_ENDING.test(word);
  // `npx chart.js` names a package.
  const starter = words.slice(0, at).findLast((each) => !each.startsWith('-'));
  return isScript && starter !== 'npx' ? placeOf(word, bases) : undefined;
}

/** The files of the repository that a shell command cannot run without. */
export function scriptsStartedBy(command: string, bases: Bases): string[] {
  if (GUARDED.test(command)) return [];
  const calls = callsIn(parseShell(command).script).map(({ words }) => words.map(({ value }) => value));
  const moves = calls.findIndex(
    ([program, to = '']) => program === 'cd' && `${to}/`.replace(PROJECT_ROOT, '') !== '',
  );
  return calls.slice(0, moves < 0 ? undefined : moves).flatMap((words) => scriptIn(words, bases) ?? []);
}

/** The same for a hook or an MCP server: a `command` for the shell, or a program and its `args`. */
export function scriptsOfEntry(entry: Node, bases: Bases): { path: string; at: Span }[] {
  const command = childOf(entry, 'command');
  if (command?.type !== 'string' || childOf(entry, 'cwd')) return [];
  const args = childOf(entry, 'args');
  const words = [command, ...(args?.children ?? [])];
  const paths = args
    ? [
        scriptIn(
          words.map(({ value }) => String(value)),
          bases,
        ) ?? [],
      ].flat()
    : scriptsStartedBy(command.value, bases);
  return paths.map((path) => ({
    path,
    at: spanOfJson(words.find(({ value }) => String(value).includes(nameOf(path))) ?? command),
  }));
}
