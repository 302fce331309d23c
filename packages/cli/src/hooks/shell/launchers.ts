import type { Value } from './steps.ts';

interface Launcher {
  /** Its options that take the next word as their value. */
  valued?: RegExp;
  /** Those among them that name the folder to run in. */
  folder?: RegExp;
  /** One of these must come next, as in `pnpm exec`. */
  verb?: RegExp;
  /** How many words of its own come before the command. */
  operands?: number;
}

const PYTHON_RUNNER: Launcher = {
  verb: /^run$/,
  valued: /^(?:-[np]|--(?:name|prefix|python|with|extra|group|package|project|directory|cwd))$/,
  folder: /^--(?:directory|cwd)$/,
};
const NODE_RUNNER: Launcher = {
  verb: /^(?:exec|dlx)$/,
  valued: /^(?:-[CF]|--(?:dir|cwd|filter|package|prefix|workspace))$/,
  folder: /^(?:-C|--dir|--cwd)$/,
};

const LAUNCHERS = new Map(
  Object.entries<Launcher>({
    'command builtin exec time nohup setsid caffeinate chronic unbuffer busybox xvfb-run cross-env': {},
    'sudo doas': { valued: /^(?:-[ugD]|--(?:user|group|chdir))$/, folder: /^(?:-D|--chdir)$/ },
    env: { valued: /^(?:-[uC]|--unset|--chdir)$/, folder: /^(?:-C|--chdir)$/ },
    'timeout gtimeout': { valued: /^(?:-[sk]|--signal|--kill-after)$/, operands: 1 },
    'nice ionice stdbuf': { valued: /^-[ncioe]$/ },
    flock: { valued: /^(?:-[wE]|--timeout|--wait)$/, operands: 1 },
    xargs: { valued: /^(?:-[EILPadns]|--max-(?:args|procs))$/ },
    'npx bunx dotenv': { valued: /^(?:-[pef]|--package)$/ },
    'npm pnpm yarn bundle asdf': NODE_RUNNER,
    'uv poetry pipenv pdm hatch pixi conda mamba micromamba devbox': PYTHON_RUNNER,
    direnv: { verb: /^exec$/, operands: 1 },
  }).flatMap(([names, launcher]) => names.split(' ').map((name) => [name, launcher] as const)),
);

/** No program has such a name, so it is the value of an option that is not listed. */
const NUMBER = /^[\d.]+[smhd]?$/;

export const programOf = (word: Value): Value => word?.replace(/^.*[\\/]|\.exe$/g, '');

/** Where the command that a launcher starts begins, if it starts one. Adds each folder that it changes to. */
function commandAfter(words: readonly Value[], from: number, folders: Value[]): number | undefined {
  const launcher = LAUNCHERS.get(programOf(words[from]) ?? '');
  if (!launcher || (words[from] === 'command' && /^-[vV]$/.test(words[from + 1] ?? ''))) return undefined;
  let { verb, operands = 0 } = launcher;
  for (let at = from + 1; at < words.length; at++) {
    const word = words[at] ?? '';
    const [option = '', inline] = word.split(/=(.*)/s);
    if (/^(?:-|\w+=)/.test(word)) {
      const value = launcher.valued?.test(word) ? words[++at] : inline;
      if (launcher.folder?.test(option)) folders.push(value);
    } else if (verb?.test(word)) verb = undefined;
    else if (verb) return undefined;
    else if (operands-- <= 0 && !NUMBER.test(word)) return at;
  }
  return undefined;
}

/** A command's words from the program that does the work: `sudo -u ci xargs git stash` gives `git stash`. */
export function launched(words: readonly Value[]): { words: Value[]; folders: Value[] } {
  const folders: Value[] = [];
  let start = 0;
  for (let at: number | undefined = 0; at !== undefined; at = commandAfter(words, at, folders)) start = at;
  return { words: words.slice(start), folders };
}
