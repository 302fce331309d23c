import { afterEach, expect, test, vi } from 'vitest';
import { folder, repository } from '../../../test/support/scratch.ts';
import { filesWithMarkers } from '../../harness/src/instructions/parity-search.ts';
import { diskWorkspace } from '../../repo/src/workspace/disk.ts';

afterEach(() => vi.unstubAllEnvs());

const MARKED = '// parity: rates\n';

function start(files) {
  vi.stubEnv('TMPDIR', folder().root);
  const scratch = repository({ 'a.js': '', 'b.js': '', ...files });
  return { scratch, found: () => filesWithMarkers(diskWorkspace(scratch.root)).sort() };
}

test('a marker that is added after a search is found, in a tracked, trusted or new file', () => {
  const { scratch, found } = start({});
  expect(found()).toEqual([]);
  scratch.git('update-index', '--assume-unchanged', 'b.js');
  scratch.write({ 'a.js': MARKED, 'b.js': MARKED, '[c].js': MARKED });
  expect(found()).toEqual(['[c].js', 'a.js', 'b.js']);
});

test('a marker that an edit hid from the first search is found once the edit is undone', () => {
  const { scratch, found } = start({ 'a.js': MARKED });
  scratch.write({ 'a.js': '' });
  expect(found()).toEqual([]);
  scratch.git('checkout', 'a.js');
  expect(found()).toEqual(['a.js']);
});

test.each(['.gitattributes', '.git/info/attributes'])(
  'a file that %s no longer calls binary is read',
  (rules) => {
    const { scratch, found } = start({ 'a.js': MARKED });
    scratch.write({ [rules]: 'a.js binary\n' }).commit();
    expect(found()).toEqual([]);
    scratch.write({ [rules]: '' });
    expect(found()).toEqual(['a.js']);
  },
);

test('a second search of a clean tree with no marker reads no file', () => {
  const { scratch, found } = start({});
  found();
  const workspace = diskWorkspace(scratch.root);
  const search = vi.spyOn(workspace.git, 'search');
  expect(filesWithMarkers(workspace)).toEqual([]);
  expect(search).not.toHaveBeenCalled();
});

test('a file with a conflict is listed once', () => {
  const { scratch } = start({});
  const id = scratch.git('rev-parse', 'HEAD:a.js').trim();
  const sides = [1, 2, 3].map((stage) => `100644 ${id} ${stage}\tc.js\n`);
  diskWorkspace(scratch.root).git.run(['update-index', '--index-info'], sides.join(''));
  expect(diskWorkspace(scratch.root).files()).toEqual(['a.js', 'b.js', 'c.js']);
});
