import { append, groupBy } from '@tackroom/repo/lists';
import { cachedBy, oncePer } from '@tackroom/repo/memo';
import type { Requirement, Scenario } from '@tackroom/schemas/requirements';
import type { Spec } from '@tackroom/schemas/spec';
import { familyOf, keyOf } from '../formats/ids.ts';
import { isCapability } from '../formats/progress.ts';
import type { Project } from '../project/project.ts';
import { specsOf } from '../specs/spec.ts';
import { type Basis, binderOf, type Owners } from './bind.ts';
import { MAY_CITE, type Mention, mentionsIn, titleKeyOf, titlesIn } from './mentions.ts';
import { sharesWords } from './shared-words.ts';
import { leavesOf, mayHoldTests, outlineTests, type TestNode, type TestOutline } from './test-outline.ts';

/** A place in a test file that names a requirement. */
interface TestMention {
  path: string;
  line: number;
  offset: number;
  /** The ID or title, as written. */
  name: string;
  /** The test or group that names it. Absent when it is the comment at the top of the file. */
  title: string | undefined;
}

export interface TestLink extends TestMention {
  /** Set when it names one scenario or criterion, and not the whole requirement. */
  scenario: Scenario | undefined;
  basis: Basis;
  /** The single tests whose results count. */
  tests: TestNode[];
}

/** It may mean any of these specs, or, if there is only one, a spec that is no longer here. */
export type AmbiguousMention = TestMention & { specs: Spec[] };

interface Target {
  spec: Spec;
  requirement: Requirement;
  scenario?: Scenario;
}

/** What can be cited, by ID and, in OpenSpec, by title. */
function indexOf(specs: readonly Spec[]) {
  const [ids, titles] = [new Map<string, Target[]>(), new Map<string, Target[]>()];
  for (const spec of specs)
    for (const requirement of spec.requirements)
      for (const scenario of [undefined, ...requirement.scenarios]) {
        const { id, title = '' } = scenario ?? requirement;
        const target = { spec, requirement, ...(scenario && { scenario }) };
        if (spec.format === 'openspec') append(titles, titleKeyOf(title), target);
        else if (id !== undefined) append(ids, keyOf(id), target);
      }
  titles.delete('');
  return { ids, titles };
}

const ANY_TITLE =
  /\b(?:describe|context|suite|group|it|test|Run|scenario|[a-z]\w*(?:Test|It)(?=\.))\b[.\w]*[( ]\s*(["'`])(.*?)\1|\b(?:def|func|fn|fun|function|void|Task|class) (\w+)|\b(?:Scenario|Requirement)\W{1,5}([^\n"]+)/g;

function hasTitle(source: string, titles: ReadonlyMap<string, unknown>): boolean {
  for (const [, , quoted, name, labelled] of source.matchAll(ANY_TITLE))
    if (titlesIn(quoted ?? name ?? labelled ?? '').some((title) => titles.has(titleKeyOf(title))))
      return true;
  return false;
}

/** OpenSpec has one requirement in its capability and in each change to it. They count as one. */
const identityOf = ({ spec, requirement }: Target) =>
  requirement.capability === undefined ? spec.path : `${requirement.capability}\n${requirement.title}`;

/** A short title, such as "Error handling", may be a test's by chance. */
function isDistinctive({ form, about }: Mention, { requirement, scenario }: Target): boolean {
  const { title = '' } = scenario ?? requirement;
  const words = /[^\p{Script=Latin}\P{L}]/u.test(title) ? title.length / 2 : title.split(' ').length;
  return form !== 'title' || words >= (about !== 'file' && about.isGroup ? 4 : 2);
}

/** The tests that a mention applies to. One on a group or a file leaves out the tests that name requirements themselves. */
function testsOf(
  { about }: Mention,
  { tests }: TestOutline,
  withOwnMention: ReadonlySet<unknown>,
): TestNode[] {
  if (about !== 'file' && !about.isGroup) return [about];
  const below = about === 'file' ? tests.filter(({ parent }) => !parent) : about.children;
  const unmarked = (test: TestNode): TestNode[] =>
    withOwnMention.has(test) ? [] : test.isGroup ? test.children.flatMap(unmarked) : [test];
  const left = below.flatMap(unmarked);
  return left.length > 0 ? left : below.flatMap(leavesOf);
}

const isInside = (inner: Mention['about'], outer: Mention['about']): boolean =>
  inner !== 'file' &&
  (outer === 'file' ||
    (inner.parent !== undefined && (inner.parent === outer || isInside(inner.parent, outer))));

/** Of two mentions of one thing, the first counts, and one on a test replaces one on its group or file. */
function narrowest(mentions: readonly Mention[]): Mention[] {
  return [...groupBy(mentions, ({ key }) => key).values()].flatMap((same) =>
    same.filter(
      (mention) =>
        same.find(({ about }) => about === mention.about) === mention &&
        !same.some(({ about }) => isInside(about, mention.about)),
    ),
  );
}

interface Candidate {
  mention: Mention;
  place: TestMention;
  tests: TestNode[];
  /** Nothing, when no spec of the right kind claims the test. */
  owners: Owners | undefined;
  /** All that go by this ID or title, in any spec. */
  named: Target[];
}

function candidatesIn(project: Project, specs: readonly Spec[], paths: readonly string[]): Candidate[] {
  const { ids, titles } = indexOf(specs);
  const ownersOf = binderOf(project, specs);
  const familiesOf = cachedBy(
    (spec: Spec) => new Set(spec.requirements.map(({ id }) => familyOf(keyOf(id)))),
  );
  const couldHave = (spec: Spec, { form, key }: Mention) =>
    form === 'id'
      ? spec.format !== 'openspec' && familiesOf(spec).has(familyOf(key))
      : spec.format === 'openspec';
  project.workspace.prefetch?.(paths);
  return paths.flatMap((path) => {
    const source = project.workspace.read(path).text ?? '';
    if (!(ids.size > 0 && MAY_CITE.test(source)) && !(titles.size > 0 && hasTitle(source, titles))) return [];
    const outline = outlineTests(path, source);
    const mentions = mentionsIn(outline).filter(({ form, key }) => form === 'id' || titles.has(key));
    const withOwnMention = new Set(mentions.map(({ about }) => about));
    return narrowest(mentions).flatMap((mention) => {
      const { about, offset, name, form, key } = mention;
      const named = (form === 'id' ? ids : titles).get(key) ?? [];
      const found = ownersOf(path, outline, mention);
      const fitting = found?.specs.filter((spec) => couldHave(spec, mention)) ?? [];
      const sole = named.length === 0 ? specs.filter((spec) => couldHave(spec, mention)) : undefined;
      if (sole?.length === 0) return [];
      let owners =
        found && (fitting.length > 0 || found.basis === 'name') ? { ...found, specs: fitting } : undefined;
      // A title identifies its requirement, even in a file that belongs to some other change.
      if (form !== 'id' && !named.some(({ spec }) => fitting.includes(spec))) owners = undefined;
      if (sole?.length === 1) owners ??= { specs: sole, basis: 'only' };
      const title = about === 'file' ? undefined : about.title;
      const place = { path, line: outline.lines.lineAt(offset), offset, name, title };
      return { mention, place, tests: testsOf(mention, outline, withOwnMention), owners, named };
    });
  });
}

/** More unknown IDs than this are not typos. They come from a spec that is not here. */
const MOST_TYPOS = 2;

/** Teams delete finished specs and keep the tests. An ID may then fit a spec here, and mean another. */
function areSpecsMissing(candidates: readonly Candidate[]): boolean {
  const cited = candidates.filter(({ mention }) => mention.form === 'id' && !mention.isImplied);
  const unknown = cited.filter(({ named, owners }) => named.length === 0 && owners?.basis !== 'name');
  const isMany = new Set(unknown.map(({ mention }) => mention.key)).size > MOST_TYPOS;
  return isMany || cited.some(({ owners }) => owners?.specs.length === 0);
}

/** Every place where a test names a requirement. It reads each test file once, and asks git nothing. */
export const linksOf = oncePer((project: Project) => {
  const testFiles = project.workspace
    .files()
    .filter((path) => mayHoldTests(path) && !project.isIgnored(path));
  const specs =
    testFiles.length > 0 ? specsOf(project).filter(({ requirements }) => requirements.length > 0) : [];
  const paths = specs.length > 0 ? testFiles : [];
  const candidates = candidatesIn(project, specs, paths);
  const mayMeanLostSpec = areSpecsMissing(candidates);
  const links = new Map<Requirement, TestLink[]>();
  const ambiguous = new Map<Requirement, AmbiguousMention[]>();
  const dangling = new Map<Spec, TestMention[]>();
  const isOwn = ({ owners }: Candidate, { spec }: Target) => !owners || owners.specs.includes(spec);
  const unmatched = candidates.filter(
    (each) => !each.mention.isImplied && !each.named.some((target) => isOwn(each, target)),
  );
  const filesWithUnmatched = new Set(unmatched.map(({ place }) => place.path));

  for (const candidate of candidates) {
    const { mention, place, tests, owners, named } = candidate;
    const basis = owners?.basis ?? 'only';
    const identities = new Set(named.filter((target) => isOwn(candidate, target)).map(identityOf));
    const targets = named.filter(
      (target) => identities.has(identityOf(target)) && (basis === 'name' || isDistinctive(mention, target)),
    );
    const needsProof = mayMeanLostSpec && mention.form === 'id' && basis !== 'name';
    const isProved = ({ requirement, scenario }: Target) =>
      !filesWithUnmatched.has(place.path) && sharesWords(scenario ?? requirement, mention);
    if (new Set(targets.map(identityOf)).size > 1 || (needsProof && !targets.some(isProved))) {
      const rivals = [...new Set(targets.map(({ spec }) => spec))];
      if (mention.form !== 'title')
        for (const { requirement } of targets) append(ambiguous, requirement, { ...place, specs: rivals });
    } else if (tests.length > 0)
      for (const { requirement, scenario } of targets)
        append(links, requirement, { ...place, scenario, basis, tests });
    if (mention.form === 'label' && named.every(({ spec }) => !spec.live)) {
      // Only the archive has this title, so its capability has lost it.
      const capability = named[0]?.requirement.capability;
      const home = specs.find(
        (spec) => isCapability(spec) && spec.requirements[0]?.capability === capability,
      );
      if (home) append(dangling, home, { ...place, name: `"${mention.name.trim()}"` });
    }
    const [owner, other] = owners?.specs ?? [];
    if (
      owner &&
      !other &&
      identities.size === 0 &&
      mention.form === 'id' &&
      !mention.isImplied &&
      !needsProof
    )
      append(dangling, owner, place);
  }
  return { links, ambiguous, dangling, paths };
});
