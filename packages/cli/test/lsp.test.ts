import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { pathToFileURL } from 'node:url';
import { afterAll, beforeAll, expect, it, vi } from 'vitest';
import {
  createProtocolConnection,
  StreamMessageReader,
  StreamMessageWriter,
} from 'vscode-languageserver-protocol/node';
import { TextDocument } from 'vscode-languageserver-textdocument';
import { BIN, repository } from '../../../test/support/scratch.ts';
import { UNRUNNABLE_SPEC } from './support/installs.ts';

const SPEC = UNRUNNABLE_SPEC.replace('It feels fast.', '`node a.js` passes');
const PACKET = `# Evidence packet: Be quick

- **Spec:** docs/specs/be quick.md

## Checks

- [pass] AC-1: \`node a.js\` → \`ok\`

## NOT verified

none
`;
const repo = repository({
  'a.js': '',
  'docs/specs/be quick.md': SPEC,
  'docs/lessons.md': '# Lessons\n\n## L-007 · Lost a cent\n\n- **Rule:** Split in <b>whole</b> cents.\n',
});
const server = spawn(process.execPath, [BIN, 'lsp', '--stdio'], { stdio: ['pipe', 'pipe', 'inherit'] });
const client = createProtocolConnection(
  new StreamMessageReader(server.stdout),
  new StreamMessageWriter(server.stdin),
);
const uriOf = (path: string) => pathToFileURL(repo.path(path)).href;
const published = new Map();
let version = 0;

/** Puts text in a buffer, never on disk. */
async function open(path: string, text: string) {
  const buffer = TextDocument.create(uriOf(path), 'markdown', ++version, text);
  const textDocument = { uri: buffer.uri, version: buffer.version };
  if (published.get(buffer.uri)?.version)
    await client.sendNotification('textDocument/didChange', { textDocument, contentChanges: [{ text }] });
  else
    await client.sendNotification('textDocument/didOpen', {
      textDocument: { ...textDocument, languageId: 'markdown', text },
    });
  await eventually(() => expect(published.get(buffer.uri)?.version).toBe(buffer.version));
  const at = (word: string) => buffer.positionAt(text.indexOf(word) + 1);
  return {
    buffer,
    diagnostics: () => published.get(buffer.uri).diagnostics,
    ask: (method: string, word: string) =>
      client.sendRequest(`textDocument/${method}`, { textDocument, position: at(word) }),
    async actions(word: string, only?: string[]) {
      const range = { start: at(word), end: at(word) };
      const actions = await client.sendRequest('textDocument/codeAction', {
        textDocument,
        range,
        context: { diagnostics: [], only },
      });
      return actions.map(({ title, edit }) => ({
        title,
        text: TextDocument.applyEdits(buffer, edit.changes[buffer.uri]),
      }));
    },
  };
}

const eventually = (check: () => void) => vi.waitFor(check, { timeout: 30_000, interval: 20 });
const close = (path: string) =>
  client.sendNotification('textDocument/didClose', { textDocument: { uri: uriOf(path) } });

beforeAll(async () => {
  client.onNotification(
    'textDocument/publishDiagnostics',
    (params) => void published.set(params.uri, params),
  );
  client.listen();
  await client.sendRequest('initialize', { processId: process.pid, rootUri: null, capabilities: {} });
  await client.sendNotification('initialized', {});
});
afterAll(() => void server.kill());

it('marks unsaved text, explains the rule on hover, and clears the mark when the text is mended', async () => {
  const spec = await open('docs/specs/unsaved.md', UNRUNNABLE_SPEC);
  expect(spec.diagnostics()).toMatchObject([{ code: 'spec-runnable', severity: 1, source: 'tackroom' }]);
  expect(spec.buffer.getText(spec.diagnostics()[0].range)).toContain('It feels fast');
  expect((await spec.ask('hover', 'feels')).contents.value).toMatch(/^\*\*spec-runnable\*\*/);

  const ignored = (await spec.actions('feels')).find(({ title }) => title === 'Ignore spec-runnable here');
  const quiet = await open('docs/specs/unsaved.md', ignored.text);
  expect(quiet.diagnostics()).toEqual([]);
  expect((await quiet.ask('hover', 'spec-runnable')).contents.value).toMatch(/^\*\*spec-runnable\*\*/);
});

it('fixes the right characters after a BOM and an emoji', async () => {
  const text = '\uFEFF🐎 14 scripts <!-- count: files *.js -->\r\n';
  const agents = await open('AGENTS.md', text);
  expect(agents.buffer.getText(agents.diagnostics()[0].range)).toMatch(/^14/);
  expect((await agents.actions('14'))[0].text).toBe(text.replace('14', '1'));
  expect(await agents.actions('14', ['source.fixAll'])).toMatchObject([{ text: text.replace('14', '1') }]);
});

it('shows a lesson on hover, as text, and goes to it from an origin', async () => {
  const agents = await open('AGENTS.md', '- Never round a share. (origin: L-007)\n');
  const { contents, range } = await agents.ask('hover', 'L-007');
  expect(contents.value).toContain(
    '**L-007 · Lost a cent**\n\n- **Rule:** Split in \\<b\\>whole\\</b\\> cents.',
  );
  expect(agents.buffer.getText(range)).toBe('L-007');
  expect(await agents.ask('definition', 'L-007')).toMatchObject({
    uri: uriOf('docs/lessons.md'),
    range: { start: { line: 2 } },
  });
  expect([await agents.ask('definition', 'round'), await agents.ask('hover', 'round')]).toEqual([null, null]);
});

it('goes from a packet to its spec, and lints the packet again when the unsaved spec changes', async () => {
  const packet = await open('docs/packets/quick.md', PACKET);
  const uri = uriOf('docs/specs/be quick.md');
  expect(await packet.ask('definition', 'docs/specs')).toMatchObject({ uri, range: { start: { line: 0 } } });
  expect(await packet.ask('definition', 'AC-1')).toMatchObject({ uri, range: { start: { line: 7 } } });
  expect(packet.diagnostics()).toEqual([]);
  await open('docs/specs/be quick.md', `${SPEC}- AC-2: \`node a.js 2\` passes\n`);
  await eventually(() => expect(packet.diagnostics()).toMatchObject([{ code: 'packet-matches-spec' }]));
  await close('docs/specs/be quick.md');
  await eventually(() => expect(packet.diagnostics()).toEqual([]));
});

it('leaves other files alone, and says when a broken config keeps it from checking', async () => {
  await client.sendNotification('textDocument/didOpen', {
    textDocument: { uri: 'untitled:1', languageId: 'markdown', version: 1, text: UNRUNNABLE_SPEC },
  });
  for (const path of ['README.md', 'test/fixtures/specs/a.md', 'node_modules/a/docs/specs/a.md'])
    expect((await open(path, UNRUNNABLE_SPEC)).diagnostics()).toEqual([]);
  const config = await open('tackroom.json', '{\n"presett": 1\n}');
  expect(config.diagnostics()).toMatchObject([
    { range: { start: { line: 1 } }, message: expect.stringContaining('"preset"') },
  ]);
  expect((await open('AGENTS.md', '# Notes\n')).diagnostics()[0].message).toMatch(
    /^This file was not checked/,
  );
  await close('tackroom.json');
  await eventually(() => expect(published.get(uriOf('tackroom.json')).diagnostics).toEqual([]));
});

it('exits 0 after shutdown', async () => {
  await client.sendRequest('shutdown');
  await client.sendNotification('exit');
  expect(await once(server, 'exit')).toEqual([0, null]);
});
