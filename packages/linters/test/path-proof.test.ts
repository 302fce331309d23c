import { describe, expect, test } from 'vitest';
import { repository } from '../../../test/support/scratch.ts';
import { folded } from '../src/fold.ts';
import { findingsOf, markedBy } from './one-rule.ts';
import { filesAt } from './sample-history.ts';

const lines = (...each) => `${each.join('\n')}\n`;
const without = (...paths) => Object.fromEntries(paths.map((path) => [path, null]));
const stale = (source) => markedBy('paths-exist', source);

describe('a path that left', () => {
  test('is no fault as the place where things are put, unless it was renamed', () => {
    const repo = repository({
      '.claude/commands/task.md': 'Read `docs/tasks/{name}/plan.md`, then `docs/notes/<name>.md`.\n',
      ...filesAt('docs/tasks/one/plan.md', 'docs/notes/one.md'),
    });
    repo.git('mv', 'docs/notes', 'wiki');
    repo.git('rm', '-r', '--quiet', 'docs/tasks');
    repo.commit();
    expect(stale(repo)).toEqual(['docs/notes/']);
  });

  test('is no fault in a command that tells how each feature names its files', () => {
    const leaving = ['cart/model/labels.ts', 'cart/legacy/prices.ts'];
    const repo = repository({
      '.claude/commands/entity.md': 'Labels are in `model/labels.ts`. Prices are in `legacy/prices.ts`.\n',
      ...filesAt('cart/model/types.ts', 'user/model/types.ts', ...leaving),
    }).commit(without(...leaving));
    expect(stale(repo)).toEqual(['legacy/prices.ts']);
  });

  test('is no fault in an installed skill, or in the AGENTS.md that came with it', () => {
    const text = 'Settings are in `widgets.json`. See [the rules](./rules.md).\n';
    const repo = (header) =>
      repository({
        '.agents/skills/widgets/SKILL.md': `---\nname: widgets\ndescription: Adds widgets.\n${header}---\n\n${text}`,
        '.agents/skills/widgets/AGENTS.md': text,
        'widgets.json': '{}\n',
      }).commit(without('widgets.json'));
    const installed = repo('license: MIT\nmetadata:\n  author: acme\n');
    expect([...stale(installed), ...markedBy('links-resolve', installed)]).toEqual([]);
    expect(stale(repo('license: MIT\n'))).toEqual(['widgets.json', 'widgets.json']);
  });

  test('is a fault after an arrow, if it is spelt out', () => {
    const repo = repository({
      'AGENTS.md': 'Tests → `guides/testing.md`\n\nNames like `testing.md` are short.\n',
      ...filesAt('guides/testing.md'),
    }).commit(without('guides/testing.md'));
    expect(stale(repo)).toEqual(['guides/testing.md']);
  });

  test('is a fault in a tree with no top', () => {
    const repo = repository({
      'AGENTS.md': lines('```', '├── README.md', '└── SETUP.md', '```'),
      ...filesAt('README.md', 'SETUP.md'),
    }).commit({ 'SETUP.md': null, 'docs/old/SETUP.md': 'SETUP.md\n' });
    expect(stale(repo)).toEqual(['SETUP.md']);
  });

  test('is named with its commit in a link that starts at the root', () => {
    const repo = repository({
      '.cursor/rules/docs.mdc': 'See [the stack](guides/stack.md).\n',
      ...filesAt('guides/stack.md'),
    }).commit(without('guides/stack.md'));
    expect(findingsOf('links-resolve', repo)).toMatchObject([
      {
        message: expect.stringContaining('leads to guides/stack.md'),
        hint: expect.stringMatching(/^Commit \w+ deleted/),
      },
    ]);
  });
});

test('a pattern is stale once the last file that it matched has left', () => {
  const text = lines(
    '- Jobs are `jobs/*.js`, and views `.tpl.php`.',
    '- Tests are `*.test.js`.',
    '- Format every `*.php`.',
    '- The `*_old.go` files were removed.',
  );
  const leaving = [
    'jobs/a.js',
    'jobs/b.js',
    'a.tpl.php',
    'b.tpl.php',
    'a.test.js',
    'b.test.js',
    'a_old.go',
    'b_old.go',
  ];
  const repo = repository({ 'AGENTS.md': text, ...filesAt(...leaving, 'c.test.js', 'jobs/a.ts') });
  expect(stale(repo)).toEqual([]);
  expect(stale(repo.commit(without(...leaving)))).toEqual(['jobs/*.js', '.tpl.php']);
  expect(stale(repo.commit({ 'AGENTS.md': 'Once more: `jobs/*.js`.\n' }))).toEqual([]);
});

describe('a path that was never there', () => {
  test('is missing from a list of what a folder holds, if nearly all the rest is there', () => {
    const list = (...names) => ({
      'AGENTS.md': lines(...names.map((name) => `- \`test_${name}.py\`: its tests`)),
      ...filesAt('tests/test_tide.py', 'tests/test_port.py', 'tests/test_gauge.py'),
    });
    expect(stale(list('tide', 'port', 'gauge', 'surge'))).toEqual(['test_surge.py']);
    expect(stale(list('tide', 'port', 'gauge', 'surge', 'wind'))).toEqual([]);
  });

  test("is a slip for the one file of its name, in a command's argument or a subagent", () => {
    const findings = findingsOf('paths-exist', {
      'AGENTS.md': lines(
        '```sh',
        'rspec spec/model/port_spec.rb',
        'rspec spec/one_spec.rb',
        '```',
        '',
        'Run `pytest tests/test_tide.py`.',
      ),
      '.claude/agents/web.md': 'State is in `web/contexts/Auth.tsx`, and views in `web/views/Home.tsx`.\n',
      ...filesAt('spec/models/port_spec.rb', 'tests/unit/test_tide_tables.py', 'web/context/Auth.tsx'),
    });
    expect(findings.map(({ hint }) => /mean (\S+)\?/.exec(hint)[1])).toEqual([
      'web/context/Auth.tsx',
      'spec/models/port_spec.rb',
      'tests/unit/test_tide_tables.py',
    ]);
  });

  test.each([
    ['`docs/需求.md`', ['docs/需求.md']],
    ['`docs/übersicht.md`', []],
    ['`docs/größe.md`', ['docs/größe.md']],
    ['**docs/ports/**', ['docs/ports/']],
    ['`docs/ports/north/`', []],
    ['`/docs/page/index.md`', []],
    ['`docs/YYYYMMDD-topic.md`', []],
  ])('%s', (path, expected) => {
    const files = { 'AGENTS.md': `The guide: ${path}\n`, ...filesAt('docs/übersicht.md') };
    expect(stale(files)).toEqual(expected);
  });

  test('is shown once for a rule that was copied without its pages', () => {
    const files = { '.cursor/rules/plan.mdc': 'See [a](docs/plan.md), and [b](docs/risks.md).\n' };
    expect(findingsOf('links-resolve', files)).toHaveLength(2);
    expect(folded(findingsOf('links-resolve', files))).toHaveLength(1);
  });
});

test.each([
  ['prettier --write $CLAUDE_FILE_PATHS', 1],
  ['echo "${TOOL_INPUT_command}"', 1],
  ['TOOL_INPUT=$(cat); echo "$TOOL_INPUT"', 0],
  ['echo "${CLAUDE_TOOL_INPUT:-$(cat)}" "$CLAUDE_PROJECT_DIR"', 0],
])("a hook that expects the tool's call in a variable: %s", (command, count) => {
  const hooks = { PostToolUse: [{ hooks: [{ type: 'command', command }] }] };
  const findings = findingsOf('settings-loaded', { '.claude/settings.json': JSON.stringify({ hooks }) });
  expect(findings.map(({ severity }) => severity)).toEqual(Array(count).fill('warning'));
});

test('a folder whose files went into one that holds many others is not followed unasked', () => {
  const fixAfterMove = (...others) => {
    const repo = repository({
      'AGENTS.md': 'Check `notes/sessions/`.\n',
      ...filesAt('notes/sessions/one.md', 'docs/old/index.md', ...others),
    });
    repo.git('mv', 'notes/sessions/one.md', 'docs/old');
    repo.git('clean', '-fdq');
    return findingsOf('paths-exist', repo.commit())[0].fix;
  };
  expect(fixAfterMove()).toMatchObject({ safe: true });
  expect(fixAfterMove('docs/old/a.md', 'docs/old/b.md', 'docs/old/c.md')).toMatchObject({ safe: false });
});
