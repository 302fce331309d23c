// Many specs have an FR-001. This decides whose it is, and would rather not say than guess.
import { append, groupBy } from '@tackroom/repo/lists';
import { cachedBy, once } from '@tackroom/repo/memo';
import { folderOf, nameOf } from '@tackroom/repo/workspace/paths';
import type { Spec } from '@tackroom/schemas/spec';
import { visibleTextOf } from '../formats/entries.ts';
import type { Project } from '../project/project.ts';
import type { Mention } from './mentions.ts';
import { filesOf, isWrittenAs } from './task-files.ts';
import { mayHoldTests, type TestNode, type TestOutline } from './test-outline.ts';

/**
 * `name`: the test names the spec. `file`: the spec's tasks name the test's file. `subject`: they name the
 * file that it is called after. `only`: no other spec has such a requirement.
 */
export type Basis = 'name' | 'file' | 'subject' | 'only';

/** The specs that a test belongs to, by the best evidence there is. Empty when it names one that is not here. */
export interface Owners {
  specs: Spec[];
  basis: Basis;
}

/** `specs/001-sum/`, `Feature: user-auth`, `spec 011`. */
const NAMES_A_SPEC =
  /\b(?:specs|changes(?:\/archive)?)\/([\w-]+)(?![\w-]|\.\w)|\b(?:[Ff]eature|[Ss]pec|[Cc]hange|[Cc]apability)[*_]*(?::[*_]* *[`"']?([\w-]+)(, Property)?|[ /#-]{1,2}(\d{3})\b)/g;
const WORD_WITH_HYPHEN = /[A-Za-z\d]+(?:-[A-Za-z\d]+)+/g;
const OPENING_WORD = new RegExp(String.raw`^\W*(${WORD_WITH_HYPHEN.source})`);
const COMMON_STEM = /^(?:index|main|mod|lib|app|init|utils?|helpers?|types?|api|setup|config|conftest)?$/;

/** `src/sum.js`, `tests/test_sum.py` and `sum.property.test.ts` have one stem. */
const stemOf = (path: string) =>
  nameOf(path)
    .replace(/\..*/, '')
    .replace(/^test[_-]|[_-](?:tests?|spec)$|Tests?$/, '')
    .replace(/[_-]/g, '')
    .toLowerCase();

export function binderOf(project: Project, specs: readonly Spec[]) {
  const byName = new Map<string, Spec[]>();
  const slugs = new Set(specs.map(({ slug }) => slug));
  for (const spec of specs) {
    const slug = spec.slug.toLowerCase();
    const names = [slug, slug.replace(/^\d{4}-\d\d-\d\d-|^\d+-/, ''), /^\d{3}(?=-)/.exec(slug)?.[0]];
    // A capability that is not yet in `openspec/specs` is known only from the change that adds it.
    const capabilities = spec.requirements
      .map(({ capability = '' }) => nameOf(capability))
      .filter((name) => !slugs.has(name));
    for (const name of new Set([...names, ...capabilities])) if (name) append(byName, name, spec);
  }
  const byStem = once(() => groupBy(byName, ([name]) => stemOf(name)));

  /** The specs that some text names beyond doubt: after a label, or with their number. Nothing, when it names none. */
  const labelledIn = cachedBy((text: string): Spec[] | undefined => {
    let isForeign = false;
    const found = [...text.matchAll(NAMES_A_SPEC)].flatMap(([, folder, label, isKiroTag, number]) => {
      const known = byName.get((folder ?? label ?? number ?? '').toLowerCase());
      isForeign ||= !known && (!label || isKiroTag !== undefined || /^\d+-[a-z]/.test(label));
      return known ?? [];
    });
    if (found.length > 0 || isForeign) return [...new Set(found)];
    const numbered = (text.match(WORD_WITH_HYPHEN) ?? []).flatMap(
      (word) => (/^\d/.test(word) && byName.get(word)) || [],
    );
    return numbered.length > 0 ? [...new Set(numbered)] : undefined;
  });
  const namedIn = cachedBy((text: string): Spec[] | undefined => {
    // Any other name may be plain English, as in `rate-limit`, unless it opens the text.
    const opening = OPENING_WORD.exec(text)?.[1];
    return labelledIn(text) ?? byName.get(opening ?? '');
  });

  // The words of each tasks file tell cheaply which specs could name a file.
  const specsByFileStem = once(() => {
    const index = new Map<string, Spec[]>();
    for (const spec of specs) {
      const text = spec.tasks[0] ? visibleTextOf(project.document(spec.tasks[0].path)) : '';
      for (const stem of new Set(text.match(/(?<![\w.-])[\w-]+\.[a-z]/g)?.map(stemOf)))
        append(index, stem, spec);
    }
    return index;
  });
  const naming = (path: string, isIt: (written: string) => boolean) =>
    (specsByFileStem().get(stemOf(path)) ?? []).filter(({ tasks }) =>
      tasks.some((task) => filesOf(project, task).some(isIt)),
    );

  const byPlace = cachedBy((path: string): Owners | undefined => {
    const inPath = path
      .split(/[/.]/)
      .flatMap((step) => (/^\d{3}[-_]/.test(step) && byName.get(step.replaceAll('_', '-'))) || []);
    if (inPath.length > 0) return { specs: inPath, basis: 'name' };
    const whole = naming(path, (written) => written.includes('/') && isWrittenAs(path, written));
    const byFile = whole.length > 0 ? whole : naming(path, (written) => isWrittenAs(path, written));
    if (byFile.length > 0) return { specs: byFile, basis: 'file' };
    const stem = stemOf(path);
    if (COMMON_STEM.test(stem)) return undefined;
    const called = byStem()
      .get(stem)
      ?.flatMap(([, each]) => each);
    if (called) return { specs: [...new Set(called)], basis: 'name' };
    const bySubject = naming(
      path,
      (written) => !mayHoldTests(written) && !written.endsWith('.md') && stemOf(written) === stem,
    );
    return bySubject.length > 0 ? { specs: bySubject, basis: 'subject' } : undefined;
  });

  /**
   * A spec's name with no label may only be what the test talks to, as in "data-collector integration". Then the
   * spec that the test's folder is named after wins. If there is none, all of them stay possible.
   */
  function chooseAmong(path: string, near: Spec[], around: Spec[]): Spec[] {
    if (around.length === 0 || near.some((spec) => around.includes(spec))) return near;
    const rivals = [...new Set([...near, ...around])];
    const folders = folderOf(path).split('/').map(stemOf);
    const inFolder = rivals.filter(({ slug }) => folders.includes(stemOf(slug)));
    return inFolder.length > 0 ? inFolder : rivals;
  }

  /** The nearest text that names a spec decides: the mention's own, its test's, its groups', and then the whole file's. */
  function ownersOf(
    path: string,
    { notes, tests }: TestOutline,
    { about, context }: Mention,
  ): Owners | undefined {
    const naming = notes.filter(({ text }) => namedIn(text));
    const saidOf = (subject: TestNode | 'file') => [
      ...(subject === 'file' ? [] : [subject.title]),
      ...naming.filter((note) => note.about === subject).map(({ text }) => text),
    ];
    const scopes = [[context]];
    for (let at = about === 'file' ? undefined : about; at; at = at.parent) scopes.push(saidOf(at));
    scopes.push(saidOf('file'));
    const specsIn = (texts: string[]) => [...new Set(texts.flatMap((text) => namedIn(text) ?? []))];
    const nearest = scopes.findIndex((texts) => texts.some(namedIn));
    const texts = scopes[nearest];
    if (texts?.some(labelledIn)) return { specs: specsIn(texts), basis: 'name' };
    const placed = byPlace(path);
    if (texts) {
      const above = specsIn(
        scopes
          .slice(nearest + 1)
          .flat()
          .filter((text) => !texts.includes(text)),
      );
      const around = above.length > 0 || placed?.basis === 'subject' ? above : (placed?.specs ?? []);
      return { specs: chooseAmong(path, specsIn(texts), around), basis: 'name' };
    }
    const elsewhere = [...naming.map(({ text }) => text), ...tests.map(({ title }) => title)].flatMap(
      (text) => namedIn(text) ?? [],
    );
    if (elsewhere.length === 0) return placed;
    // Another test of the file names a spec, which this one may or may not share.
    const all = [...new Set([...elsewhere, ...(placed?.specs ?? [])])];
    return { specs: all, basis: placed?.basis ?? 'name' };
  }

  return ownersOf;
}
