import { homedir } from 'node:os';
import { isAbsolute, resolve } from 'node:path';
import { parseShell } from '@tackroom/linters/shell/parse';
import { gitTopOf } from '@tackroom/linters/workspace/root';
import { type Command, forEachChild, type SyntaxNode, type Word, type WordPart } from 'unbash';
import { launched } from './launchers.ts';

/** A word's value. Absent when only running the command would show it. */
export type Value = string | undefined;

/** One program that a command line starts. */
export interface Step {
  /** Without its folder. */
  program: Value;
  args: Value[];
  /** The folder that it runs in. */
  cwd: Value;
  /** The variables that the command line sets for it. */
  variables: ReadonlyMap<string, Value>;
  /** The files that its output is redirected to. */
  redirects: Value[];
  hereDocument: string;
}

interface Shell {
  cwd: Value;
  previous: Value;
  pushed: readonly Value[];
  variables: Map<string, Value>;
}

const SHELLS = /^(?:ba|z|da|k)?sh$/;
const SUBSHELLS = new Set(['Subshell', 'CommandExpansion', 'ProcessSubstitution']);
const MAX_SHELL_DEPTH = 5;
/** No system takes a longer one, and a chain of `cd` would grow it without end. */
const LONGEST_PATH = 4096;
/** One or two lists in braces, with nothing quoted or expanded. */
const PLAIN_BRACES = /^(?=.{0,400}$)[\w./*@-]*(?:\{[\w./*@-]*(?:,[\w./*@-]*)+\}[\w./*@-]*){1,2}$/;

export function resolved(folder: Value, path: Value): Value {
  if (path === undefined || (folder === undefined && !isAbsolute(path))) return undefined;
  const absolute = resolve(folder ?? '', path);
  return absolute.length > LONGEST_PATH ? undefined : absolute;
}

const fork = (shell: Shell): Shell => ({ ...shell, variables: new Map(shell.variables) });

function variable(name: string, { cwd, variables }: Shell): Value {
  if (variables.has(name)) return variables.get(name);
  return name === 'PWD' ? cwd : process.env[name];
}

function joined(parts: readonly WordPart[], shell: Shell): Value {
  const values = parts.map((part): Value => {
    if (part.type === 'Literal' || part.type === 'SingleQuoted' || part.type === 'AnsiCQuoted')
      return part.value;
    if (part.type === 'DoubleQuoted') return joined(part.parts, shell);
    if (part.type === 'Glob') return part.text;
    if (part.text === '$(pwd)') return shell.cwd;
    if (part.text === '$(git rev-parse --show-toplevel)') return shell.cwd && gitTopOf(shell.cwd);
    const name = /^\$\{?(\w+)\}?$/.exec(part.text)?.[1];
    return name && variable(name, shell);
  });
  return values.includes(undefined) ? undefined : values.join('');
}

function valueOf(word: Word, shell: Shell): Value {
  const value = word.parts ? joined(word.parts, shell) : word.value;
  return value && /^~(?:\/|$)/.test(word.text) ? homedir() + value.slice(1) : value;
}

/** `a.{js,md}` gives `a.js` and `a.md`. */
function withBracesExpanded(text: string): string[] {
  const [, before, choices, after = ''] = /^([^{]*)\{([^{}]*)\}(.*)$/.exec(text) ?? [];
  if (choices === undefined) return [text];
  return choices
    .split(',')
    .flatMap((choice) => withBracesExpanded(after).map((end) => before + choice + end));
}

/** An unknown word still shows an option's name: `-m"$(date)"` gives `-m?`. */
function wordsOf(node: Command, shell: Shell): Value[] {
  return [node.name ?? [], node.args].flat().flatMap((word) => {
    if (PLAIN_BRACES.test(word.text)) return withBracesExpanded(word.text);
    const value = word.type === 'Word' ? valueOf(word, shell) : word.text;
    return value ?? /^-[\w-]+=?/.exec(word.text)?.[0].concat('?');
  });
}

function inputOf({ redirects }: Command, shell: Shell): string {
  return redirects
    .map((each) => {
      if (each.type === 'HereDoc') return each.body.text;
      return each.type === 'HereString' && each.target ? valueOf(each.target, shell) : '';
    })
    .join('');
}

function assign(node: Command, shell: Shell): Map<string, Value> {
  const isForShell = !node.name || node.name.value === 'export';
  const variables = isForShell ? shell.variables : new Map(shell.variables);
  for (const item of [...node.prefix, ...node.args]) {
    if (item.type !== 'Assignment') continue;
    variables.set(item.name, item.value.type === 'Word' ? valueOf(item.value, shell) : undefined);
  }
  return variables;
}

function redirectsOf({ redirects }: Pick<Command, 'redirects'>, shell: Shell): Value[] {
  return redirects.flatMap((redirect) =>
    redirect.type === 'Redirect' && />(?!&)/.test(redirect.operator) && redirect.target
      ? [valueOf(redirect.target, shell)]
      : [],
  );
}

function changeFolder({ program, args }: Step, shell: Shell): void {
  const from = shell.cwd;
  const operands = args.filter((arg) => !/^-[-LPe]$/.test(arg ?? ''));
  if (program === 'popd') {
    [shell.cwd, ...shell.pushed] = shell.pushed;
  } else {
    const to = operands.length === 0 ? homedir() : operands[0] === '-' ? shell.previous : operands[0];
    shell.cwd = resolved(from, to);
    if (program === 'pushd') shell.pushed = [from, ...shell.pushed];
  }
  shell.previous = from;
}

/** The script that a step hands to a shell. */
function scriptOf({ program, args, hereDocument }: Step): Value {
  if (program === 'eval') return args.join(' ');
  if (!SHELLS.test(program ?? '')) return undefined;
  const flag = args.findIndex((arg) => /^-(?=[a-z]*$).*c/.test(arg ?? ''));
  if (flag >= 0) return args[flag + (args[flag + 1] === '--' ? 2 : 1)];
  return args.every((arg) => arg?.startsWith('-')) ? hereDocument : undefined;
}

/** What a command line would start, in order, with `cd` and variables followed. Nothing is run. */
export function stepsOf(command: string, cwd: string): Step[] {
  const steps: Step[] = [];

  function add(node: Command, shell: Shell, depth: number): void {
    const [program, ...args] = launched(wordsOf(node, shell));
    const step: Step = {
      program: program?.replace(/^.*[\\/]|\.exe$/g, ''),
      args,
      cwd: shell.cwd,
      variables: assign(node, shell),
      redirects: redirectsOf(node, shell),
      hereDocument: inputOf(node, shell),
    };
    steps.push(step);
    if (/^(?:cd|pushd|popd)$/.test(program ?? '')) changeFolder(step, shell);
    const script = depth < MAX_SHELL_DEPTH && scriptOf(step);
    if (script) visit(parseShell(script).script, program === 'eval' ? shell : fork(shell), depth + 1);
  }

  function visit(node: SyntaxNode, shell: Shell, depth: number): void {
    if (node.type === 'Redirected') {
      const redirects = redirectsOf(node, shell);
      steps.push({ ...shell, program: undefined, args: [], redirects, hereDocument: '' });
    }
    if (node.type === 'For') shell.variables.set(node.name.value, undefined);
    const forks =
      SUBSHELLS.has(node.type) ||
      (node.type === 'Pipeline' && node.commands.length > 1) ||
      (node.type === 'Statement' && node.background);
    forEachChild(node, (child) => visit(child, forks ? fork(shell) : shell, depth));
    if (node.type === 'Command') add(node, shell, depth);
  }

  visit(parseShell(command).script, { cwd, previous: undefined, pushed: [], variables: new Map() }, 0);
  return steps;
}
