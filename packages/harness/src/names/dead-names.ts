import { oncePer } from '@tackroom/repo/memo';
import { nameOf } from '@tackroom/repo/workspace/paths';
import type { Workspace } from '@tackroom/repo/workspace/workspace';
import { departuresOf } from '../history/departures.ts';
import { type History, historyOf } from '../history/history.ts';
import { logOf } from '../history/log.ts';
import { additionsTo } from '../history/written.ts';
import { isInACollection } from '../references/own-guidance.ts';
import type { Document } from '../project/document.ts';
import { declaringFiles } from './declared.ts';
import { guidanceOf, keysIn } from './in-code.ts';
import { type NameMention, nameMentionsOf, partsOf } from './mentions.ts';
import { type Removal, removalIn, removalsOf } from './removals.ts';
import { absentInCommit } from './search.ts';
import { isTestCode, mayDeclare } from './source.ts';
import { absentToday, editsOf } from './today.ts';

export interface DeadName {
  mention: NameMention;
  removal: Removal;
}

/** The source files that left and were named after it, as `audit_trail.rb` is after `AuditTrail`. */
const namesakesIn = oncePer((workspace: Workspace) => {
  const plain = (name: string) => name.replace(/[-_]|\..*/g, '').toLowerCase();
  const files = new Map<string, string>();
  for (const path of departuresOf(workspace).files.toReversed())
    if (mayDeclare(path) && !isTestCode(path)) files.set(plain(nameOf(path)), path);
  return (key: string) => (key.includes('.') ? undefined : files.get(plain(key)));
});

/** Its past takes in that of `CLAUDE.md`. */
const ROOT_INSTRUCTIONS = 'AGENTS.md';

/** For questions `KEY DOCUMENT`: the names that the code declared when the document took them up, and that the newest commit lacks. */
function askHistory(history: History, workspace: Workspace, questions: readonly string[]) {
  const asked = questions.map((question) => {
    const [key, path] = [question.slice(0, question.indexOf(' ')), question.slice(question.indexOf(' ') + 1)];
    return { question, key, path };
  });
  const isAbsent = absentInCommit(
    history,
    asked.map(({ key }) => key),
  );
  if (asked.some(({ key }) => isAbsent(key) === undefined)) return undefined;
  const absent = asked.filter(({ key }) => isAbsent(key));
  const additions = additionsTo(history, [
    ...new Set([ROOT_INSTRUCTIONS, ...absent.map(({ path }) => path)]),
  ]);
  const suspects = absent.map(({ question, key, path }) => {
    const [, name] = partsOf(key);
    const namingIn = (document: string) =>
      additions.get(document)!.filter(({ commit, lines }) => commit !== history.tip && lines.includes(name));
    const commits = namingIn(path);
    // Rules and subagents are often written from the main instructions, dead names and all.
    const source =
      path.startsWith('.') && additions.get(path)!.length > 0 ? namingIn(ROOT_INSTRUCTIONS).slice(0, 1) : [];
    // A document is often written from the code as it was before the change that both are committed in.
    const before = commits[0] && logOf(history).previous(commits[0].commit);
    const at = [...(before ? [before] : []), ...[...source, ...commits].map(({ commit }) => commit)];
    return { question, key, path, at: at.map((commit) => `${commit} ${key}`) };
  });
  const fileAt = declaringFiles(
    history,
    suspects.flatMap(({ at }) => at),
  );
  const dead = suspects.flatMap(({ question, key, path, at }) => {
    // Instructions are carried from file to file, which hides how old a line is.
    const namesake = isInACollection(path) ? undefined : namesakesIn(workspace)(key);
    const file = at.map(fileAt).findLast(Boolean) ?? namesake;
    return file ? { question, declared: `${key} ${file}` } : [];
  });
  const removalOf = removalsOf(
    history,
    dead.map(({ declared }) => declared),
    (path) => departuresOf(workspace).namesAfter(path),
  );
  return new Map(dead.map(({ question, declared }) => [question, removalOf(declared)]));
}

function committedRemovals(history: History, document: Document): (key: string) => Removal | undefined {
  const { project } = document;
  const questionsOf = (each: Document) => keysIn(each).map((key) => `${key} ${each.path}`);
  const removalOf = history.answers('dead names', history.tip, questionsOf(document), (missing) => {
    const questions = [...new Set([...missing, ...guidanceOf(project).flatMap(questionsOf)])];
    const found = askHistory(history, project.workspace, questions);
    return found && new Map(questions.map((question) => [question, found.get(question)]));
  });
  return (key) => removalOf(`${key} ${document.path}`);
}

/** The names in a document that the code declared, and no longer does. */
export function deadNamesOf(document: Document): DeadName[] {
  const { workspace } = document.project;
  const history = historyOf(workspace);
  if (!history) return [];
  const hasPast = logOf(history).oldest !== history.tip;
  const { hunks, removedWords } = editsOf(workspace);
  if (!hasPast && hunks.length === 0) return [];

  const committed = hasPast ? committedRemovals(history, document) : undefined;
  const removals = new Map<string, Removal>();
  for (const key of keysIn(document)) {
    const [, name] = partsOf(key);
    const removal = committed?.(key) ?? (removedWords.has(name) && removalIn(hunks, name));
    if (removal) removals.set(key, removal);
  }
  if (removals.size === 0) return [];

  // The change may bring a name back, or leave it in use. A new name may have gone in its turn.
  const newNames = [...removals.values()].flatMap(({ renamedTo }) => renamedTo ?? []);
  const isAbsent = absentToday(history, workspace, [...removals.keys(), ...newNames]);

  const found = new Map<number, DeadName>();
  for (const mention of nameMentionsOf(document)) {
    const removal = removals.get(mention.key);
    if (!removal || !isAbsent(mention.key) || found.has(mention.start)) continue;
    const renamedTo = removal.renamedTo && !isAbsent(removal.renamedTo) ? removal.renamedTo : undefined;
    found.set(mention.start, { mention, removal: { ...removal, renamedTo } });
  }
  return [...found.values()];
}
