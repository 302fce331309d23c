import { describe, expect, test } from 'vitest';
import { repository } from '../../../test/support/scratch.ts';
import { markedBy } from './one-rule.ts';
import { commitsOn, filesAt } from './sample-history.ts';

const STRICT = { preset: 'doctrine' };
const stale = (source, options?) => markedBy('paths-exist', source, options);

const tenCommitsOn = (repo) => commitsOn(repo, 10);

describe('a fault with no proof in history is reported until its line is old', () => {
  test.each([
    ['paths-exist', 'AGENTS.md', 'Les résultats sont dans `src/rapports/final.ts`.'],
    ['paths-exist', '.claude/rules/python.md', 'Fixtures are in `src/conftest.py`.'],
    ['paths-exist', '.claude/agents/port.md', 'Beside `src/pages/Home.tsx` is `src/pages/Nome.tsx`.'],
    ['links-resolve', '.claude/skills/sizing/SKILL.md', 'See [the tables](tables.md).'],
    ['tasks-done', 'specs/001-split/tasks.md', '# Tasks\n\n- [x] Create `src/round.ts`'],
  ])('%s in %s', (rule, path, text) => {
    const repo = repository({ [path]: `${text}\n`, ...filesAt('src/pages/Home.tsx') });
    expect(markedBy(rule, repo)).toHaveLength(1);
    expect(markedBy(rule, tenCommitsOn(repo))).toEqual([]);
    expect(markedBy(rule, repo, STRICT)).toHaveLength(1);
  });

  test('and for good in English instructions that were written for this project', () => {
    const files = { 'AGENTS.md': 'Reports are in `src/reports/final.ts`.\n', ...filesAt('src/a.ts') };
    expect(stale(tenCommitsOn(repository(files)))).toEqual(['src/reports/final.ts']);
  });
});

test('in another language, a sentence that was touched after its path left may tell of that', () => {
  const repo = repository({
    'AGENTS.md': '警告在 `docs/warn.md` 里，\n请阅读。\n',
    ...filesAt('docs/warn.md'),
  });
  expect(stale(tenCommitsOn(repo.commit({ 'docs/warn.md': null })))).toEqual(['docs/warn.md']);
  expect(
    stale(tenCommitsOn(repo.commit({ 'AGENTS.md': '警告在 `docs/warn.md` 里，\n现已不在。\n' }))),
  ).toEqual([]);
});

test.each([
  ['a log', '.kiro/steering/CHANGELOG.md', '- `src/tide-table.ts`: the tables'],
  ['a name among made-up ones', 'AGENTS.md', 'Files are in kebab case: `tide-table.ts`, `port-list.ts`.'],
  ['a title', 'AGENTS.md', '# tide-table.ts'],
  ['a namespace', 'AGENTS.md', 'Actions come from `src\\Actions`.'],
  ["a subagent's own memory", '.claude/agents/qa.md', 'Notes are in `.claude/agent-memory/qa/notes.md`.'],
  ['a pattern for notes', 'AGENTS.md', 'The style is that of `changes/*.md`.'],
])('what left is no fault in %s', (_, path, text) => {
  const leaving = [
    'src/tide-table.ts',
    'src/Actions/a.php',
    '.claude/agent-memory/qa/notes.md',
    'changes/a.md',
    'changes/b.md',
  ];
  const repo = repository({ [path]: `${text}\n`, ...filesAt('src/a.ts', 'changes/config.json', ...leaving) });
  repo.git('rm', '--quiet', ...leaving);
  expect(stale(repo.commit())).toEqual([]);
});

test.each(['Browser tests should live in `tests/browser/`.', 'Fixtures: `tests/` or `tests/data/`.'])(
  'a place for things to come need not be there: %s',
  (text) => expect(stale({ 'AGENTS.md': `${text}\n`, ...filesAt('tests/a.py') })).toEqual([]),
);

test('a skill that came in a pack is installed until someone edits it', () => {
  const skill = (name) => [
    `.claude/skills/${name}/SKILL.md`,
    `Have the \`sum-checker\` agent check ${name}.\n`,
  ];
  const pack = (size) => Object.fromEntries(Array.from({ length: size }, (_, at) => skill(`s${at}`)));
  const checker = '.claude/agents/sum-checker.md';
  const gone = (size) =>
    repository(filesAt(checker))
      .commit(pack(size))
      .commit({ [checker]: null });
  expect(markedBy('skills-exist', gone(3))).toHaveLength(3);
  const repo = gone(20);
  expect(markedBy('skills-exist', repo)).toEqual([]);
  const [path, text] = skill('s0');
  expect(markedBy('skills-exist', repo.commit({ [path]: `${text}\nOurs now.\n` }))).toHaveLength(1);
});

test('a link from the root may end in a line number', () => {
  const files = { '.roo/rules/a.md': 'See [it](src/a.ts:12).\n', ...filesAt('src/a.ts') };
  expect(markedBy('links-resolve', files)).toEqual([]);
});

test('an import from the root passes where nothing is lost by it', () => {
  const files = {
    '.claude/CLAUDE.md': '@.claude/rules/style.md\n@docs/stack.md\n',
    '.claude/rules/style.md': 'For types, see @src/types.py\n',
    ...filesAt('src/types.py', 'docs/stack.md'),
  };
  expect(markedBy('imports-resolve', files)).toEqual(['@docs/stack.md']);
  expect(markedBy('imports-resolve', files, STRICT)).toHaveLength(3);
});
