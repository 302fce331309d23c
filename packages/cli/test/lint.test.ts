import { spawn } from 'node:child_process';
import { chmodSync, readFileSync, statSync } from 'node:fs';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { BIN, folder, repository } from '../../../test/support/scratch.ts';
import { samplePacket, sampleSpec } from '../../linters/src/rules/samples.ts';
import { reportSchema } from '../../schemas/src/report.ts';

const SPEC = 'docs/specs/split.md';
const GOOD = sampleSpec('- `./gate.sh` passes');
const BAD = sampleSpec('- It feels right');
const GATE = { 'gate.sh': '#!/bin/sh\n' };
const brief = ({ findings }) => findings.map(({ path, rule }) => `${path} ${rule}`);

describe('what is linted', () => {
  test('bare `tackroom` lints the whole root from a subfolder, and shows the line and the next step', () => {
    const { status, stdout } = repository({ [SPEC]: BAD }).run([], { cwd: 'docs' });
    expect(status).toBe(1);
    expect(stdout).toContain(
      'specs/split.md:8:3 error spec-runnable\n  This check has no command, so nobody can run it.\n  8 │ - It feels right\n    │   ^^^^^^^^^^^^^^\n  → Put the command',
    );
  });

  test('one file still sees the files that it refers to', () => {
    const repo = repository({
      [SPEC]: GOOD,
      'docs/packets/split.md': samplePacket('- [pass] `pytest` → `1 passed`'),
    });
    const report = repo.json(['lint', 'packets/split.md'], { cwd: 'docs' });
    expect(report.files).toEqual([{ path: 'docs/packets/split.md', kind: 'report' }]);
    expect(brief(report)).toEqual(['docs/packets/split.md packet-matches-spec']);
  });

  test('a path in another repository is linted there, under its own config', () => {
    const other = repository({ [SPEC]: BAD, 'tackroom.json': '{"rules": {"spec-runnable": "warn"}}' });
    expect(repository({ 'AGENTS.md': '' }).json(['lint', other.root])).toMatchObject({
      status: 0,
      findings: [{ path: SPEC, severity: 'warning' }],
    });
  });

  test('standard input takes the place of the named file, and --kind gives any file a kind', () => {
    const repo = repository({ ...GATE, [SPEC]: GOOD, 'notes.md': BAD });
    expect(brief(repo.json(['lint', '--stdin-filename', SPEC], { input: BAD }))).toEqual([
      `${SPEC} spec-runnable`,
    ]);
    expect(brief(repo.json(['lint', '--kind', 'spec', '-'], { input: BAD }))).toEqual([
      'stdin.md spec-runnable',
    ]);
    expect(brief(repo.json(['lint', '--kind', 'spec', 'notes.md']))).toEqual(['notes.md spec-runnable']);
    expect(repo.run(['lint', '--stdin-filename', 'docs/packets/pr.md', '--kind', 'report']).status).toBe(0);
  });

  test('a repository with no harness is told how to start', () => {
    expect(repository({ 'README.md': '' }).run(['lint'])).toMatchObject({
      status: 0,
      stdout: expect.stringContaining('tackroom init'),
    });
  });

  test('a file that git ignores is taken to be built', () => {
    const repo = repository({ [SPEC]: sampleSpec('- `node dist/cli.js`') });
    expect(repo.run(['lint']).status).toBe(1);
    expect(repo.write({ '.gitignore': 'dist/\n' }).run(['lint']).status).toBe(0);
  });

  test('a file past a limit gets its own finding, and the rest are still linted', () => {
    const repo = repository({
      'a/AGENTS.md': 'x'.repeat(2 ** 21 + 1),
      'b/AGENTS.md': '>'.repeat(100_000),
      'c/AGENTS.md': Buffer.from('# Hello', 'utf16le'),
      [SPEC]: BAD,
    });
    expect(repo.json(['lint']).findings.map(({ message }) => message)).toEqual(
      ['2 MB', '200 levels', 'UTF-8', 'no command'].map((cause) => expect.stringContaining(cause)),
    );
  });

  test("--user adds the user's instructions and this project's memory", () => {
    const repo = repository({ 'AGENTS.md': '' });
    const memory = `.claude/projects/${repo.root.replace(/[^A-Za-z0-9]/g, '-')}/memory/MEMORY.md`;
    const home = folder({
      '.claude/CLAUDE.md': 'Run `npm run nothing`.\n',
      [memory]: '- [Gone](gone.md) — a fact\n',
      'other/AGENTS.md': '',
    });
    const run = (...flags) => repo.json(['lint', ...flags], { env: { HOME: home.root } });
    expect(run().files).toHaveLength(1);
    expect(run('--user').files).toHaveLength(3);
    repo.git('worktree', 'add', '-q', '.worktrees/side');
    expect(
      repo.json(['lint', '--user'], { cwd: '.worktrees/side', env: { HOME: home.root } }).files,
    ).toHaveLength(3);
    expect(brief(run('--user'))).toEqual([expect.stringMatching(/MEMORY\.md memory-index$/)]);
  });
});

describe('exit 2', () => {
  const repo = repository({ [SPEC]: BAD, 'src/a.js': '', 'README.md': '' });

  test.each([
    [['lint', 'gone.md'], 'gone.md does not exist'],
    [['check'], '"check" is neither a command nor a path. `tackroom --help` lists'],
    [['explain', 'lesson'], 'Did you mean lesson-ids or lesson-fields?'],
    [['lint', 'src'], 'no harness file at src'],
    [['lint', 'README.md'], '--kind'],
    [['lint', '--base', 'nowhere'], '"nowhere" is not in'],
    [['lint', '--stagd'], 'Did you mean "--staged"?'],
    [['lint', '--preset', 'strict'], 'recommended or doctrine'],
    [['lint', '--kind', 'sepc', 'README.md'], 'Did you mean "spec"?'],
    [['lint', '--staged', '--fix'], 'cannot be used together'],
    [['lint', '--max-warnings', 'few'], 'whole number'],
    [['verfy'], 'Did you mean "verify"?'],
    [['explain', 'spec-runable'], 'Did you mean "spec-runnable"?'],
  ])('%j', (args, cause) => {
    expect(repo.run(args)).toEqual({ status: 2, stdout: '', stderr: expect.stringContaining(cause) });
  });

  test.each([
    [
      '{\n  // why\n  "presett": "doctrine"\n}',
      'tackroom.json:3: unknown key "presett". Did you mean "preset"?',
    ],
    ['{"preset": "strict"}', '"preset" must be "recommended" or "doctrine".'],
    ['{"overrides": [{"file": "x"}]}', 'unknown key "overrides[0].file". Did you mean "files"?'],
    [
      '{"rules": {"spec-runable": "off"}}',
      'unknown rule "rules.spec-runable". Did you mean "spec-runnable"?',
    ],
    ['{"rules": {"spec-runnable": 2}}', '"rules.spec-runnable" must be "off"'],
    [
      '{"rules": {"spec-review": ["error", {"modules": "3"}]}}',
      '"rules.spec-review.modules" must be a number.',
    ],
    ['{"ignore": "docs"}', '"ignore" must be a list.'],
    ['{\n"preset": }', 'tackroom.json:2: this is not valid JSON'],
  ])('for the config %j', (config, cause) => {
    expect(folder({ 'tackroom.json': config, 'AGENTS.md': '' }).run(['lint'])).toEqual({
      status: 2,
      stdout: '',
      stderr: expect.stringContaining(cause),
    });
  });
});

test('the config sets levels by glob, and --max-warnings counts warnings', () => {
  const config =
    '\uFEFF{"rules": {"spec-runnable": "warning"}, "overrides": [{"files": "docs/specs/old", "rules": {"spec-runnable": "off"}},],}';
  const repo = repository({ 'tackroom.json': config, [SPEC]: BAD, 'docs/specs/old/a.md': BAD });
  expect(repo.json(['lint'])).toMatchObject({ status: 0, findings: [{ path: SPEC }] });
  expect(['1', '0'].map((limit) => repo.run(['lint', '--max-warnings', limit]).status)).toEqual([0, 1]);
});

describe('a change', () => {
  test('--staged reads the index and not the working copy', () => {
    const repo = folder({ ...GATE, [SPEC]: BAD }).init();
    repo.git('add', '.');
    expect(brief(repo.write({ [SPEC]: GOOD }).json(['lint', '--staged']))).toEqual([`${SPEC} spec-runnable`]);
    repo.git('add', '.');
    expect(repo.write({ [SPEC]: BAD }).json(['lint', '--staged'])).toMatchObject({
      status: 0,
      files: [{ path: SPEC }],
    });
    repo.git('rm', '--cached', '-q', 'gate.sh');
    expect(repo.json(['lint', '--staged']).findings[0].message).toContain('gate.sh');
  });

  test('reports what it breaks elsewhere, and not what was broken before', () => {
    const repo = repository({ ...GATE, [SPEC]: GOOD, 'docs/specs/old.md': BAD, 'a.txt': '' });
    repo.git('rm', '-q', 'a.txt');
    expect(repo.json(['lint', '--staged'])).toMatchObject({ status: 0, files: [] });
    repo.git('rm', '-q', 'gate.sh');
    expect(brief(repo.json(['lint', '--staged']))).toEqual([`${SPEC} spec-runnable`]);
  });

  test('an untouched file that it brings into the harness meets every rule', () => {
    const repo = repository({ 'app/tackroom.json': '{}', 'app/skills/a/SKILL.md': '# No front matter\n' });
    repo.git('rm', '-q', 'app/tackroom.json');
    expect(brief(repo.json(['lint', '--staged']))).toEqual(['app/skills/a/SKILL.md skill-fields']);
  });

  test('--changed takes commits on the branch and untracked files, or what --base says', () => {
    const repo = repository({ 'specs/old.md': BAD });
    repo.git('switch', '-qc', 'side');
    repo.commit({ 'specs/committed.md': BAD }).write({ 'specs/untracked.md': BAD });
    expect(brief(repo.json(['lint', '--changed']))).toEqual([
      'specs/committed.md spec-runnable',
      'specs/untracked.md spec-runnable',
    ]);
    expect(brief(repo.json(['lint', '--changed', '--base', 'HEAD']))).toEqual([
      'specs/untracked.md spec-runnable',
    ]);
  });
});

describe('formats', () => {
  const path = 'sub/docs/specs/a,b %.md';
  const repo = repository({
    'sub/tackroom.json': '{}',
    [path]: sampleSpec('- `node 100%.js`\n- `node a/gone.js` \u001B[2J\n- `node a/gone.js`'),
  });
  const print = (format) => repo.run(['lint', '--format', format], { cwd: 'sub' }).stdout;

  test('json fits its schema, with paths from the root', () => {
    expect(reportSchema.parse(JSON.parse(print('json'))).findings[0]).toMatchObject({
      path: 'docs/specs/a,b %.md',
      line: 8,
      column: 3,
      endLine: 8,
      endColumn: 17,
    });
  });

  test("github escapes, with paths from git's top level", () => {
    expect(print('github').split('\n')[0]).toBe(
      '::error file=sub/docs/specs/a%2Cb %25.md,line=8,endLine=8,col=3,endColumn=17,title=spec-runnable::This check needs 100%25.js, which does not exist.%0AIf this work adds it, list it under Creates.',
    );
  });

  test('sarif describes each rule that it cites', () => {
    const [{ tool, results }] = JSON.parse(print('sarif')).runs;
    expect(tool.driver.rules[results[0].ruleIndex]).toMatchObject({
      id: 'spec-runnable',
      shortDescription: { text: expect.stringContaining('no command') },
    });
    expect(results[0].locations[0].physicalLocation).toEqual({
      artifactLocation: { uri: 'sub/docs/specs/a%2Cb%20%25.md' },
      region: { startLine: 8, startColumn: 3, endLine: 8, endColumn: 17 },
    });
  });

  test('gitlab gives twins their own fingerprints', () => {
    const issues = JSON.parse(print('gitlab')).filter(({ check_name }) => check_name === 'spec-runnable');
    expect(new Set(issues.map(({ fingerprint }) => fingerprint)).size).toBe(3);
    expect(issues[0]).toMatchObject({ severity: 'major', location: { path, lines: { begin: 8 } } });
  });

  test('the terminal gets no control character from a document, and long runs are folded', () => {
    expect(print('pretty')).not.toContain('\u001B');
    const many = repository({ [SPEC]: sampleSpec('- Fine\n'.repeat(9)) });
    expect(many.run(['lint']).stdout).toContain(
      `… and 3 more spec-runnable errors in ${SPEC} (line 14, 15, 16)`,
    );
    expect(many.run(['lint', '--verbose']).stdout.match(/error spec-runnable/g)).toHaveLength(9);
  });

  test('nor from what an error quotes', () => {
    const { status, stderr } = folder().run(['lint', 'a\u001B[2J.md']);
    expect({ status, stderr }).toEqual({ status: 2, stderr: 'tackroom: a\uFFFD[2J.md does not exist.\n' });
  });

  test.each(['pretty', 'json', 'sarif', 'github', 'gitlab'])('%s never prints a credential', (format) => {
    const token = `ghp_${'aB3dE5gH7jK9'.repeat(3)}`;
    const { stdout } = folder({
      [SPEC]: sampleSpec(`- \`node ${token}.js\``, `- Status: the key ${'x'.repeat(20)} ${token}\n`),
    }).run(['lint', '--format', format]);
    expect(stdout).toContain('spec-runnable');
    expect(stdout).not.toContain(token.slice(4, 14));
  });
});

describe('the baseline', () => {
  test.each(['--fix', '--diff', '--update-baseline'])(
    'that cannot be read stops %s before it changes a file',
    (option) => {
      const repo = repository({
        'AGENTS.md': 'We have 9 files <!-- count: files *.md -->\n',
        '.tackroom/baseline.json': '{',
      });
      expect(repo.run(['lint', option])).toMatchObject({
        status: 2,
        stderr: expect.stringContaining('baseline.json'),
      });
      expect(repo.git('status', '--short')).toBe('');
    },
  );

  test('holds old debt wherever it moves, and neither a second copy nor what no baseline may hold', () => {
    const repo = repository({ [SPEC]: BAD, 'AGENTS.md': '\0' });
    expect(brief(repo.json(['lint', '--update-baseline']))).toEqual(['AGENTS.md input-limit']);
    repo.write({
      'AGENTS.md': null,
      [SPEC]: BAD.replace('\n', '\n\nAn introduction.\n').replaceAll('\n', '\r\n'),
    });
    expect(repo.run(['lint'])).toMatchObject({
      status: 0,
      stdout: expect.stringContaining('The baseline holds 1 older finding.'),
    });
    expect(repo.write({ [SPEC]: `${BAD}- It feels right\n` }).json(['lint']).findings).toMatchObject([
      { line: 9 },
    ]);
  });

  test('made under one preset is not called spent under another', () => {
    const repo = repository({ 'AGENTS.md': '- Never round a share.\n' });
    repo.run(['lint', '--preset', 'doctrine', '--update-baseline']);
    expect(repo.json(['lint']).findings).toEqual([]);
    expect(brief(repo.write({ 'AGENTS.md': '' }).json(['lint', '--preset', 'doctrine']))).toEqual([
      '.tackroom/baseline.json unused-suppression',
    ]);
  });

  test('names entries that match nothing, and an update of one path keeps the others', () => {
    const repo = repository({ ...GATE, [SPEC]: BAD, 'specs/b.md': BAD });
    repo.run(['lint', '--update-baseline']);
    expect(brief(repo.write({ [SPEC]: GOOD }).json(['lint']))).toEqual([
      '.tackroom/baseline.json unused-suppression',
    ]);
    repo.run(['lint', '--update-baseline', SPEC]);
    expect(repo.json(['lint']).findings).toEqual([]);
  });
});

describe('--fix', () => {
  const pinned = (count) =>
    `\uFEFF# Notes\r\n\r\nThere are ${count} routes <!-- count: files src/*.js -->.\r\n`;
  const files = { 'AGENTS.md': pinned(9), 'src/a.js': '', 'src/b.js': '' };

  test('keeps the BOM, line ends and mode, and --diff only shows the same edit', () => {
    const repo = repository(files);
    chmodSync(repo.path('AGENTS.md'), 0o600);
    const diff = repo.run(['lint', '--diff']);
    expect(diff).toMatchObject({ status: 1, stdout: expect.stringContaining('+There are 2 routes') });
    expect(repo.read('AGENTS.md')).toBe(pinned(9));
    expect(repo.run(['lint', '--fix']).status).toBe(0);
    expect([repo.read('AGENTS.md'), statSync(repo.path('AGENTS.md')).mode & 0o777]).toEqual([
      pinned(2),
      0o600,
    ]);
    repo.write({ 'fix.patch': diff.stdout }).git('apply', '--reverse', 'fix.patch');
    expect(repo.read('AGENTS.md')).toBe(pinned(9));
  });

  test('leaves alone a file that is not valid UTF-8', () => {
    const bytes = Buffer.concat([Buffer.from(pinned(9)), Buffer.from([0xe9, 10])]);
    const repo = repository({ ...files, 'AGENTS.md': bytes });
    expect(repo.run(['lint', '--fix'])).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('not valid UTF-8'),
    });
    expect(readFileSync(repo.path('AGENTS.md'))).toEqual(bytes);
  });
});

test("a kind of one's own is held to its JSON Schema, at the right line", () => {
  const schema = {
    required: ['status', 'owner'],
    additionalProperties: false,
    properties: {
      status: { enum: ['open', 'closed'] },
      owner: { type: 'string' },
      votes: { type: 'integer', maximum: 5 },
      dates: { type: 'array', items: { format: 'date' } },
    },
  };
  const repo = repository({
    'tackroom.json': JSON.stringify({ kinds: { decision: { files: 'adr/*', schema: 'adr.schema.json' } } }),
    'adr.schema.json': JSON.stringify(schema),
    'adr/good.md': '# One\n\n- **Status:** open\n- **Owner:** desk\n- **Votes:** 3\n',
    'adr/bad.md':
      '---\nowner: desk\nstatus: ajar\n---\n# Two\n\nVotes: 9\n\n## Dates\n\n- 2026-11-03\n- soon\n',
    'adr/data.yaml': 'status: open\nowner: desk\nvote: 1\n',
  });
  expect(repo.json(['lint']).findings.map(({ path, line, message }) => `${path}:${line} ${message}`)).toEqual(
    [
      'adr/bad.md:3 "status" must be "open" or "closed".',
      'adr/bad.md:7 "votes" must be <= 5.',
      'adr/bad.md:12 "dates.1" must match format "date".',
      'adr/data.yaml:3 This decision may not have "vote". Did you mean "votes"?',
    ],
  );
  expect(repo.write({ 'adr.schema.json': '{"type": 7}' }).run(['lint'])).toMatchObject({
    status: 2,
    stdout: expect.stringContaining('kinds.decision.schema'),
  });
});

test('--watch relints a file when one that it depends on changes, and outlives a broken config', async () => {
  const repo = repository({ ...GATE, [SPEC]: GOOD });
  const child = spawn(process.execPath, [BIN, 'lint', '--watch'], { cwd: repo.root });
  onTestFinished(() => void child.kill());
  let output = '';
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (chunk) => (output += chunk));
  async function shows(text, change = {}) {
    output = '';
    repo.write(change);
    await vi.waitFor(() => expect(output).toMatch(new RegExp(`(?=.*${text}).*Watching`, 's')), {
      timeout: 20_000,
    });
  }
  await shows('No findings');
  await shows('needs gate.sh', { 'gate.sh': null });
  await shows('unknown key', { 'tackroom.json': '{"x": 1}' });
  await shows('No findings', { 'tackroom.json': null, ...GATE });
  await shows('a/specs/new.md', { 'a/specs/new.md': BAD });
});

test('explain shows a rule with its examples, and lists them all', () => {
  const anywhere = folder();
  expect(anywhere.run(['explain', 'spec-can-fail']).stdout).toMatch(
    /always green.*Reported: .*✗ `make test \|\| true`.*Fine: /s,
  );
  expect(anywhere.run(['explain']).stdout).toMatch(/spec-review +lint +off +warning.*tests-skipped/s);
});

test('threads that were started for files which turn out to be no harness do not hold the run up', () => {
  const fixtures = Array.from({ length: 400 }, (_, index) => [`fixtures/specs/s${index}.md`, '# Sample\n']);
  const { status, files } = repository({ ...Object.fromEntries(fixtures), 'AGENTS.md': 'Be brief.\n' }).json([
    'lint',
  ]);
  expect({ status, files }).toEqual({ status: 0, files: [{ path: 'AGENTS.md', kind: 'instructions' }] });
});

test('a repository large enough for threads gets the findings of its parts, in order', () => {
  const specs = Array.from({ length: 400 }, (_, index) => [
    `part${index % 2}/specs/s${index}.md`,
    sampleSpec(`- \`node dist/a.js\`\n- \`node gone${index}.js\``),
  ]);
  const repo = repository({ ...Object.fromEntries(specs), '.gitignore': 'dist/\n' });
  const { findings } = repo.json(['lint']);
  expect(findings).toHaveLength(400);
  expect(findings).toEqual(['part0', 'part1'].flatMap((part) => repo.json(['lint', part]).findings));
});

test('every thread knows of a rename that is not committed', () => {
  const skills = Array.from({ length: 400 }, (_, index) => [
    `.claude/skills/s${index}/SKILL.md`,
    `---\nname: s${index}\ndescription: Explains rates.\n---\n\nRead [the rates](../../../rates.md).\n`,
  ]);
  const repo = repository({ ...Object.fromEntries(skills), 'rates.md': '# Rates\n' });
  repo.git('mv', 'rates.md', 'prices.md');
  const { findings } = repo.json(['lint']);
  expect(findings.filter(({ hint }) => hint.includes('prices.md'))).toHaveLength(400);
});

test('thousands of files, which are all left to further threads, are each checked once', () => {
  const files = Array.from({ length: 2000 }, (_, index) => [`specs/s${index}.md`, '# Notes\n']);
  const { findings } = folder(Object.fromEntries(files)).json(['lint', '--preset', 'doctrine']);
  const checked = findings.filter(({ rule }) => rule === 'spec-contract').map(({ path }) => path);
  expect(checked.sort()).toEqual(files.map(([path]) => path).sort());
});

test('a report that is longer than a pipe holds arrives whole', () => {
  const links = Array.from({ length: 3000 }, (_, index) => `- [Page](./gone${index}.md)\n`);
  expect(folder({ 'AGENTS.md': links.join('') }).json(['lint']).findings.length).toBeGreaterThanOrEqual(3000);
});
