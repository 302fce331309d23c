import { linesWith, type Place } from '../history/code-search.ts';
import type { History } from '../history/history.ts';
import { partsOf } from './mentions.ts';
import { declaredAt, mayDeclare } from './source.ts';

const EXTENDS = /^(?:<[^>]*>)?\s*(?:extends\b|\(\w|:\s*\w|\(.*\)\s*:\s*\w)/;
/** In these languages a class that inherits nothing has all of its methods in its file. Java's annotations and PHP's traits add more. */
const CLOSED_CLASSES = /\.(?:[cm]?[jt]sx?|py)$/;

/** A setting is often spelt `MAX_AGE` in the environment and `max_age` in the code that reads it. */
const spellingsOf = (name: string) => (/^[A-Z\d_]+$/.test(name) ? [name, name.toLowerCase()] : [name]);

/**
 * Which of these keys the code no longer has, outside comments. A member is gone only if its class is
 * declared once, inherits nothing, and its file shows no trace of the member. Nothing, if git cannot search.
 */
export function absentAmong(
  history: History,
  keys: readonly string[],
  place: Place,
): Set<string> | undefined {
  const names = [...new Set(keys.flatMap((key) => key.split('.').flatMap(spellingsOf)))].sort();
  if (names.length === 0) return new Set();
  const owners = new Set(keys.flatMap((key) => partsOf(key)[0] ?? []));
  const inMembers = new Set(keys.flatMap((key) => (key.includes('.') ? key.split('.') : [])));
  const wanted = new Set(names);
  const present = new Set<string>();
  const classes = new Map<string, string | undefined>();
  const hits = linesWith(history.git, names, place);
  if (!hits) return undefined;
  for (const { path, line } of hits) {
    for (const { 0: name, index } of line.matchAll(/\w+/g)) {
      if (!wanted.has(name)) continue;
      present.add(name);
      if (!inMembers.has(name)) continue;
      const lead = line.slice(Math.max(0, index - 60), index);
      const receiver = /(\w+|\W)(?:\??\.|::|->)$/.exec(lead)?.[1];
      present.add(
        !receiver || /^(?:this|self|cls|static)$/.test(receiver) ? `${path} ${name}` : `${receiver}.${name}`,
      );
      if (!owners.has(name) || !declaredAt(line, index, name, path)) continue;
      const isClosed = /\bclass $/.test(lead) && CLOSED_CLASSES.test(path) && mayDeclare(path);
      const inherits = EXTENDS.test(line.slice(index + name.length)) || !/[{:]\s*$/.test(line);
      classes.set(name, isClosed && !inherits && !classes.has(name) ? path : undefined);
    }
  }
  return new Set(
    keys.filter((key) => {
      const [owner, name] = partsOf(key);
      if (!owner) return !spellingsOf(name).some((spelling) => present.has(spelling));
      const home = classes.get(owner);
      return home !== undefined && !present.has(key) && !present.has(`${home} ${name}`);
    }),
  );
}

/** The same for the newest commit, where the answer is kept. If git must search, it looks for `alsoAsk` too. */
export function absentInCommit(history: History, keys: readonly string[], alsoAsk = (): string[] => []) {
  return history.answers('lacks', history.tip, keys, (missing) => {
    const asked = [...new Set([...missing, ...alsoAsk()])];
    const absent = absentAmong(history, asked, history.tip);
    return absent && new Map(asked.map((key) => [key, absent.has(key)]));
  });
}
