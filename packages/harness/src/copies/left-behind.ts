import { groupBy } from '@tackroom/repo/lists';
import { cachedBy } from '@tackroom/repo/memo';
import { folderOf, nameOf } from '@tackroom/repo/workspace/paths';
import { decode } from '@tackroom/repo/workspace/workspace';
import { isVendored } from '../clients/vendored.ts';
import { historyOf } from '../history/history.ts';
import { type Log, logOf } from '../history/log.ts';
import { uncommittedOf } from '../history/uncommitted.ts';
import type { HarnessFile, Project } from '../project/project.ts';
import { handWrittenOf, likenessOf, type Lines, partsOf, WHOLE, without } from './parts.ts';

/** A file or section that stood still while its twin was changed. */
export interface LeftBehind {
  path: string;
  twin: string;
  /** The section's title, or `WHOLE`. */
  title: string;
  /** The first commit that changed the twin alone. Absent while that is not committed. */
  commit: string | undefined;
  /** What the twin has gained since, and what it has dropped that this copy still says. */
  gained: string[];
  dropped: string[];
}

const FEWEST_LINES = 4;
const ALIKE_TODAY = 0.4;
const ALIKE_THEN = 0.9;
const MOST_VERSIONS = 40;
/** More files than this under one name were made from a template, and are not copies. */
const MOST_TWINS = 80;

/** Files can be copies only if they serve the same folder, and for skills and subagents under the same name. */
function familyOf({ path, kind }: HarnessFile): string {
  const home = folderOf(path.replace(/(?<=^|\/)\.\w+\/.*/, '_'));
  if (kind === 'instructions') return home;
  const name = nameOf(path) === 'SKILL.md' ? nameOf(folderOf(path)) : nameOf(path).replace(/\..*/, '');
  return `${kind} ${name} ${home}`;
}

/** One client's rule files share boilerplate, and each goes its own way. */
const shelfOf = (path: string) => /^.*?\.\w+\/(?=.*\/)/.exec(path)?.[0] ?? path;

interface Version {
  /** Absent for the file as it is now. */
  commit: string | undefined;
  parts: Map<string, Lines>;
}

/** Each client has its own way to call a tool or start a subagent. */
const ABOUT_TOOLS = /\btool calls?\b|\b(?:Task|Agent) tool\b|\bsubagent_type\b/;

const NONE: Lines = new Set();

function compare(log: Log, title: string, own: readonly Version[], twins: readonly Version[]) {
  const linesIn = (version: Version | undefined) => version?.parts.get(title) ?? NONE;
  const [mine, theirs] = [linesIn(own.at(-1)), linesIn(twins.at(-1))];
  const since = own[own.findLastIndex((version) => likenessOf(linesIn(version), mine) < 1) + 1]?.commit;
  if (since === undefined) return undefined;
  const isLater = ({ commit }: Version) => commit === undefined || log.isBefore(since, commit);
  // The twin as it was when this copy last changed or, if it was made later, as it began.
  const then =
    twins.findLast((version) => !isLater(version) && linesIn(version).size > 0) ??
    twins.find((version) => linesIn(version).size > 0);
  const shared = linesIn(then);
  if (!then || likenessOf(shared, mine) < ALIKE_THEN) return undefined;
  const gained = without(theirs, shared).filter((line) => !own.at(-1)?.parts.get(WHOLE)?.has(line));
  const dropped = without(shared, twins.at(-1)?.parts.get(WHOLE) ?? NONE).filter((line) => mine.has(line));
  const parting = twins
    .slice(twins.indexOf(then))
    .find((version) => likenessOf(linesIn(version), shared) < 1);
  // Text that was only wrapped anew says the same.
  const isRewrapped = gained.join(' ') === dropped.join(' ');
  const isAdapted = dropped.length > 0 && dropped.every((line) => ABOUT_TOOLS.test(line));
  return parting && !isRewrapped && !isAdapted
    ? { title, commit: parting.commit, gained, dropped }
    : undefined;
}

/** The copies that history shows were left behind, each with the first twin that shows it. */
export function leftBehindIn(project: Project, readsGenerated: boolean): LeftBehind[] {
  const { workspace } = project;
  const history = historyOf(workspace);
  if (!history || (logOf(history).oldest === history.tip && !uncommittedOf(workspace))) return [];
  const log = logOf(history);
  const partsIn = (text: string) => partsOf(readsGenerated ? text : handWrittenOf(text));
  const partsNow = cachedBy((path) => partsIn(project.document(path).text));
  const titlesAlike = (a: string, b: string) =>
    [...partsNow(a)].flatMap(([title, lines]) => {
      const likeness = lines.size < FEWEST_LINES ? 0 : likenessOf(lines, partsNow(b).get(title) ?? NONE);
      return likeness >= ALIKE_TODAY && likeness < 1 ? title : [];
    });

  const files = project
    .harness()
    .filter(({ kind }) => kind === 'instructions' || kind === 'skill' || kind === 'subagent');
  const families = [...groupBy(files, familyOf).values()].filter(
    ({ length }) => length > 1 && length <= MOST_TWINS,
  );
  const pairs = families.flatMap((family) =>
    family.flatMap(({ path }) =>
      family.flatMap(({ path: twin }) => {
        const isApart =
          shelfOf(path) !== shelfOf(twin) &&
          !isVendored(project.document(path)) &&
          project.document(path).text !== project.document(twin).text;
        const titles = isApart ? titlesAlike(path, twin) : [];
        return titles.length > 0 ? { path, twin, titles } : [];
      }),
    ),
  );

  const pastOf = cachedBy((path) =>
    log
      .versionsOf(path)
      .slice(-MOST_VERSIONS)
      .map(({ commit, path: then }) => ({ commit, name: `${commit}:./${then}` })),
  );
  const contents = history.read([
    ...new Set(pairs.flatMap(({ path, twin }) => [...pastOf(path), ...pastOf(twin)].map(({ name }) => name))),
  ]);
  const versionsOf = cachedBy((path): Version[] => [
    ...pastOf(path).flatMap(({ commit, name }) => {
      const bytes = contents.get(name);
      return bytes ? { commit, parts: partsIn(decode(bytes).text ?? '') } : [];
    }),
    { commit: undefined, parts: partsNow(path) },
  ]);

  const found = new Map<string, LeftBehind[]>();
  for (const { path, twin, titles } of pairs) {
    if (found.has(path)) continue;
    const stale = titles.flatMap((title) => compare(log, title, versionsOf(path), versionsOf(twin)) ?? []);
    const parts = stale[0]?.title === WHOLE ? stale.slice(0, 1) : stale;
    if (parts.length > 0)
      found.set(
        path,
        parts.map((part) => ({ path, twin, ...part })),
      );
  }
  return [...found.values()].flat();
}
