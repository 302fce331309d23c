import { isTestFile } from '@tackroom/evidence/gate/test-files';
import { counted } from '@tackroom/linters/text/words';
import { commitOf } from '@tackroom/linters/workspace/base';
import type { Git } from '@tackroom/linters/workspace/git';
import type { Proposal } from '@tackroom/schemas/proposal';
import { type Draft, quoted } from './draft.ts';

const CATEGORY = 'untested fix';
const FIX = /^(?:(?:bug|hot)?fix(?:\([^()]*\))?!?:|fix(?:e[sd])? )/i;
const NOT_A_BUG =
  /\b(?:typos?|spelling|docs?|docstrings?|readme|comments?|lint\w*|format(?:ting)?|style|ci|deps|build|release|warnings?|types?)\b/i;
const CODE = /\.(?:[cm]?[jt]sx?|py|go|rb|java|kt|swift|c|cc|cpp|cs|php|sh|exs?|scala|vue|svelte)$/;

function isUntested(subject: string, paths: readonly string[]): boolean {
  // Rust keeps tests in the file that they test, so a list of paths cannot tell.
  const mayHoldTest = (path: string) => isTestFile(path) || path.endsWith('.rs');
  return (
    FIX.test(subject) &&
    !NOT_A_BUG.test(subject) &&
    paths.some((path) => CODE.test(path)) &&
    !paths.some(mayHoldTest)
  );
}

/** One proposal for the fix commits that changed code and no test, and that no earlier proposal quotes. */
export function untestedFixes(git: Git, since: string | undefined, filed: readonly Proposal[]): Draft[] {
  if (!commitOf(git, 'HEAD')) return [];
  const log = git.run([
    'log',
    '-z',
    '--no-merges',
    '--no-renames',
    '--no-show-signature',
    '--relative',
    '--name-only',
    '--diff-filter=d',
    '--format=%x01%H %cs %s',
    '--regexp-ignore-case',
    '--grep=fix',
    ...(since ? [`--since=${since} 00:00`] : []),
  ]);
  const earlier = filed.filter(({ category }) => category === CATEGORY).flatMap(({ evidence }) => evidence);
  const known = new Set(earlier.join(' ').match(/\b[0-9a-f]{12}\b/g));
  const evidence = log.split('\x01').flatMap((commit) => {
    const [head = '', ...paths] = commit.split('\0').map((part) => part.trim());
    const [, hash = '', date, subject = ''] = /^(\w{12})\w* (\S+) (.*)/.exec(head) ?? [];
    return isUntested(subject, paths) && !known.has(hash)
      ? `${date}: ${quoted(subject)} (commit ${hash})`
      : [];
  });
  if (evidence.length === 0) return [];
  return [
    {
      title: `${counted(evidence.length, 'fix', 'fixes')} with no test or eval case`,
      agent: 'commits',
      category: CATEGORY,
      severity: 'noted',
      evidence,
      fix: { kind: 'eval case', how: 'For each, add a test or eval case that fails without the fix.' },
    },
  ];
}
