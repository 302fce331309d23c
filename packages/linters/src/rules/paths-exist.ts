import { oldAmong } from '@tackroom/harness/history/age';
import {
  isInAStyleSample,
  isMainInstructions,
  isWrittenForThisProject,
} from '@tackroom/harness/references/own-guidance';
import { blockAt } from '@tackroom/harness/markdown/outline';
import type { Document } from '@tackroom/harness/project/document';
import { isForeign } from '@tackroom/harness/prose/language';
import { culpritOf } from '@tackroom/harness/history/departures';
import { emptiedGlobsOf } from '@tackroom/harness/references/globs';
import { isLongAgo } from '@tackroom/harness/history/written';
import { cureFor } from '@tackroom/harness/references/gone';
import { describesTheCode, GUIDANCE_KINDS, isNote, isRules } from '@tackroom/harness/references/guidance';
import { folderOf, isWithin } from '@tackroom/repo/workspace/paths';
import { pathFrom } from '@tackroom/harness/references/lookup';
import { hasFileEnding, isSpeltOut } from '@tackroom/harness/references/path-mentions';
import type { StalePath } from '@tackroom/harness/references/reference';
import { stalePathsOf } from '@tackroom/harness/references/stale-paths';
import { defineRule } from '../engine/rule.ts';
import { spanOf } from '@tackroom/repo/text/positions';

/** Its path from the root. What left may be only a folder above it. */
function missingPathOf({ departure, readings }: StalePath): string {
  return (
    (departure && (readings.find((path) => isWithin(departure.path, path)) ?? departure.path)) ??
    readings[0] ??
    ''
  );
}

/** Another path, written from the same folder and in the same manner as the stale one. */
function respell(stale: StalePath, meant: string) {
  const { written, path } = stale.mention;
  const old = missingPathOf(stale);
  if (stale.mention.isOdd) return undefined;
  if (!`/${old}`.endsWith(`/${path}`)) return undefined;
  const base = old.slice(0, -path.length);
  const close = written.endsWith('/') ? '/' : '';
  if (meant.startsWith(base)) return (/^\.?\//.exec(written)?.[0] ?? '') + meant.slice(base.length) + close;
  return (written.startsWith('./') ? pathFrom(base, meant) : meant) + close;
}

/** A folder whose contents are ignored is not in a fresh clone either. */
function withContents(path: string): string[] {
  return hasFileEnding(path) ? [path] : [path, `${path}/any.md`, `${path}/any.json`];
}

/** Where history has no proof, whether the document is one that can be taken at its word. */
function isWellFounded(
  document: Document,
  { mention, departure, nearMiss, readings: [path = ''] }: StalePath,
): boolean {
  if (isNote(document) || (document.kind === 'memory' && departure)) return false;
  if (blockAt(document, mention.start)?.type === 'code' && nearMiss && !isMainInstructions(document))
    return false;
  if (nearMiss) return true;
  if (isForeign(document)) return false;
  const isItsOwnAffair = isRules(document) || isWithin(folderOf(document.path), path);
  return !!departure || (isItsOwnAffair && isWrittenForThisProject(document));
}

/** Whether a document can do its job without a path that left. */
function isIncidental(document: Document, { mention, departure }: StalePath): boolean {
  // A note on deleted code is a record. One on code that was renamed still applies.
  if (isNote(document)) return !departure?.renamedTo;
  // So is `smoke.sh:213` in the index of such notes.
  if (document.kind === 'memory' && document.text[mention.end] === ':') return true;
  if (isInAStyleSample(document, mention.start)) return true;
  // A skill for any project has `src/` or `tsconfig.json` by chance.
  const isASkill = document.kind === 'skill' || document.kind === 'skill-page';
  return isASkill && !isSpeltOut(mention.path) && !isWrittenForThisProject(document);
}

/** A doubtful path is worth a look from whoever is writing its line, and not for ever after. */
function worthMending(document: Document, all: readonly StalePath[]): StalePath[] {
  const doubtful = all.filter((stale) => !stale.wasTrue && !isWellFounded(document, stale));
  const old = oldAmong(
    document,
    doubtful.map(({ mention }) => mention.start),
  );
  const hasStoppedMattering = (stale: StalePath) =>
    isLongAgo(document, stale.departure?.commit) && isIncidental(document, stale);
  return all.filter((stale) => !old.has(stale.mention.start) && !hasStoppedMattering(stale));
}

export const pathsExist = defineRule({
  name: 'paths-exist',
  summary: 'A path that instructions speak of as being there, and that is not.',
  description: `An agent that is sent to a missing file searches for it, guesses, or makes a new one.

A path is reported if git shows that it was renamed or deleted after the line was written: in prose, code, a drawn tree or a
list of a folder's contents. So is a pattern, such as \`jobs/*.js\`, whose last file left. The finding names the commit.
Without that proof it must stand in a code span or be run as a script, and start in a folder that is there or be a near miss
of a real path; or be missing from a tree or list of which nearly all is there. It may be written from the root, from the document's folder or one above it, or
without its first folders. Skills and subagents often speak of other projects, so without history only a skill's own
files and deep paths in this repository count.

Left alone: placeholders, a folder whose name ends in one, installed skills, ignored and built paths, and any path that the sentence calls forbidden, planned,
optional, an example, gone or another repository's. \`--fix\` follows a rename that git shows.`,
  findsDrift: true,
  levels: { recommended: 'warning', doctrine: 'error' },
  kinds: GUIDANCE_KINDS,
  check({ document, project, report, strict }) {
    if (!describesTheCode(document)) return;
    const all = stalePathsOf(document);
    for (const stale of strict ? all : worthMending(document, all)) {
      const { mention, readings, departure, nearMiss, isCertain = false } = stale;
      const at = spanOf(mention);
      report({
        at,
        message: `${mention.written} does not exist, and an agent that reads this will look for it.`,
        ...cureFor(project.workspace, {
          at,
          path: missingPathOf(stale),
          nearMiss,
          departure,
          isCertain,
          respell: (meant) => respell(stale, meant),
          otherwise: 'Correct the path, or take the mention out.',
        }),
        unlessIgnored: (departure ? [missingPathOf(stale)] : readings).flatMap(withContents),
      });
    }
    for (const { at, glob, departure } of emptiedGlobsOf(document))
      report({
        at,
        message: `No file matches ${glob} any more, and an agent that reads this will look for one.`,
        hint: `${culpritOf(departure)} took the last, ${departure.path}. Describe what is there now, or take the mention out.`,
        isDrift: true,
        group: `${document.path} ${glob}`,
        unlessIgnored: [departure.path],
      });
  },
  examples: [
    {
      title: 'A folder that is not there',
      files: {
        'AGENTS.md': 'State lives in `src/stores/`, and views in `src/views/`.\n',
        'src/views/home.ts': '',
      },
      findings: [{ text: 'src/stores/' }],
    },
    {
      title: 'A file that git shows was renamed',
      history: [
        { 'src/sync.ts': 'export const sync = 1;\n' },
        { 'src/replicate.ts': 'export const sync = 1;\n' },
      ],
      files: {
        'AGENTS.md': 'Polling is in `src/sync.ts`.\n',
        'src/replicate.ts': 'export const sync = 1;\n',
      },
      findings: [{ text: 'src/sync.ts' }],
      fixed: { 'AGENTS.md': 'Polling is in `src/replicate.ts`.\n' },
    },
    {
      title: 'Forbidden, planned, ignored and patterned paths',
      files: {
        'AGENTS.md': `- Do not create \`src/utils.js\`.
- Billing will move to \`src/billing/\`.
- Keys are read from \`src/keys.json\`.
- Tests are \`src/**/*.test.js\`.
`,
        '.gitignore': 'keys.json\n',
        'src/main.js': '',
      },
      findings: [],
    },
  ],
});
