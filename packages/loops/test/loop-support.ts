import { loopRunSchema } from '@tackroom/schemas/trust';
import { expect } from 'vitest';
import { folder, repository } from '../../../test/support/scratch.ts';

export const SPEC = `# Add two numbers

- **Outcome:** Two numbers are added.
- **Non-goals:** No subtraction.
- **Scope:** \`src/**\`, \`test/**\`
- **Feature:** sums

## Acceptance evidence

- AC-1: \`./check.sh\` passes
`;

const FILES = {
  'AGENTS.md': '- Never use floats.\n',
  '.gitignore': 'local/\n',
  'docs/specs/add.md': SPEC,
  'check.sh': '#!/bin/bash\n[ -e local/ok ] || [ "$(bash src/add.sh 2 3)" = 5 ]\n',
  'src/add.sh': 'echo 0\n',
  'test/add.test.js': "test('adds', () => {\n  expect(add(2, 3)).toBe(5);\n});\n",
};

export const FIX = `echo 'echo $(($1 + $2))' > src/add.sh`;
export const AGREE = `echo '{"verdict": "pass", "findings": []}'`;

/** A repository with work in progress, whose models are scripts that keep their prompts in `notes`. */
export function loopProject({ executor = FIX, grader = AGREE, files = {}, ...settings } = {}) {
  const notes = folder();
  const loop = {
    executor: `cat >> ${notes.path('executor')}; ${executor}`,
    grader: `{ cat; echo "Folder: [$(ls -A)]"; } >> ${notes.path('grader')}; ${grader}`,
    budgetSeconds: 60,
    maxAttempts: 1,
    ...settings,
  };
  const config = JSON.stringify({ loop, notify: `cat >> ${notes.path('notified')}` });
  const scratch = repository({ ...FILES, 'tackroom.json': config, ...files });
  scratch.write({ 'src/add.sh': 'echo mine\n', 'draft.txt': 'mine\n' }).git('add', 'draft.txt');
  const state = () => [
    scratch.git('status', '--porcelain=2', '--branch', '--', ':!.tackroom/loop'),
    scratch.git('diff'),
    scratch.git('worktree', 'list'),
  ];
  const before = state();

  /** Holds a run's report to its receipt, and the rest of the checkout to what it was. */
  function settled(report) {
    const receipt = loopRunSchema.parse(JSON.parse(scratch.read(report.receipt)));
    expect(report).toMatchObject({ exit: receipt.exit, reason: receipt.reason });
    expect(state()).toEqual(before);
    return { ...report, ...receipt, code: report.status };
  }
  const run = (args = [], options = {}) => settled(scratch.json(['loop', 'add', ...args], options));
  return { scratch, notes, run, settled };
}
