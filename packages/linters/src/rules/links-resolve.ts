import { ruleOwnerOf } from '@tackroom/harness/clients/rule-files';
import { isVendored } from '@tackroom/harness/clients/vendored';
import { isWrittenForThisProject } from '@tackroom/harness/references/own-guidance';
import { isInHiddenSkills, isMarkdown } from '@tackroom/harness/discovery/kinds';
import type { Document } from '@tackroom/harness/project/document';
import { hideCode } from '@tackroom/harness/markdown/inline';
import { blockAt } from '@tackroom/harness/markdown/outline';
import { oncePer } from '@tackroom/repo/memo';
import { calloutsOf } from '@tackroom/harness/doctrine/doctrine';
import { rulesOf } from '@tackroom/harness/instructions/instruction-rules';
import { citationsIn, isLessonId } from '@tackroom/harness/lessons/citations';
import { isMemoryIndex } from '@tackroom/harness/memory/memory-index';
import { anchorKey, anchorsOf } from '@tackroom/harness/references/anchors';
import { departuresOf } from '@tackroom/harness/history/departures';
import { cureFor } from '@tackroom/harness/references/gone';
import { isLink, type LocalLink, localLinksIn } from '@tackroom/harness/references/links';
import { isThere, pathFrom, pathsEndingWith } from '@tackroom/harness/references/lookup';
import {
  codeSpanAt,
  formOf,
  hasFileEnding,
  pathMentionsIn,
} from '@tackroom/harness/references/path-mentions';
import { isPlaceholder } from '@tackroom/harness/references/placeholders';
import { contextAt } from '@tackroom/harness/prose/context';
import { EXAMPLE, MADE, POINTED_AT } from '@tackroom/harness/references/doubts';
import { oldAmong } from '@tackroom/harness/history/age';
import { readDate } from '@tackroom/harness/prose/dates';
import { defineRule } from '../engine/rule.ts';
import { type Problem } from '@tackroom/harness/project/problem';
import { nearestName } from '@tackroom/repo/text/nearest';
import { spanAt, spanOf } from '@tackroom/repo/text/positions';
import { folderOf, foldersAbove, joinPath, leavesRoot } from '@tackroom/repo/workspace/paths';

const isForAnAgent = ({ kind }: Document) =>
  kind === 'instructions' || kind === 'skill' || kind === 'skill-page' || kind === 'subagent';

function deadAnchor(document: Document, link: LocalLink, target: string): Problem | undefined {
  const { anchor } = link;
  if (!anchor || /^(?:L\d+|top$|readme$|:~:|fn)/.test(anchor) || !isMarkdown(target)) return undefined;
  const { project } = document;
  const page = project.document(project.workspace.realPath(target) ?? target);
  if (page.failure !== undefined || anchorsOf(page).has(anchorKey(anchor)) || !isLink(document, link))
    return undefined;
  const near = nearestName(anchor, [...anchorsOf(page).values()].slice(0, 500));
  return {
    at: spanOf(link),
    message: `${page === document ? 'This file' : target} has no heading or anchor #${anchor}.`,
    hint: near ? `Did you mean #${near}?` : 'Link to a heading that is there, or drop the anchor.',
  };
}

const BLANK = /\{\{?[\w -]+\}|<[a-z][\w-]*[ _-][\w -]+>|\[[A-Z][A-Z_ ]+\](?!\()|\$[A-Z{]/;

/** A link in what the agent is to write leads somewhere only once that is written. */
function isInATemplate(document: Document, link: LocalLink): boolean {
  const { lines } = document;
  const context = contextAt(document, link);
  if (context.has(POINTED_AT) && !blockAt(document, link.start)?.quoted) return false;
  return (
    context.has({ heading: ['made', 'example'], leadIn: ['made', 'example'] }) ||
    BLANK.test(hideCode(lines.textOf(lines.lineAt(link.start)).slice(0, 1000)))
  );
}

type DeadLink = Problem & { isUncommitted?: boolean };

function deadLink(document: Document, link: LocalLink): DeadLink | undefined {
  const { workspace } = document.project;
  const { path, isFromRoot } = link;
  if (path === '') return deadAnchor(document, link, document.path);
  const folder = folderOf(document.path);
  const file = path.replace(/:\d+(?:[-:]\d+)?$/, '');
  const target = joinPath(isFromRoot ? '.' : folder, file);
  if (leavesRoot(target)) return undefined;
  if (isThere(workspace, target)) return deadAnchor(document, link, target);

  // A site's routes and a template's blanks are not files.
  const namesAFile = (hasFileEnding(target) && !target.endsWith('.html')) || /^LICEN[CS]E$/.test(path);
  if (path.startsWith('/') && !(namesAFile && isThere(workspace, target.split('/')[0] ?? '')))
    return undefined;
  if (
    !namesAFile &&
    (!/^\.\.?\/|\/$/.test(path) || isThere(workspace, `${target.replace(/\.html$/, '')}.md`))
  )
    return undefined;
  // An agent also tries a path from the root.
  const others = isForAnAgent(document)
    ? foldersAbove(document.path).map((above) => joinPath(above, file))
    : [];
  const departure = [target, ...others].map((each) => departuresOf(workspace).of(each)).find(Boolean);
  if (others.some((other) => isThere(workspace, other)) && departure?.path !== target) return undefined;
  if (!isLink(document, link)) return undefined;

  if (!departure && isPlaceholder(path)) return undefined;
  if (isForAnAgent(document) && !departure?.renamedTo) {
    const context = contextAt(document, link);
    if (!departure && (context.has({ before: ['quoted'] }) || isInATemplate(document, link)))
      return undefined;
    if (!context.has(POINTED_AT) && (context.has(MADE) || (!departure && context.has(EXAMPLE))))
      return undefined;
  }
  const close = path.endsWith('/') ? '/' : '';
  const respell = (meant: string) => {
    const relative = pathFrom(folder, meant);
    const open = path.startsWith('./') && !relative.startsWith('../') ? './' : '';
    return (
      (isFromRoot ? (path.startsWith('/') ? '/' : '') + meant : open + relative).replaceAll(' ', '%20') +
      close +
      (/:[\d:-]+$/.exec(path)?.[0] ?? '')
    );
  };
  return {
    at: spanOf(link),
    message: `This link leads to ${departure?.path ?? target}, which does not exist.`,
    ...cureFor(workspace, {
      at: link.pathSpan,
      path: departure?.path ?? target,
      departure,
      respell,
      otherwise: 'Correct the link, or take it out.',
    }),
    unlessIgnored: [target],
    isUncommitted: departure !== undefined && departure.commit === undefined,
    // A skill or a client's rule that was copied without its pages has one fault, however many it names.
    group: `${document.path} ${!departure && (document.kind?.startsWith('skill') || ruleOwnerOf(document.path)) ? '' : target}`,
  };
}

/** An old plan or report is a record of its day. One with no date in its path may be live, so what git took from it still counts. */
function worthMending(document: Document, dead: readonly DeadLink[]): DeadLink[] {
  // What came broken from elsewhere is not for this repository to mend.
  const own = dead.filter(({ isDrift }) => isDrift || !isVendored(document));
  if (own.length === 0) return own;
  // So, most likely, did a client's skill or rule that names nothing of this project.
  const isShared = isInHiddenSkills(document.path) || ruleOwnerOf(document.path);
  const mayBeBorrowed = isShared && !isWrittenForThisProject(document);
  if (document.kind !== 'spec' && document.kind !== 'report' && !mayBeBorrowed) return own;
  const isDated = readDate(document.path) !== undefined;
  const idle = own.filter(({ isDrift, isUncommitted, fix }) =>
    mayBeBorrowed ? !isDrift && !fix : !isDrift || (isDated && !isUncommitted),
  );
  const old = oldAmong(
    document,
    idle.map(({ at }) => at.start),
  );
  return own.filter(({ at }) => !old.has(at.start));
}

const stampSpansOf = oncePer((document: Document) =>
  rulesOf(document)
    .flatMap(({ stamps }) => stamps.map(({ span }) => span))
    .sort((a, b) => a.start - b.start || a.end - b.end),
);

function deadCitations(document: Document): Problem[] {
  if (document.kind === 'lessons') return [];
  return citationsIn(document.text, document.project).flatMap((citation) => {
    const block = isLessonId(citation.id, document.project) ? undefined : blockAt(document, citation.start);
    if (
      !block ||
      block.type === 'code' ||
      block.type === 'html' ||
      codeSpanAt(document, block, citation.start)
    )
      return [];
    const isRuleOrigins = isForAnAgent(document) && spanAt(stampSpansOf(document), citation.start);
    if (isRuleOrigins || contextAt(document, citation).has(EXAMPLE)) return [];
    return {
      at: spanOf(citation),
      message: `There is no lesson ${citation.id}.`,
      hint: 'Cite a lesson that is there, or restore this one.',
    };
  });
}

/** A receipt may name its file in a code span, where other text would link to it. */
function deadReceipts(document: Document): Problem[] {
  if (document.kind !== 'doctrine') return [];
  const { workspace } = document.project;
  const receipts = calloutsOf(document).flatMap(({ kind, span }) => (kind === 'receipt' ? span : []));
  return pathMentionsIn(document.text).flatMap((mention) => {
    const { path, start, written } = mention;
    const block = spanAt(receipts, start) && blockAt(document, start);
    if (
      !block ||
      formOf(document, block, mention) !== 'named' ||
      !hasFileEnding(path) ||
      written.startsWith('/')
    )
      return [];
    const readings = foldersAbove(document.path).map((folder) => joinPath(folder, path));
    const isOurs = path.includes('/') && isThere(workspace, path.split('/')[0] ?? '');
    if (
      !isOurs ||
      readings.some((reading) => isThere(workspace, reading)) ||
      pathsEndingWith(workspace, path).length > 0
    )
      return [];
    const at = spanOf(mention);
    const departure = departuresOf(workspace).of(path);
    return {
      at,
      message: `This receipt names ${path}, which does not exist.`,
      ...cureFor(workspace, {
        at,
        path,
        departure,
        respell: (meant) => meant,
        otherwise: 'Name what backs the claim today.',
      }),
      unlessIgnored: [path],
    };
  });
}

export const linksResolve = defineRule({
  name: 'links-resolve',
  summary: 'A relative link, anchor, receipt or lesson ID that leads nowhere.',
  description: `A dead link costs an agent the context that it was meant to find, and a reader the evidence.

Letter case counts in a path, as it does on Linux and on GitHub. Anchors are compared by their letters and digits, since
renderers differ on the rest. In instructions and skills, a link may also be written from a folder above the file.

Left alone: links in a template of output, URLs, site routes, placeholders, ignored files and links out of the repository. Links in a memory index
belong to \`memory-index\`, and lessons in an \`origin:\` stamp to \`rule-origin\`. \`--fix\` follows a rename that git shows.

Under \`recommended\`, a link in a spec, a report or a client's skill or rule that names no path of this project is left alone once its line is two weeks or ten commits older than the newest commit,
unless git shows that its file left. With a date in the document's path, it is left alone even then.`,
  findsDrift: true,
  levels: { recommended: 'warning', doctrine: 'error' },
  kinds: 'all',
  check({ document, report, strict }) {
    // An agent reads a skill or its page whole, and has no use for its table of contents.
    const isIdle = ({ path }: LocalLink) =>
      path === '' && !strict && (document.kind === 'skill' || document.kind === 'skill-page');
    const links = isMemoryIndex(document) ? [] : localLinksIn(document.text).filter((link) => !isIdle(link));
    const dead = links.flatMap((link) => deadLink(document, link) ?? []);
    (strict ? dead : worthMending(document, dead)).forEach(report);
    deadCitations(document).forEach(report);
    deadReceipts(document).forEach(report);
  },
  examples: [
    {
      title: 'A missing page and a missing heading',
      files: {
        'AGENTS.md': 'See [releasing](docs/release.md) and [the gate](docs/testing.md#the-gate).\n',
        'docs/testing.md': '# Testing\n\n## Unit tests\n',
      },
      findings: [{ text: 'docs/release.md' }, { text: 'docs/testing.md#the-gate' }],
    },
    {
      title: 'A page that git shows was renamed',
      history: [{ 'docs/setup.md': '# Setup\n' }, { 'docs/install.md': '# Setup\n' }],
      files: { 'AGENTS.md': 'Start with [setup](docs/setup.md#setup).\n', 'docs/install.md': '# Setup\n' },
      findings: [{ text: 'docs/setup.md#setup' }],
      fixed: { 'AGENTS.md': 'Start with [setup](docs/install.md#setup).\n' },
    },
    {
      title: 'A lesson that was never written, and a receipt that is gone',
      files: {
        'doctrine/money.md': '# Money\n\nCount in cents (L-001, L-002).\n\n> Receipt: `docs/cents.md`\n',
        'docs/lessons.md': '## L-001 · Rounding lost a cent\n\n- **Rule:** Count in cents.\n',
      },
      findings: [{ text: 'L-002' }, { text: 'docs/cents.md' }],
    },
    {
      title: 'Links that work, a URL, a route and a link in code',
      files: {
        'AGENTS.md': `# Build & test

[Above](#build--test), [notes](docs/my%20notes.md), [site](https://example.com/a.md), [page](/guide/start), \`[a](b.md)\`.
`,
        'docs/my notes.md': '',
      },
      findings: [],
    },
  ],
});
