import { describe, expect, test } from 'vitest';
import { repository } from '../../../test/support/scratch.ts';
import { findingsOf, markedBy } from './one-rule.ts';

const lines = (...each) => `${each.join('\n')}\n`;
const declare = (...names) => lines(...names.map((name) => `export function ${name}() {\n}`));
const placesOf = (rule, source) => findingsOf(rule, source).map(({ path, text }) => `${path} ${text}`);

describe('a name that left', () => {
  test('may be a typed field or a setting of a script, but not an option of a library', () => {
    const scratch = repository({
      'AGENTS.md': lines(
        'Set `retry_count`, `MaxDepth`, `page_size`, `tideLevel`, `SHIP_TIMEOUT` and `fullyLoaded`.',
        '',
        'Keep the tideLevel small.',
      ),
      'a.rs': 'pub struct A {\n    pub retry_count: u8,\n}\n',
      'a.go': 'type A struct {\n\tMaxDepth int `json:"depth"`\n}\n',
      'a.py': 'class A:\n    page_size: int = 5\n',
      'a.ts': 'interface A {\n  tideLevel?: number;\n}\nrun({\n  fullyLoaded: true,\n});\n',
      'a.sh': 'wait_for "${SHIP_TIMEOUT:-30}"\n',
    }).commit({ 'a.rs': '', 'a.go': '', 'a.py': '', 'a.ts': '', 'a.sh': '' });
    expect(markedBy('names-exist', scratch)).toEqual([
      'retry_count',
      'MaxDepth',
      'page_size',
      'tideLevel',
      'SHIP_TIMEOUT',
    ]);
  });

  test('is known by the file that was named after it, however new the line', () => {
    const text = 'Models include `AuditTrail`.\n';
    const scratch = repository({ 'lib/audit_trail.rb': 'module AuditTrail\nend\n', 'a.rb': '' })
      .commit({ 'lib/audit_trail.rb': null })
      .commit({ 'a.rb': 'puts 1\n' })
      .commit({ 'AGENTS.md': text, '.cursor/rules/rails.mdc': text })
      .commit();
    expect(placesOf('names-exist', scratch)).toEqual(['AGENTS.md AuditTrail']);
  });

  test('is no fault in a ban, in pseudocode, as a test to run, or in an installed skill', () => {
    const scratch = repository({
      'AGENTS.md': lines(
        'Call `loadTides()`, never `loadPorts()`.',
        '',
        'Run one with `go test -run TestTides`.',
        '',
        '```js',
        'startJob(makePlan(askUser()));',
        '```',
      ),
      '.claude/skills/tides/SKILL.md': '---\nname: tides\n---\n\nCall `loadTides()`.\n',
      'skills-lock.json': '{ "skills": { "tides": {} } }',
      'a.ts': declare('loadTides', 'loadPorts', 'startJob'),
      'a_test.go': 'func TestTides(t *testing.T) {\n}\n',
    }).commit({ 'a.ts': null, 'a_test.go': null });
    expect(placesOf('names-exist', scratch)).toEqual(['AGENTS.md loadTides']);
  });

  test('is there by chance in a guide to other code', () => {
    const text = 'Wrap `ErrorBoundary` round `UserCard`, `UserList` and `UserPage`.\n';
    const scratch = repository({
      '.cursor/rules/any.mdc': text,
      '.cursor/rules/ours.mdc': `${text}\nSee \`src/app.ts\`.\n`,
      'src/app.ts': declare('ErrorBoundary'),
    }).commit({ 'src/app.ts': '' });
    expect(placesOf('names-exist', scratch)).toEqual(['.cursor/rules/ours.mdc ErrorBoundary']);
  });

  test("was not the project's if only a skill's asset had it", () => {
    const scratch = repository({
      'AGENTS.md': 'Call `loadTides()` and `loadPorts()`.\n',
      'skills/tides/assets/start.ts': declare('loadPorts'),
      'a.ts': declare('loadTides'),
    }).commit({ 'a.ts': null, 'skills/tides/assets/start.ts': null });
    expect(markedBy('names-exist', scratch)).toEqual(['loadTides']);
  });

  test("was not the project's if a cache, an ignored folder or an installed tool had it", () => {
    const gone = {
      '.bundler/cache/deps.js': declare('debounceTides'),
      'out/main.js': declare('packTides'),
      '.claude/skills/ports/scripts/run.js': declare('listPorts'),
      'a.ts': declare('loadTides'),
    };
    const scratch = repository({
      ...gone,
      'AGENTS.md': 'Call `debounceTides()`, `packTides()`, `listPorts()` and `loadTides()`.\n',
      '.claude/skills/ports/SKILL.md': 'Call `listPorts()`.\n',
    }).commit({
      ...Object.fromEntries(Object.keys(gone).map((path) => [path, null])),
      '.gitignore': 'out/\n',
    });
    expect(placesOf('names-exist', scratch).sort()).toEqual([
      '.claude/skills/ports/SKILL.md listPorts',
      'AGENTS.md loadTides',
    ]);
  });

  test('is incidental in a sample', () => {
    const scratch = repository({
      'AGENTS.md': lines(
        'Pass the actor last: `savePort(port, { actor })`. Call `loadTides(port)`.',
        '',
        '```js',
        'show(model.tideAtom, pickTide);',
        '```',
        '',
        'Write notes like "The `drawGrid()` function in `b.ts` is the entry".',
      ),
      'a.ts': `${declare('savePort', 'loadTides')}const tideAtom = 1;\n`,
      'b.ts': '',
      'Tide.svelte': 'function pickTide() {\n}\n',
    }).commit({ 'a.ts': null, 'Tide.svelte': null });
    expect(markedBy('names-exist', scratch)).toEqual(['loadTides']);
  });

  test('is left in a part of memory that is dated', () => {
    const scratch = repository({
      '.claude/agent-memory/qa/MEMORY.md': lines(
        '## Review (2025-03-04)',
        '### Ports',
        '- Call `loadPorts()`.',
        '## Tides',
        '- Call `loadTides()`.',
      ),
      'a.ts': declare('loadTides', 'loadPorts'),
    }).commit({ 'a.ts': null });
    expect(markedBy('names-exist', scratch)).toEqual(['loadTides']);
  });

  test('must be written as code, if it left as the line came', () => {
    const scratch = repository({ 'a.ts': declare('loadTides', 'loadPorts') })
      .commit({ 'a.ts': null, 'AGENTS.md': 'Graveyard: loadTides.\n\nCall `loadPorts` first.\n' })
      .commit();
    expect(markedBy('names-exist', scratch)).toEqual(['loadPorts']);
  });

  test('is reported in a memory note only if it was renamed', () => {
    const scratch = repository({
      '.claude/agent-memory/qa/MEMORY.md': '- [Tides](tides.md)\n',
      '.claude/agent-memory/qa/tides.md': 'Call `loadTides()`, then `loadPorts()`.\n',
      'a.ts': declare('loadTides'),
      'b.ts': declare('loadPorts'),
    }).commit({ 'a.ts': declare('readTides'), 'b.ts': null });
    expect(markedBy('names-exist', scratch)).toEqual(['loadTides']);
  });
});

describe('a name that never was', () => {
  const code = {
    'src/text.ts': declare('stripHTMLTags', 'add_tide_note', 'TideOptions', 'isValidPort', 'TideChartProps'),
  };

  test('is a slip for a real one, also in an example', () => {
    const findings = findingsOf(
      'names-exist',
      repository({
        ...code,
        'AGENTS.md': lines(
          '- Use the helpers (e.g. `stripHtmlTags`, `isValidPort`).',
          '- Call `add_tides_note`.',
          '- Extend `TideServerOptions`.',
          '- It is `stripHTMLTags`, where the old guide has `stripHtmlTags`.',
        ),
      }),
    );
    expect(findings.map(({ text, hint }) => `${text}: ${hint}`)).toEqual([
      'stripHtmlTags: Did you mean stripHTMLTags?',
      'add_tides_note: Did you mean add_tide_note?',
      'TideServerOptions: Did you mean TideOptions?',
    ]);
  });

  test.each([
    [
      'a table without its prefix',
      '`tide_chart_rows`',
      { 'a.sql': 'CREATE TABLE app_tide_chart_rows ();\n', 'a.py': 'def tide_chart_row():\n' },
    ],
    ['a file', '`add_tide_e2e`', { 'tests/add_tide_e2e.rs': '' }],
    ["a library's member", '`os.isValidHostPort()`', {}],
    [
      'near a word that the code only uses',
      '`ChartNodeType`',
      { 'a.ts': "import { ChartNodeTypes } from 'charts';\n" },
    ],
    ['near a method', '`onEscapeKeyDown`', { 'a.ts': 'class A {\n  onKeyDown(event) {\n  }\n}\n' }],
  ])('is no slip if it is %s', (_what, name, files) => {
    const scratch = repository({
      ...code,
      ...files,
      'AGENTS.md': `Use ${name}.\n\nUse \`stripHtmlTags\`.\n`,
    });
    expect(markedBy('names-exist', scratch)).toEqual(['stripHtmlTags']);
  });

  test('needs more than its first words in common, and real names around it', () => {
    const scratch = repository({
      ...code,
      'AGENTS.md': lines(
        '- Predicates read like `isValidUrl()` and `hasOwner()`.',
        '- Name predicates so: `isValidDate()`, `hasOwner()`.',
        '- The server sends a `TideChartStateEvent`.',
        '- Check with `isValidHost()`.',
      ),
      '.cursor/rules/forms.mdc': 'Check with `isValidHost()`.\n\nUse `useForm` and `zodResolver`.\n',
    });
    expect(placesOf('names-exist', scratch)).toEqual(['AGENTS.md isValidHost']);
  });

  test("is imported from one of the project's modules, or drawn beside one", () => {
    const text = lines(
      '```',
      'from shop.cart import add_line, drop_line',
      'from django.urls import reverse_lazy',
      "import { openCart } from '@/lib/cart';",
      'store::open_store(fs::read_link(path));',
      '├── cart.ts   # showCart(), closeCart()',
      '```',
    );
    const scratch = repository({
      'AGENTS.md': text,
      '.claude/agents/review.md': text,
      'shop/cart.py': 'def add_line():\n    pass\n',
      'src/lib/cart.ts': declare('showCart'),
      'src/store.rs': '',
      'src/fs.rs': '',
    });
    expect(placesOf('names-exist', scratch)).toEqual(
      ['drop_line', 'openCart', 'open_store', 'closeCart'].map((name) => `AGENTS.md ${name}`),
    );
  });
});
