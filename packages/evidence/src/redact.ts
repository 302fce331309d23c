import { homedir } from 'node:os';
import { stripVTControlCharacters } from 'node:util';
import { maskSecrets } from '@tackroom/linters/text/secrets';

const SECRET_NAME =
  /(?:^|_)(?:TOKEN|SECRET|PASSWORD|PASSWD|PASS|PASSPHRASE|CREDENTIALS?|(?:API)?KEY|AUTH|PAT|DSN)(?:_|$)/i;
const NAMES_A_PLACE = /_(?:FILE|PATH|DIR|SOCK|NAME|USER|HOST|TYPE|MODE|METHOD|PROVIDER|ENABLED)$/i;
const SHORTEST_SECRET = 8;

/** A secret has no telling shape when only its variable's name says what it is. */
function secretValues(): string[] {
  return Object.entries(process.env)
    .filter(([name]) => SECRET_NAME.test(name) && !NAMES_A_PLACE.test(name))
    .flatMap(([, value = '']) => value.split('\n').map((line) => line.trim()))
    .filter((value) => value.length >= SHORTEST_SECRET)
    .sort((a, b) => b.length - a.length);
}

function replaceFolder(text: string, folder: string, shown: string): string {
  if (folder.length < 2) return text;
  const literal = folder.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
  return text.replace(new RegExp(`(?<![\\w.-])${literal}(?![\\w-]|\\.\\w)`, 'g'), shown);
}

/** Output as a terminal would leave it: no colours, no control characters, and only the last state of a redrawn line. */
function plainOutput(output: string): string {
  return stripVTControlCharacters(output)
    .split('\n')
    .map((line) => line.trimEnd().split('\r').at(-1))
    .join('\n')
    .replace(/[^\P{Cc}\n\t]|[\u2028\u2029\u202A-\u202E\u2066-\u2069]/gu, '');
}

/** Masks credentials by their shape, and by the name of the variable that holds them. */
export function hideSecrets(text: string): string {
  return maskSecrets(secretValues().reduce((rest, value) => rest.replaceAll(value, '********'), text));
}

/** Makes a command's output fit to commit: plain text, with no secret, and no folder of this machine's user. */
export function redact(output: string, root: string): string {
  const fromRoot = replaceFolder(hideSecrets(plainOutput(output)), root, '.');
  return replaceFolder(fromRoot, homedir(), '~').replace(
    /(?<![\w.~-])(?:\/Users|\/home)\/[\w.-]+(?=\/)/g,
    '~',
  );
}
