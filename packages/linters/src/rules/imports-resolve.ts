import { CLAUDE, type Client, GEMINI } from '@tackroom/harness/clients/facts';
import { documentBehind, instructionsIn, withImports } from '@tackroom/harness/clients/instructions';
import { ruleOwnerOf } from '@tackroom/harness/clients/rule-files';
import { isMarkdown } from '@tackroom/harness/discovery/kinds';
import type { Document } from '@tackroom/harness/project/document';
import { blockAt } from '@tackroom/harness/markdown/outline';
import { type Import, importPath, importsOf, importTarget } from '@tackroom/harness/discovery/imports';
import { departuresOf } from '@tackroom/harness/history/departures';
import { cureFor } from '@tackroom/harness/references/gone';
import { isThere, pathFrom } from '@tackroom/harness/references/lookup';
import { hasFileEnding } from '@tackroom/harness/references/path-mentions';
import { isPlaceholder } from '@tackroom/harness/references/placeholders';
import { contextAt } from '@tackroom/harness/prose/context';
import { EXAMPLE, GONE, HEDGED } from '@tackroom/harness/references/doubts';
import { defineRule } from '../engine/rule.ts';
import { type Problem } from '@tackroom/harness/project/problem';
import { spanOf } from '@tackroom/repo/text/positions';
import { folderOf, foldersAbove, joinPath, leavesRoot, nameOf } from '@tackroom/repo/workspace/paths';

// In these, `@name` is a pointer for the model, and no client loads it.
const NO_IMPORTS = /(?:^|\/)\.(?:cursor|kiro|github)\//;
const PUNCTUATION = /[:,.;!?)\]"'：，。；）]{1,4}$/;

function punctuated({ start, end, written }: Import, bare: string): Problem {
  const marks = written.slice(bare.length);
  const from = end - marks.length;
  return {
    at: { start, end },
    message: `@${written} loads nothing, because "${marks}" is read as part of the path.`,
    hint: 'Leave a space after the path.',
    mild: !/^[:,]/.test(marks),
    fix: {
      title: `Put a space before "${marks}"`,
      edits: [{ start: from, end: from, text: ' ' }],
      safe: true,
    },
  };
}

function cutAtSpace(document: Document, { start }: Import): Problem | undefined {
  const whole = /^[^\r\n`@]*?\.mdx?\b/.exec(document.text.slice(start + 1, start + 200))?.[0];
  if (!whole?.includes(' ') || !importTarget(document, folderOf(document.path), whole)) return undefined;
  const at = { start, end: start + 1 + whole.length };
  const text = `@${whole.replace(/\\? /g, '\\ ')}`;
  return {
    at,
    message: `@${whole} loads nothing, because an import ends at the first space.`,
    hint: `Write ${text}, or rename the file.`,
    fix: { title: 'Escape the spaces', edits: [{ ...at, text }], safe: false },
  };
}

/** `@scope/package`, `@handle` and `@next.js` are not files. */
function readsAsFile(document: Document, path: string): boolean {
  if (/^\.{1,2}\/|\.(?:mdx?|mdc|txt)$/.test(path)) return true;
  const { workspace } = document.project;
  // `@README` does not find README.md.
  if (/^[A-Z]{4,}$/.test(path)) return isThere(workspace, joinPath(folderOf(document.path), `${path}.md`));
  const isAnchored = (folder: string) => isThere(workspace, joinPath(folder, path.split('/')[0] ?? ''));
  return hasFileEnding(path) && [folderOf(document.path), '.'].some(isAnchored);
}

function unloaded(document: Document, mention: Import, strict: boolean): Problem | undefined {
  const { workspace } = document.project;
  const folder = folderOf(document.path);
  const block = blockAt(document, mention.start);
  const bare = mention.written.replace(PUNCTUATION, '');
  if (!block || block.type === 'html' || !/^[\p{L}\d_.-]/u.test(bare) || /[*<>{}$[\]]/.test(bare))
    return undefined;
  const path = importPath(bare);
  const target = joinPath(folder, path);
  if (/[./]|^[A-Z]+$/.test(path) && importTarget(document, folder, bare)) return punctuated(mention, bare);
  if (leavesRoot(target) || isThere(workspace, target)) return undefined;
  const cut = cutAtSpace(document, mention);
  if (cut || !readsAsFile(document, path)) return cut;

  const at = { start: mention.start + 1, end: mention.start + 1 + bare.replace(/#.*/, '').length };
  const respell = (meant: string) =>
    (path.startsWith('./') ? './' : '') + pathFrom(folder, meant).replaceAll(' ', '\\ ');
  const fromRoot = importTarget(document, '.', bare);
  if (fromRoot !== undefined) {
    // A client's rules load unasked, and in one of them "see @src/app.py" is a pointer that the agent can follow.
    const isHarmless = ruleOwnerOf(fromRoot) || (ruleOwnerOf(document.path) && !isMarkdown(fromRoot));
    if (isHarmless && !strict) return undefined;
    const text = pathFrom(folder, fromRoot);
    return {
      at: spanOf(mention),
      message: `@${bare} loads nothing, because an import starts from this file's folder, not from the root.`,
      hint: `Write @${text}.`,
      fix: { title: `Change it to @${text}`, edits: [{ ...at, text }], safe: false },
    };
  }
  const departure = departuresOf(workspace).of(target);
  const context = contextAt(document, mention);
  // On a line of its own it is an import, whatever is said around it.
  const isAlone = document.lines.textOf(document.lines.lineAt(mention.start)).trim() === `@${bare}`;
  if (
    !isAlone &&
    (context.has(GONE) ||
      (!departure &&
        (context.has({ ...EXAMPLE, leadIn: ['example'], heading: ['example'] }) || isPlaceholder(path))))
  )
    return undefined;
  return {
    at: spanOf(mention),
    message: `@${bare} loads nothing, because ${target} does not exist.`,
    ...cureFor(workspace, {
      at,
      path: target,
      departure,
      respell,
      otherwise: 'Correct the path, or put it in backticks if it is no import.',
    }),
    mild: context.has(HEDGED) && !departure && !isAlone,
    unlessIgnored: [target],
  };
}

function tooDeep(document: Document, client: Client): Problem[] {
  const { project } = document;
  const starts = foldersAbove(document.path).flatMap((folder) =>
    instructionsIn(project.workspace, client, folder),
  );
  const reached = withImports(
    starts.map((path) => documentBehind(project, path)),
    client.importHops,
  );
  if (!reached.some((file) => file.document.path === document.path && file.hops === client.importHops))
    return [];
  const loaded = new Set(reached.map((file) => file.document.path));
  return importsOf(document)
    .filter(({ target }) => target !== undefined && !loaded.has(target))
    .map((mention) => ({
      at: spanOf(mention),
      message: `@${mention.written} loads nothing, because ${client.name} follows at most ${client.importHops} imports in a row.`,
      hint: 'Import it from a file nearer the top of the chain.',
    }));
}

export const importsResolve = defineRule({
  name: 'imports-resolve',
  summary: 'An `@import` that silently loads nothing.',
  description: `Claude Code and Gemini CLI replace \`@path\` with that file, and say nothing when they cannot. The path runs
to the next space, so punctuation after it breaks it. It starts from the folder of the file that it is in.

Package names, handles, code, ignored files and paths out of the repository are left alone. So are Cursor, Copilot and
Kiro rules, where \`@\` imports nothing. In an \`AGENTS.md\`, which some clients read without imports, or a README, a finding is a
warning. \`--fix\` puts a space before punctuation, and follows a rename that git shows.

Under \`recommended\`, an import that is written from the root passes if it names a rule that loads anyway, or points from a rule to source code.`,
  levels: { recommended: 'error', doctrine: 'error' },
  kinds: ['instructions'],
  check({ document, report, strict }) {
    if (NO_IMPORTS.test(document.path)) return;
    const imports = importsOf(document);
    const isShared = /^(?:AGENTS|README)\./.test(nameOf(document.path));
    for (const mention of imports) {
      const problem = mention.target === undefined ? unloaded(document, mention, strict) : undefined;
      if (problem) report({ ...problem, mild: isShared || problem.mild === true });
    }
    if (!imports.some(({ target }) => target !== undefined)) return;
    const byClaude = tooDeep(document, CLAUDE);
    (byClaude.length > 0 ? byClaude : tooDeep(document, GEMINI)).forEach(report);
  },
  examples: [
    {
      title: 'A colon after the path',
      files: { 'CLAUDE.md': 'See @flow.md: the steps are there.\n', 'flow.md': '# Flow\n' },
      findings: [{ text: '@flow.md:' }],
      fixed: { 'CLAUDE.md': 'See @flow.md : the steps are there.\n' },
    },
    {
      title: 'A missing file, and a path written from the root',
      files: { '.claude/CLAUDE.md': '@style.md\n\n@docs/testing.md\n', 'docs/testing.md': '# Testing\n' },
      findings: [{ text: '@style.md' }, { text: '@docs/testing.md' }],
    },
    {
      title: 'A fifth import in a row',
      files: {
        'CLAUDE.md': '@one.md\n',
        'one.md': '@two.md\n',
        'two.md': '@three.md\n',
        'three.md': '@four.md\n',
        'four.md': '@five.md\n',
        'five.md': '# Five\n',
      },
      findings: [{ path: 'four.md', text: '@five.md' }],
    },
    {
      title: 'An import that works, a package, a handle and code',
      files: {
        'CLAUDE.md': '@AGENTS.md\n\nWe use @types/node. Ask @maintainer, who reads `@notes.md`.\n',
        'AGENTS.md': '# Rules\n',
      },
      findings: [],
    },
  ],
});
