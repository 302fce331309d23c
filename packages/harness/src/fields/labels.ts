import type { Document } from '../project/document.ts';
import { cachedBy, oncePer } from '@tackroom/repo/memo';
import type { Project } from '../project/project.ts';
import { execLong, LETTER_OR_DIGIT } from '@tackroom/repo/text/patterns';
import { fold } from '../prose/typography.ts';

/** A kind of record's standard labels, each with its synonyms. */
export type Labels<Label extends string = string> = Readonly<Record<Label, readonly string[]>>;

/** Finds the standard label for a name as someone wrote it. */
export type Vocabulary<Label extends string = string> = (name: string) => Label | undefined;

/** Letter case, spaces and punctuation do not tell labels apart. */
export function labelKey(name: string): string {
  return name
    .toLowerCase()
    .replace(/&(?:amp;)?/g, 'and')
    .replace(/[^\p{L}\p{N}]/gu, '');
}

/** A project's vocabulary for these labels, with the synonyms that its config adds. */
export function defineVocabulary<Label extends string>(
  labels: Labels<Label>,
): (project: Project) => Vocabulary<Label> {
  return oncePer((project: Project) => {
    const byKey = new Map<string, Label>();
    for (const label of Object.keys(labels) as Label[]) {
      for (const name of [label, ...labels[label]]) byKey.set(labelKey(name), label);
    }
    for (const [name, synonyms] of Object.entries(project.config.labels ?? {})) {
      const label = byKey.get(labelKey(name));
      if (label) for (const synonym of synonyms) byKey.set(labelKey(synonym), label);
    }
    return cachedBy((name) => byKey.get(labelKey(name)));
  });
}

/**
 * A quick test that lets a reader skip a document unparsed: whether some line might open with this
 * label. A config with labels of its own turns it off.
 */
export function mayHaveLabel(label: string): (document: Document) => boolean {
  const name = label.split(/\W+/).join(String.raw`[^a-z\n]{0,6}`);
  const pattern = new RegExp(String.raw`${name}(?<=(?:(?:^|-->)[^a-z\n]{0,200}|\*\*)${name})`, 'im');
  return ({ text, project }) => project.config.labels !== undefined || pattern.test(text);
}

export interface WrittenLabel {
  name: string;
  /** What stood in brackets after the name, as in `**Cause (2026-07-29).**`. */
  suffix: string | undefined;
  /** Where the label ends and its value starts. */
  length: number;
  emphasised: boolean;
}

const ORNAMENT = String.raw`(?:[^${LETTER_OR_DIGIT}\s*_\x60\[\]\(\)\|<>"']{1,4} ?)?`;
const NAME = String.raw`(${LETTER_OR_DIGIT}[^:：*\(\)（\x60.\|]{0,48}?)`;
const SUFFIX = String.raw`(?: ?[\(（]([^\(\)（）]{0,120})[\)）])?`;
const EMPHASISED = new RegExp(
  String.raw`^${ORNAMENT}(\*{1,3}|_{1,3}|\x60)${ORNAMENT}${NAME}${SUFFIX}( ?(?:[:：] ?|[.。]))?\1${SUFFIX}([ \t]*(?:[:：]|\.(?!\S)|[—–\-](?=\s)))?`,
  'v',
);
const PLAIN = new RegExp(String.raw`^${ORNAMENT}${NAME}${SUFFIX}[ \t]{0,24}[:：](?!//)`, 'v');

/** The label that a line opens with, known or not. */
export function writtenLabel(typed: string): WrittenLabel | undefined {
  const text = fold(typed);
  const marked = /^.{0,9}[*_`]/.test(text) && execLong(EMPHASISED, text);
  if (marked) {
    const [whole, mark, name = '', inner, inside, outer, outside] = marked;
    const isAlone = mark !== '`' && whole.length === text.length;
    const isLabel = inside !== undefined || (mark !== '`' && outside !== undefined) || isAlone;
    return isLabel ? { name, suffix: inner ?? outer, length: whole.length, emphasised: true } : undefined;
  }
  const [whole, name, suffix] = (/[:：]/.test(text) && execLong(PLAIN, text)) || [];
  return whole && name ? { name, suffix, length: whole.length, emphasised: false } : undefined;
}

const HEADING = new RegExp(
  String.raw`^(?:#{1,6}[ \t]+)?[*_]{0,3}${ORNAMENT}(?:\d{1,2}(?:\.\d{1,2})*[.\)]? )?[*_]{0,3}${NAME}[*_]{0,3} ?[*_]?${SUFFIX}[*_]{0,3}(?: ?[:：][*_]{0,3}| [—–\-] |\.?[*_]{0,3}[ \t#]*$)`,
  'v',
);

/** The label that a heading or a table's cell would be: all of it, or what stands before a colon or dash. */
export function headingLabel(text: string): WrittenLabel | undefined {
  const [whole, name, suffix] = execLong(HEADING, fold(text)) ?? [];
  return whole && name ? { name, suffix, length: whole.length, emphasised: true } : undefined;
}
