import { unwrapped } from '@tackroom/linters/shell/parse';
import type { Value } from './steps.ts';

const LAUNCHER = /^(?:command|builtin|xargs|npx)$/;
const RUNNER = /^(?:(?:npm|pnpm|yarn|bundle) exec|(?:uv|poetry|pipenv) run)$/;
const OPTION_WITH_VALUE = /^(?:sudo -[ug]|env -u|timeout -[sk]|xargs -[EILPadns])$/;

/** A command's words from the program that does the work: `sudo -u ci xargs git stash` gives `git stash`. */
export function launched(words: readonly Value[]): readonly Value[] {
  const [first = '', second = ''] = words;
  if (RUNNER.test(`${first} ${second}`)) return launched(['npx', ...words.slice(2)]);
  if (first === 'command' && /^-[vV]$/.test(second)) return words;
  let at = 1;
  while (words[at]?.startsWith('-')) at += OPTION_WITH_VALUE.test(`${first} ${words[at]}`) ? 2 : 1;
  const rest = words.slice(at);
  if (LAUNCHER.test(first)) return launched(rest);
  const kept = unwrapped([first, ...rest].map((value = '') => ({ value, literal: true }))).length;
  return kept > rest.length ? words : launched(rest.slice(-kept));
}
