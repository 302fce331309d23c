import { citationsIn, keyOf, REQUIREMENT_WORD } from '../formats/ids.ts';
import { fold } from '../prose/typography.ts';
import type { Note, TestNode, TestOutline } from './test-outline.ts';

/** A test names a requirement, of a spec that is not yet known. */
export interface Mention {
  /** An ID as written, or a title. */
  name: string;
  /** `title` is only a test's own title, which may be a scenario's by chance. `label` says `Scenario:` first. */
  form: 'id' | 'label' | 'title';
  key: string;
  offset: number;
  about: TestNode | 'file';
  /** The comment or title that it stands in. */
  context: string;
  isImplied?: boolean | undefined;
}

/** The same key for `Rejects an empty list` and `test_rejects_an_empty_list`. A leading "should" or "Scenario:" is dropped. */
export const titleKeyOf = (title: string) =>
  title
    .replace(/^[Tt]est_?(?=\S)(?:[Ss]cenario_?)?|^(?:should|scenario:?|requirement:) /i, (lead) =>
      /^test/i.test(lead) && title.includes(' ') ? lead : '',
    )
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]+/gu, '');

/** Whether a file is worth outlining for IDs. */
export const MAY_CITE = new RegExp(
  String.raw`(?:R|REQ|SC)-[A-Z\d]|(?:FR|SC|[Ff]r|sc)_?\d{3}|US-?\d|User Story \d|(?:${REQUIREMENT_WORD}|Validates)[*_:：\s/#-]{0,20}\d`,
);

const ID_IN_NAME =
  /(?:^|_|(?<=[a-z])(?=[A-Z]))(?:([Nn]?[Ff][Rr]|[Ss][Cc])_?(\d{3})|[Rr]eq(?:uirements?)?_?(\d+)_(\d+))(?!\d)/g;
const LABELLED_TITLE = /\b(?:Scenario|Requirement)[*_]*[:：][*_]* *["'`]?([^\n"]+)/g;
const LISTED_NUMBER = /^[ \t]*[-*•]? ?(\d+\.\d+)(?=[:：]| [-–—(]| [A-Z]|[ \t\r]*$)/gm;
const LIST_LABEL = new RegExp(
  String.raw`(?:${REQUIREMENT_WORD}|Validates)\b[^\n\d]{0,20}[:：][*_ \t\r]*\n((?:.*\S.*\n?)+)`,
  'g',
);
/** The line says that there is no such test, or is a test that was commented out. */
const SAYS_UNTESTED =
  /\b(?:TODO|FIXME)\b|\b(?:not|never|n't) (?:yet |be )?(?:covered|tested|implemented|cover|test)\b|\b(?:covered|tested) (?:elsewhere|separately|in|by)\b|\bout of scope\b|\bno tests? (?:for|yet)\b|^\s*(?:it|test|describe)(?:\.\w+)?\(|^\s*def test/i;

function lineAround(text: string, at: number): string {
  const end = text.indexOf('\n', at);
  return text.slice(text.lastIndexOf('\n', at) + 1, end < 0 ? undefined : end);
}

function mentionsInNote(note: Note): Mention[] {
  const text = fold(note.text);
  const found: (Pick<Mention, 'name' | 'form' | 'isImplied'> & { at: number })[] = [];
  for (const { id, start, isImplied } of citationsIn(text))
    found.push({ name: id, form: 'id', at: start, isImplied });
  for (const { 0: whole, 1: list = '', index } of text.matchAll(LIST_LABEL))
    for (const { 1: name = '', index: at } of list.matchAll(LISTED_NUMBER))
      found.push({ name, form: 'id', at: index + whole.length - list.length + at });
  for (const { 1: name = '', index } of text.matchAll(LABELLED_TITLE))
    found.push({ name, form: 'label', at: index });
  return found.flatMap(({ at, ...mention }) => {
    if (note.about === undefined || SAYS_UNTESTED.test(lineAround(text, at))) return [];
    const key = mention.form === 'id' ? keyOf(mention.name) : titleKeyOf(mention.name);
    return { ...mention, key, offset: note.start + at, about: note.about, context: text };
  });
}

/** A title, and each part of one such as `[auth] Scenario: Expired token`. */
export function titlesIn(title: string): string[] {
  return /[:\]|>—–]| - /.test(title) ? [title, ...title.split(/[:[\]|>—–]| - /)] : [title];
}

function mentionsInTitle(test: TestNode): Mention[] {
  const title = fold(test.title);
  const ids = test.isName
    ? Array.from(title.matchAll(ID_IN_NAME), ([, letters, number, major, minor]) => ({
        id: letters ? `${letters.toUpperCase()}-${number}` : `${major}.${minor}`,
        isImplied: false,
      }))
    : citationsIn(title);
  const place = { offset: test.titleAt, about: test, context: title };
  const form = /\b(?:Scenario|Requirement)[:：]/i.test(title) ? ('label' as const) : ('title' as const);
  return [
    ...ids.map(({ id, isImplied }) => ({
      name: id,
      form: 'id' as const,
      key: keyOf(id),
      isImplied,
      ...place,
    })),
    ...titlesIn(title).map((name) => ({ name, form, key: titleKeyOf(name), ...place })),
  ];
}

export function mentionsIn({ tests, notes }: TestOutline): Mention[] {
  return tests.length === 0 ? [] : [...tests.flatMap(mentionsInTitle), ...notes.flatMap(mentionsInNote)];
}
