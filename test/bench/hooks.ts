import { cpSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { folder, PROJECT_ROOT } from '../support/scratch.ts';
import { bareNode, median, ms, printTable, sideBySide, tackroom, times } from './measure.ts';
import { harnessOf, largeRepository, manySources, wholeRepositories, withHistory } from './samples.ts';

const hookIn = ({ root }, name, event, hook_event_name, fields) => ({
  name,
  argv: tackroom('hook', event),
  cwd: root,
  input: JSON.stringify({ session_id: 'bench', cwd: root, hook_event_name, ...fields }),
  exits: [0, 2],
});

const editIn = (repository, path) => ({
  tool_name: 'Write',
  tool_input: { file_path: repository.path(path), content: '' },
});

function callsIn(repository) {
  const hook = (...call) => hookIn(repository, ...call);
  const edit = (path) => editIn(repository, path);
  const bash = (command) => ({ tool_name: 'Bash', tool_input: { command } });
  const stop = hook('stop', 'stop', 'Stop', { last_assistant_message: 'Here is the answer.' });
  const edited = () => repository.write({ 'src/part1.js': 'export const changed = 1;\n' });
  edited().git('add', 'src');
  return [
    bareNode(repository.root),
    hook('pre-tool, an unrelated command', 'pre-tool', 'PreToolUse', bash('npm test')),
    hook('pre-tool, an edit', 'pre-tool', 'PreToolUse', edit('src/part0.js')),
    hook('post-edit, source code', 'post-edit', 'PostToolUse', edit('src/part0.js')),
    hook('post-edit, a spec', 'post-edit', 'PostToolUse', edit('docs/specs/loans-2.md')),
    hook('post-edit, AGENTS.md', 'post-edit', 'PostToolUse', edit('AGENTS.md')),
    { name: 'lint AGENTS.md', argv: tackroom('lint', 'AGENTS.md'), cwd: repository.root },
    ...[
      hook('session-start', 'session-start', 'SessionStart', { source: 'startup' }),
      { ...stop, name: 'stop, after an edit', prepare: edited },
      { ...stop, name: 'stop, with nothing written since' },
      hook('pre-tool, git commit', 'pre-tool', 'PreToolUse', bash('git commit -m change')),
      { name: 'pre-commit', argv: tackroom('hook', 'pre-commit'), cwd: repository.root },
    ].map((call) => ({ ...call, runs: 5 })),
  ];
}

/** Each kind of record in the worked example, whose files cite lessons, pin counts and name receipts. */
function editsInExample(example) {
  cpSync(join(PROJECT_ROOT, 'examples/split-bill'), example.root, { recursive: true });
  example.commit();
  const paths = [
    'AGENTS.md',
    '.claude/skills/review-money/SKILL.md',
    'docs/specs/split-a-bill.md',
    'docs/packets/split-a-bill.md',
    'docs/lessons.md',
    'memory/MEMORY.md',
  ];
  return [
    bareNode(example.root),
    ...paths.map((path) => hookIn(example, path, 'post-edit', 'PostToolUse', editIn(example, path))),
  ];
}

const [small, large] = [withHistory([harnessOf(30)]), largeRepository()].map(callsIn);
const [inSmall, inLarge] = [small, large].map((calls) => sideBySide(calls, 21));
const cell = (measured, index) => `${ms(measured[index])}, ${times(measured[index] / measured[0])}`;
printTable(
  'Hooks, and their time over bare Node',
  ['Call', '40 files', '200,000 files'],
  small.map(({ name }, index) => [name, cell(inSmall, index), cell(inLarge, index)]),
);

const examples = [folder().init(), withHistory([manySources()])].map(editsInExample);
const [alone, amongMany] = examples.map((calls) => sideBySide(calls, 21));
printTable(
  'post-edit in examples/split-bill',
  ['File', 'Alone', 'Among 200,000 files'],
  examples[0].map(({ name }, index) => [name, cell(alone, index), cell(amongMany, index)]),
);

/** An edit to the longer of a repository's `AGENTS.md` and `CLAUDE.md`. */
function editOfInstructions(root: string) {
  const repository = { root, path: (name) => join(root, name) };
  const sizeOf = (name) => statSync(repository.path(name), { throwIfNoEntry: false })?.size ?? 0;
  const [name] = ['AGENTS.md', 'CLAUDE.md'].filter(sizeOf).sort((a, b) => sizeOf(b) - sizeOf(a));
  return name ? hookIn(repository, name, 'post-edit', 'PostToolUse', editIn(repository, name)) : [];
}

const ratios = (wholeRepositories() ?? []).flatMap(editOfInstructions).map((call) => {
  const [bare, hook] = sideBySide([bareNode(call.cwd), call], 7);
  return hook / bare;
});
if (ratios.length > 0)
  printTable(
    `post-edit on real instructions, over bare Node (${ratios.length} measured)`,
    ['Median', 'Worst'],
    [[times(median(ratios)), times(Math.max(...ratios))]],
  );
