// What a number in a document may count, from its noun and the paths on its line.
import type { Count } from '@tackroom/schemas/instruction';
import { isWithin, joinPath, nameOf } from '@tackroom/repo/workspace/paths';
import type { Document } from '../project/document.ts';
import { isAboutThisRepository, isRules } from '../references/guidance.ts';
import { placeOfEntryOn } from '../references/trees.ts';
import { pathsEndingWith } from '../references/lookup.ts';
import { basesOf } from '../references/reference.ts';
import type { Tally } from './census.ts';

export interface Subject {
  /** The likeliest first. */
  tallies: Tally[];
  /**
   * `stated`: the words leave no doubt that it is one of these. `implied`: they name no place, so it is likely the whole.
   * `suite`: the same, for tests, of which a run has more than the files show. `likely`: the noun is the folder's name. Otherwise only history can show what it counts.
   */
  basis?: 'stated' | 'implied' | 'suite' | 'likely' | undefined;
}

const ENDINGS: Readonly<Record<string, string>> = {
  go: 'go',
  python: 'py',
  rust: 'rs',
  typescript: '{ts,tsx}',
  javascript: '{js,jsx,mjs,cjs}',
  ruby: 'rb',
  java: 'java',
  kotlin: 'kt',
  swift: 'swift',
  php: 'php',
  sql: 'sql',
  markdown: 'md',
};
const CODE_ENDINGS = Object.values(ENDINGS).slice(0, -2);
const TEST_FILES = ['**/*.{test,spec}.*', '**/*_{test,spec}.*', '**/test_*.py', '**/*Test.*'];
const NO_TESTS = TEST_FILES.map((glob) => `!${glob}`);
/** These come with a folder, and are not among the things that it holds. */
const NO_FITTINGS = ['!**/{index,__init__,mod,README,AGENTS,CLAUDE}.*', '!**/.*', ...NO_TESTS];
/** Where each thing is a folder, one file in it stands for it. */
const MARKERS: Readonly<Record<string, string>> = {
  packages: 'package.json',
  crates: 'Cargo.toml',
  skills: 'SKILL.md',
};

/** The one file or folder that a name means: from a folder that the document's paths start at, or anywhere below the first. */
function placeNamed(name: string, document: Document): string | undefined {
  const { workspace } = document.project;
  const bases = basesOf(document);
  const stem = name.replace(/\/?[^/]*\*.*/, '').replace(/\/$/, '');
  const base = bases.find((each) => workspace.typeOf(joinPath(each, stem)));
  if (base !== undefined) return joinPath(base, name);
  const found = pathsEndingWith(workspace, stem).filter((path) => isWithin(bases[0] ?? '.', path));
  return found.length === 1 && !name.includes('*') ? found[0] : undefined;
}

/** The paths of its sentence or row, nearest first; in a tree, its entry. */
function placesAround({ span }: Count, document: Document): string[] {
  const entry = placeOfEntryOn(document, basesOf(document), span.start);
  if (entry !== undefined) return [entry];
  const { start, end } = document.lines.spanOf(document.lines.lineAt(span.start));
  const from = Math.max(start, span.start - 200);
  const line = document.text.slice(from, Math.min(end, span.end + 200)).replaceAll('**', '  ');
  const distance = ({ index }: { index: number }) => Math.abs(from + index - span.start);
  return [...line.matchAll(/[\w.@*/-]+/g)]
    .filter(([word]) => /^[\w.].*(?:\/|\.[a-z]+\.?$)/.test(word))
    .sort((a, b) => distance(a) - distance(b))
    .slice(0, 4)
    .flatMap(([word]) => placeNamed(word.replace(/\.$/, ''), document) ?? []);
}

export function subjectOf(count: Count, document: Document): Subject {
  const { workspace } = document.project;
  const { noun, text, span } = count;
  const places = [...new Set(placesAround(count, document))].filter((place) => /^[\w./@*+-]+$/.test(place));
  const [nearest] = places;
  const isFile = nearest !== undefined && workspace.typeOf(nearest) === 'file';
  const home = basesOf(document).find((base) => !/(?:^|\/)\./.test(base)) ?? '.';
  const folder = nearest !== undefined && !isFile && !nearest.includes('*') ? nearest : undefined;
  // A further word, as in "6 slow test files", picks out some of them.
  const isOfAll = text.split(' ').length === 3;
  const isImplied = places.length === 0 && isRules(document);
  const ofFiles = !isOfAll ? undefined : folder !== undefined ? 'stated' : isImplied ? 'implied' : undefined;
  const within = (unit: Tally['unit'], place: string, ...globs: string[]): Tally => ({
    unit,
    place,
    globs: globs.map((glob) => (glob.startsWith('!') ? glob : joinPath(place, glob))),
  });
  const language =
    /(\w+) (?:source )?files$/i.exec(text) ?? /^ of (\w+)/.exec(document.text.slice(span.end, span.end + 20));
  const ending = ENDINGS[language?.[1]?.toLowerCase() ?? ''];
  const sources = (unit: Tally['unit'], endings: readonly string[]) =>
    endings.flatMap((each) =>
      [[], NO_TESTS].map((not) => within(unit, folder ?? home, `**/*.${each}`, ...not)),
    );

  if (/^(?:lines|s?loc)$/.test(noun)) {
    if (isFile)
      return {
        tallies: [{ unit: 'lines', place: nearest, globs: [nearest] }],
        basis: places.length === 1 ? 'stated' : undefined,
      };
    return { tallies: sources('lines', ending ? [ending] : CODE_ENDINGS) };
  }
  if (ending && noun === 'files') return { tallies: sources('files', [ending]), basis: ofFiles };
  if (/\b(?:test|spec) (?:files|suites)$/i.test(text)) {
    const place = folder ?? home;
    const tallies = [TEST_FILES, ...CODE_ENDINGS.map((each) => [`**/*{.test,.spec,_test}.${each}`])];
    return { tallies: tallies.map((globs) => within('files', place, ...globs)), basis: ofFiles };
  }
  if (noun === 'tests' || /\btest (?:cases|functions)$/i.test(text)) {
    if (isFile) return { tallies: [{ unit: 'tests', place: nearest, globs: [nearest] }] };
    const globs = ['**', ...CODE_ENDINGS.map((each) => `**/*.${each}`)];
    const isSuite = places.length === 0 && text.split(' ').length <= 2 && isAboutThisRepository(document);
    return {
      tallies: globs.map((glob) => within('tests', folder ?? home, glob)),
      basis: isSuite ? 'suite' : undefined,
    };
  }
  const marker = MARKERS[noun];
  const isPlain = /^\S+ \S+$/.test(text);
  const anywhere = [
    marker && `**/${marker}`,
    noun === 'packages' && '**/{pyproject.toml,composer.json,go.mod,Package.swift}',
    /^(?!files)\w+$/.test(noun) && `**/${noun.replace(/^sub/, '')}/*.*`,
  ].flatMap((glob) => (glob ? within('files', home, glob, ...NO_FITTINGS) : []));
  if (nearest?.includes('*')) {
    const matching: Tally = { unit: 'files', place: '.', globs: [nearest] };
    return { tallies: [matching, ...anywhere], basis: noun === 'files' ? 'stated' : undefined };
  }
  const place = folder ?? (noun === 'files' ? undefined : placeNamed(`${noun}/`, document));
  if (place === undefined) return { tallies: anywhere };
  const tallies = [
    ...(marker ? [within('files', place, `*/${marker}`)] : []),
    ...(noun === 'files' ? [within('files', place, '**')] : []),
    within('files', place, '*.*'),
    within('folders', place, '**'),
    within('files', place, '*.*', ...NO_FITTINGS),
    within('files', place, '**', ...NO_FITTINGS),
    ...anywhere,
  ];
  if (isPlain && folder !== undefined && (noun === 'files' || (marker && nameOf(place) === noun)))
    return { tallies, basis: 'stated' };
  return { tallies, basis: noun === 'files' || (isPlain && nameOf(place) === noun) ? 'likely' : undefined };
}
