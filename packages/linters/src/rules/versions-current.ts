import { isSkipped } from '@tackroom/harness/discovery/kinds';
import {
  type Declared,
  declarationsOf,
  placeOf,
  plainName,
  rangeAt,
} from '@tackroom/harness/manifests/declared';
import { isWrittenForThisProject } from '@tackroom/harness/references/own-guidance';
import { boundsOf, compareVersions, versionOf } from '@tackroom/harness/manifests/ranges';
import { OWN_VERSION, runtimeCalled } from '@tackroom/harness/manifests/runtimes';
import {
  factAt,
  qualifiesANoun,
  statesTheStack,
  tellsOfTheProduct,
  type VersionMention,
  versionMentionsIn,
} from '@tackroom/harness/manifests/stack-mentions';
import type { Document } from '@tackroom/harness/project/document';
import type { Problem } from '@tackroom/harness/project/problem';
import {
  describesTheCode,
  GUIDANCE_KINDS,
  isAboutThisRepository,
  isRules,
} from '@tackroom/harness/references/guidance';
import { historyOf } from '@tackroom/harness/history/history';
import { logOf } from '@tackroom/harness/history/log';
import { writtenIn } from '@tackroom/harness/history/written';
import { blockAt } from '@tackroom/harness/markdown/outline';
import { type Context, contextAt } from '@tackroom/harness/prose/context';
import { hasFlag, isA, isMark } from '@tackroom/harness/prose/words';
import { matchesIn } from '@tackroom/repo/text/patterns';
import { spanOf } from '@tackroom/repo/text/positions';
import { folderOf, isWithin, nameOf } from '@tackroom/repo/workspace/paths';
import { defineRule } from '../engine/rule.ts';

/** Servers, formats and protocols. A library of the same name has its own numbering. */
const NOT_THE_LIBRARY =
  /^(?:redis|valkey|postgres(?:ql)?|mysql|mariadb|sqlite|mongo(?:db)?|elasticsearch|opensearch|kafka|neo4j|clickhouse|duckdb|docker|kubernetes|helm|openapi|swagger|oauth|graphql|grpc|protobuf|yaml|toml|json|jsonschema|http|tls|uuid|semver|stripe|openai|anthropic|mcp|api|sdk|cli|go|tailscale|supabase|firebase|ollama|version|schema)$/;

const HINT = 'Correct the version, or point to the manifest in its place.';

type Need = Declared & { isMinimum?: boolean };

/** The declarations that speak for a document: those in its own folder and below, else those above. */
function inScope(needs: readonly Need[], { path }: Document): Need[] {
  const home = folderOf(path.replace(/(?<=^|\/)\.\w+\/.*/, '_'));
  const real = needs.filter((need) => !isSkipped(need.path) && boundsOf(need.range));
  const own = real.filter((need) => isWithin(home, need.path));
  return own.length > 0 ? own : real.filter((need) => isWithin(folderOf(need.path), home));
}

/** The language or library that a version is given for. */
interface Subject {
  name: string;
  /** How many numbers of its version count. */
  depth: number;
  needs: Need[];
  isLanguage?: boolean;
}

function subjectOf(document: Document, { words, version }: VersionMention): Subject | undefined {
  const { runtimes, libraries } = declarationsOf(document.project.workspace);
  for (let from = 0; from < words.length; from++) {
    const name = words.slice(from).join(' ');
    const runtime = runtimeCalled(name);
    if (runtime) {
      const needs = inScope(runtimes().get(runtime.name) ?? [], document);
      // A tool's or a sample's own manifest does not speak for the project.
      const atRoot = needs.filter(({ path }) => !path.includes('/'));
      // Where the root only pins a toolchain, the members give the oldest version that must work.
      const isThisMinimum = ({ isMinimum, range }: Need) =>
        isMinimum && compareVersions(boundsOf(range)?.lowest ?? [], version, runtime.depth) === 0;
      const ofMembers = atRoot.some(({ isMinimum }) => isMinimum) ? [] : needs.filter(isThisMinimum);
      return {
        name,
        depth: runtime.depth,
        needs: atRoot.length > 0 ? [...atRoot, ...ofMembers] : needs,
        isLanguage: true,
      };
    }
    const needs = NOT_THE_LIBRARY.test(plainName(name)) ? undefined : libraries().get(plainName(name));
    if (!needs) continue;
    return { name, depth: version[0] === 0 ? 2 : 1, needs: inScope(needs, document) };
  }
  return undefined;
}

function contradicts({ range, isMinimum = false }: Need, mention: VersionMention, depth: number): boolean {
  const { lowest = [], highest } = boundsOf(range) ?? {};
  if (highest && compareVersions(mention.version, highest, depth) > 0) return true;
  // "18+" is true of 22, unless 18 no longer works.
  return compareVersions(mention.version, lowest, depth) < 0 && (isMinimum || !mention.isMinimum);
}

/** The declaration that a mention is at odds with, if none agrees with it. */
function refuterOf(mention: VersionMention, { needs, depth }: Subject): Need | undefined {
  const against = needs.filter((need) => contradicts(need, mention, depth));
  const minimums = needs.filter(({ isMinimum }) => isMinimum);
  const isBelowMinimum =
    mention.isMinimum && minimums.length > 0 && minimums.every((need) => against.includes(need));
  if (against.length < needs.length && !isBelowMinimum) return undefined;
  return against.sort(
    (a, b) => Number(b.isMinimum ?? 0) - Number(a.isMinimum ?? 0) || a.path.length - b.path.length,
  )[0];
}

/** Whether the manifest asked for just this version when the line was written. */
function wasTrue(document: Document, mention: VersionMention, need: Need, depth: number): boolean {
  const commit = writtenIn(document, mention.start);
  const range = commit && rangeAt(document.project.workspace, commit, need);
  const lowest = range ? boundsOf(range)?.lowest : undefined;
  return lowest !== undefined && compareVersions(mention.version, lowest, depth) === 0;
}

/**
 * Guidance that names nothing here is held only to what was once true. A skill that arrived already at odds
 * with the manifest was written for other projects, though the first commit shows no arrival.
 */
function cameFromElsewhere(document: Document, mention: VersionMention, need: Need, depth: number): boolean {
  const { workspace } = document.project;
  if (!isWrittenForThisProject(document)) return !wasTrue(document, mention, need, depth);
  const history = isRules(document) ? undefined : historyOf(workspace);
  const commit = history && writtenIn(document, mention.start);
  const range = commit && commit !== logOf(history).oldest && rangeAt(workspace, commit, need);
  return !!range && contradicts({ ...need, range }, mention, depth);
}

/** "Storybook requires React 18" is what that library asks for. */
function isAskedByALibrary({ project }: Document, { before: [verb, subject] }: Context): boolean {
  const isAsked = hasFlag(verb, 'required') && subject !== undefined && /^[a-z]/.test(subject.text);
  return isAsked && declarationsOf(project.workspace).libraries().has(plainName(subject.text));
}

function isSaidOfTheProject(
  document: Document,
  mention: VersionMention,
  wasOnceTrue: () => boolean,
): boolean {
  const context = factAt(document, mention);
  if (!context || tellsOfTheProduct(context) || isAskedByALibrary(document, context)) return false;
  // "Use `slices.Sort` (Go 1.21+)" and "With Go 1.21+, …" date a feature.
  const [previous] = context.before;
  const isAside = previous?.text === '(' || (isA(previous, 'preposition') && context.before.length === 1);
  if (isAside && mention.isMinimum) return wasOnceTrue();
  // In a skill, what "requires React 18" is the tool that it teaches.
  if (!isRules(document) && context.has({ before: ['required'] })) return wasOnceTrue();
  if (!qualifiesANoun(context)) return isRules(document) || statesTheStack(context) || wasOnceTrue();
  const isCount = /[:(] *\d+$/.test(document.text.slice(mention.start, mention.end));
  if (isCount || (mention.isMinimum && !context.has({ heading: ['stack'] }))) return false;
  return (
    statesTheStack(context) ||
    (isRules(document) && (isA(previous, 'determiner') || (mention.version.length > 2 && wasOnceTrue())))
  );
}

/** Whether nothing but a label or another entry comes before it. */
const opensItsPhrase = ({ before: [previous, ...earlier] }: Context) =>
  previous === undefined || (isMark(previous) && (previous.text !== '(' || earlier.length <= 1));

/**
 * A language keeps its old features, so "`os.Root` (Go 1.24)", "Go 1.24 features" and "Go 1.22+: do not…" stay true
 * after an upgrade. As an entry of a list of the stack, or beside the manifest's name, they give the project's version.
 */
function datesAFeature(document: Document, mention: VersionMention, { path }: Need): boolean {
  const context = contextAt(document, mention);
  const { text, lines } = document;
  const isEntry = context.has({ heading: ['stack'], leadIn: ['stack'] }) && opensItsPhrase(context);
  if (isEntry || lines.textOf(lines.lineAt(mention.start)).includes(nameOf(path))) return false;
  const isAside = text[mention.end] === ')' && text.slice(mention.start - 1, mention.end).includes('(');
  const isCondition = text[mention.end] === ':';
  return isAside || isCondition || (qualifiesANoun(context) && !isA(context.before[0], 'determiner'));
}

/** No project is this many major versions from what its own guidance was written for. */
const MOST_MAJORS_APART = 4;

/**
 * Drift leaves a version a little behind. One that is ahead is a plan or some other tool's need, unless it is listed
 * as the stack. One that is far off is a count, or the version of a namesake.
 */
function isOtherNumber(document: Document, mention: VersionMention, need: Need, subject: Subject): boolean {
  const { lowest = [] } = boundsOf(need.range) ?? {};
  const [said = 0, real = 0] = [mention.version[0], lowest[0]];
  const isCount = real === 0 && /^\d+$/.test(mention.written);
  if (!subject.isLanguage && (isCount || Math.abs(said - real) > MOST_MAJORS_APART)) return true;
  if (compareVersions(mention.version, lowest, subject.depth) <= 0) return false;
  const context = contextAt(document, mention);
  return !opensItsPhrase(context) && !context.has({ before: ['stack'] });
}

function staleVersions(document: Document): Problem[] {
  const judged = versionMentionsIn(document).flatMap((found) => {
    const subject = subjectOf(document, found);
    if (!subject || subject.needs.length === 0) return [];
    const mention = {
      ...found,
      start: document.text.lastIndexOf(subject.name.split(' ', 1).join(''), found.end),
    };
    return {
      mention: mention.start < found.start ? found : mention,
      subject,
      need: refuterOf(found, subject),
    };
  });
  const topicOf = ({ mention, subject: { needs } }: (typeof judged)[number]) =>
    `${needs[0]?.name} ${blockAt(document, mention.start)?.heading?.start}`;
  const rightlyGiven = new Set(judged.filter(({ need }) => !need).map(topicOf));
  return judged.flatMap((each) => {
    const { mention, subject, need } = each;
    if (!need || mention.isOneOfSeveral) return [];
    // A section that also gives the right version compares the two.
    const isCompared = rightlyGiven.has(topicOf(each));
    const wasOnceTrue = () => wasTrue(document, mention, need, subject.depth);
    if (
      isCompared ||
      !isSaidOfTheProject(document, mention, wasOnceTrue) ||
      (subject.isLanguage && datesAFeature(document, mention, need)) ||
      (isOtherNumber(document, mention, need, subject) && !wasOnceTrue()) ||
      cameFromElsewhere(document, mention, need, subject.depth)
    )
      return [];
    return {
      at: spanOf(mention),
      message: `This says ${subject.name} ${mention.written}, and ${placeOf(document.project.workspace, need)} asks for ${need.range}.`,
      hint: HINT,
      isDrift: wasOnceTrue(),
    };
  });
}

const IMAGE = /(?<![\w:/.-])([a-z][\w./-]*[a-z]):(\d+(?:\.\d+)*)(-[a-z][\w.]*)?(?![\w:/-]|\.\w)/g;

/** A container image's tag, such as `node:20-alpine`, where every Dockerfile and compose file has another. */
function staleImages(document: Document, strict: boolean): Problem[] {
  const { workspace } = document.project;
  return (isRules(document) ? matchesIn(document.text, IMAGE) : []).flatMap(
    ({ 0: written, 1: name = '', 2: tag = '', 3: variant, index }) => {
      const at = { start: index, end: index + written.length };
      // A bare number after a colon is a port or a line, unless it is small.
      if ((!variant && !tag.includes('.') && Number(tag) > 30) || !factAt(document, at)) return [];
      const used = inScope(
        declarationsOf(workspace)
          .images()
          .filter((image) => image.name === name),
        document,
      );
      const [need] = used;
      // A later patch of an image changes nothing that an agent writes.
      const depth = strict ? 3 : 2;
      if (!need || used.some(({ range }) => compareVersions(versionOf(range), versionOf(tag), depth) === 0))
        return [];
      return {
        at,
        message: `This says ${written}, and ${placeOf(workspace, need)} has ${name}:${need.range}.`,
        hint: HINT,
      };
    },
  );
}

const RELEASE =
  /(?:^[ \t>*_|-]*|\. \**(?=current ))(?:current |project |package |app )?version[*_ ]*[:|][*_ `]*v?(\d+\.\d+\.\d+)/dgim;

/** The project's own version. Documents have versions too, so the manifest must have had this one when the line was written. */
function staleRelease(document: Document): Problem[] {
  const { workspace } = document.project;
  return (isRules(document) ? matchesIn(document.text, RELEASE) : []).flatMap(
    ({ 1: written = '', indices }) => {
      const [start = 0, end = 0] = indices?.[1] ?? [];
      const [need] = inScope(declarationsOf(workspace).runtimes().get(OWN_VERSION) ?? [], document).sort(
        (a, b) => a.path.length - b.path.length,
      );
      if (
        !need ||
        // A release tool raises the numbers of a workspace's packages, and nobody works by them.
        need.path.includes('/') ||
        compareVersions(versionOf(need.range), versionOf(written), 2) === 0 ||
        !factAt(document, { start, end })
      )
        return [];
      const commit = writtenIn(document, start);
      if (!commit || rangeAt(workspace, commit, need) !== written) return [];
      return {
        at: { start, end },
        message: `This says version ${written}, and ${placeOf(workspace, need)} has ${need.range}.`,
        hint: HINT,
        isDrift: true,
      };
    },
  );
}

export const versionsCurrent = defineRule({
  name: 'versions-current',
  summary: "A language's or library's version that the manifests contradict.",
  description: `An agent that is told "React 18" writes for React 18. A version is held to the manifests of Node, Python, Go,
Rust, Ruby, PHP and the JVM, and to pins such as \`.nvmrc\`. So are an image's tag and
the project's own version. The finding names the manifest's line.

A version that dates a feature ("since Go 1.22", "Go 1.22 iterators"), or that stands in one section with the right one, is left alone. So is what a
library requires, what is to be removed, and a skill's version that the manifest already contradicted when it was committed.
Unless it was once true, so is a number that is far from a library's, and a later version that is not given as the stack.
A rule, skill or subagent that names no path of this repository is reported only for a version that was once true.
A library is compared by its major version, or by its minor one below 1.0.
A language is compared by the numbers that its releases go by. One
manifest that agrees is enough, and "18+" is reported only when a manifest needs more. Lock files are not read.`,
  levels: { recommended: 'warning', doctrine: 'error' },
  kinds: GUIDANCE_KINDS,
  findsDrift: true,
  check({ document, report, strict }) {
    if (!describesTheCode(document) || !isAboutThisRepository(document)) return;
    [...staleVersions(document), ...staleImages(document, strict), ...staleRelease(document)].forEach(report);
  },
  examples: [
    {
      title: 'A language and a library that have moved on',
      files: {
        'AGENTS.md': '## Tech stack\n\n- Go 1.24+\n- React 18, with TypeScript 5\n',
        'go.mod': 'module example.com/shop\n\ngo 1.25.1\n',
        'web/package.json': '{ "dependencies": { "react": "^19.1.0", "typescript": "~5.9.2" } }\n',
      },
      findings: [{ text: 'Go 1.24+' }, { text: 'React 18' }],
    },
    {
      title: 'A version that the range allows, and one that dates a feature',
      files: {
        'AGENTS.md': '## Tech stack\n\n- Python 3.13\n- Use `match`, which is there since Python 3.10.\n',
        'pyproject.toml': '[project]\nrequires-python = ">=3.12"\n',
      },
      findings: [],
    },
  ],
});
