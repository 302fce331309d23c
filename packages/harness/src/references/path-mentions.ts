import type { Span } from '@tackroom/schemas/common';
import type { Document } from '../project/document.ts';
import type { Block } from '../markdown/outline.ts';
import { oncePer } from '@tackroom/repo/memo';
import { codeSpansIn } from '../markdown/inline.ts';
import { matchesFrom, matchesIn } from '@tackroom/repo/text/patterns';
import { spanAt } from '@tackroom/repo/text/positions';
import { foldedTextOf } from '../prose/typography.ts';
import { isShellFence } from '../markdown/fence-languages.ts';

export interface PathMention extends Span {
  written: string;
  /** Without a leading `./` or `/`, or a closing `/`. */
  path: string;
  /** Whether it ends as a file or a folder does. `origin/main` and `and/or` do not. */
  isShaped: boolean;
  /** It is not written as a plain path, so only history can show that it is stale. */
  isOdd?: boolean;
}

const FILE_ENDING = new RegExp(
  `[^/.]\\.(?:${`md mdx mdc rst txt json jsonc json5 yaml yml toml ini cfg conf xml csv sql graphql proto prisma tf html css scss svg png dot mmd
  [cm]?[jt]sx? vue svelte astro py pyi ipynb rb go rs java kt kts scala swift c h cc cpp hpp cs fs php exs? erl hs ml lua dart zig
  sh bash zsh ps1 bat gradle mk nix lock mod sum example`
    .split(/\s+/)
    .join('|')})$`,
);

export function hasFileEnding(path: string): boolean {
  return FILE_ENDING.test(path);
}

/** A file with its folder, which is seldom another project's by chance. */
export const isSpeltOut = (path: string) => path.includes('/') && hasFileEnding(path);

// From a word's first slash or inner dot to its end. Starting there passes over plain words at once.
const TAIL = /(?:\/|\.(?=[\w./]))[\w./-]*/g;
// A path is a whole word: not part of a URL, a variable, a glob, a link's target or an import.
const OPENS_A_WORD = /(?:^|[\s`"'|,;（：]|(?<!\])\(|(?<![/.*])\*{1,3})$/;
const CLOSES_A_WORD = /^(?:$|[\s`"',;:)|#!?）。，]|\*\*(?![/*.]\S))/;
const LONGEST_PATH = 200;
const HEAD = new RegExp(String.raw`(?<=([\w-]{0,${LONGEST_PATH + 1}}))`, 'y');

/** Chinese and Japanese put no spaces round a path, so one with other letters than ASCII's is read only as a code span. */
const IN_ANY_SCRIPT =
  /`((?:\.\/)?([\w.-]+\/[\w./-]*[\u00C0-\u1FFF\u3040-\uD7AF][\w./\u00C0-\u1FFF\u3040-\uD7AF-]*))`/y;

/** Every word of a text that may be a path, in order. Most are not. */
export function pathMentionsIn(text: string): PathMention[] {
  const mentions: PathMention[] = matchesFrom(text, '`', IN_ANY_SCRIPT)
    .filter(({ 2: path = '' }) => hasFileEnding(path))
    .map(({ 1: written = '', 2: path = '', index }) => ({
      start: index + 1,
      end: index + 1 + written.length,
      written,
      path,
      isShaped: true,
    }));
  const isMixed = mentions.length > 0;
  for (const { 0: tail, index } of matchesIn(text, TAIL)) {
    const end = index + tail.length - (tail.endsWith('.') ? 1 : 0);
    const isShaped = text[end - 1] === '/' || hasFileEnding(text.slice(Math.max(0, index - 1), end));
    const isDotFile = tail.length > 5 && /^[\s`]?$/.test(text.charAt(index - 1));
    if (!isShaped && !isDotFile && !tail.includes('/')) continue;
    HEAD.lastIndex = index;
    const start = index - HEAD.exec(text)![1]!.length;
    const written = text.slice(start, end);
    if (written.length < 4 || written.length > LONGEST_PATH || /\/\/|^-|^[^A-Za-z]*$/.test(written)) continue;
    const after = text.slice(index + tail.length, index + tail.length + 4);
    if (!OPENS_A_WORD.test(text.slice(Math.max(0, start - 4), start)) || !CLOSES_A_WORD.test(after)) continue;
    const isBold = after.startsWith('**') && text.endsWith('**', start);
    if (written.endsWith('/') && after.startsWith('*') && !isBold) continue;
    mentions.push({ start, end, written, path: written.replace(/^\.?\/|\/$/g, ''), isShaped });
  }
  return isMixed ? mentions.sort((a, b) => a.start - b.start) : mentions;
}

/** `named`: a code span of its own, or all of a bold one. `run`: a script that a command starts. `loose`: any other word of prose or code. */
type Form = 'named' | 'run' | 'loose';

const STARTS_A_SCRIPT =
  /(?:^|&& |\$ )\s*(?:\w+=\S* )*(?:(?:uv run |poetry run |npx |pnpm (?:exec )?)?(?:(?:ba|z)?sh|source|node|python3?|ruby|tsx|ts-node|bun(?: run)?|uv run) )?$/;

const codeSpansOf = oncePer((document: Document) =>
  oncePer(({ start, end }: Block) =>
    codeSpansIn(foldedTextOf(document).slice(start, end)).map((span) => ({
      ...span,
      start: start + span.start,
      end: start + span.end,
    })),
  ),
);

export function codeSpanAt(document: Document, block: Block, offset: number) {
  return block.type === 'code' ? undefined : spanAt(codeSpansOf(document)(block), offset);
}

/** Nothing, for a word that is another rule's (a link's text) or that no reader sees. */
export function formOf(
  document: Document,
  block: Block,
  { start, end, written }: PathMention,
): Form | undefined {
  const text = foldedTextOf(document);
  const { lines } = document;
  if (block.type === 'html' || /^`?\]\(/.test(text.slice(end, end + 3))) return undefined;
  const span = codeSpanAt(document, block, start);
  if (span?.value.replace(/(?::\d+(?:[-,:]\d+)*|::?\w+(?:\(\))?|#[\w-]+)$/, '') === written) return 'named';
  if (
    block.type !== 'code' &&
    text.endsWith('**', start) &&
    text.startsWith('**', end) &&
    written.includes('/')
  )
    return 'named';
  const from = span ? span.start + 1 : lines.spanOf(lines.lineAt(start)).start;
  const before = text.slice(Math.max(from, start - 100), start);
  const isRun =
    (span || isShellFence(block.node)) &&
    STARTS_A_SCRIPT.test(before) &&
    (before.trim() !== '' || /^\.\/|\.sh$/.test(written));
  // After a `cd`, a relative path starts somewhere else.
  const hasMoved = /\bcd /.test(text.slice(Math.max(span?.start ?? block.start, start - 2000), start));
  return isRun && !hasMoved ? 'run' : 'loose';
}

// `@/lib/pool`, `@docs/a.md`, `$ROOT/bin/run`, `app/[id]/page.tsx`, `src\main.ts`, `src/jobs/*.ts` and `shop.jobs.queue`.
const ODD_PATH =
  /(?<![\w./\\$@{}[\]<>~:-])(?:(?:[@~#]\/|@|\$\{?[A-Z_]+\}?"?\/)(?=\.?\w)[\w./[\]()-]+|\.?\w[\w.-]*(?:\/[\w.-]+)*(?:\/[[(][\w./[\]()-]+|\/(?=[\w.-]*[*{<])|(?:\\[\w.-]+)+))|(?<=`|from |import )[a-z]\w+(?:\.[a-z_]\w+){2,}/g;

/** Paths that are written through an alias, a variable or a pattern. They are read well enough only to ask history about. */
export function oddPathMentionsIn(text: string): PathMention[] {
  return matchesIn(text, ODD_PATH).flatMap(({ 0: whole, index: start }) => {
    const written = whole.includes('(') ? whole.replace(/\.$/, '') : whole.replace(/[.)]+$/, '');
    const isModule = !/[/\\@]/.test(written);
    const slashed = written.replace(/^(?:[@~#]\/|@|\$[^/]*\/)/, '').replaceAll(isModule ? '.' : '\\', '/');
    const path = slashed.replace(/^\.\/|\/$/g, '');
    if (written.length > LONGEST_PATH || written.startsWith('~/.') || (isModule && hasFileEnding(written)))
      return [];
    const isShaped = slashed.endsWith('/') || hasFileEnding(path);
    // `App\Actions` is a namespace of PHP's.
    if (written.includes('\\') && !isShaped) return [];
    return isShaped || path.includes('/')
      ? { start, end: start + written.length, written, path, isShaped, isOdd: true }
      : [];
  });
}
