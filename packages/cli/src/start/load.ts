import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { compile } from './code-cache.ts';

export { noteTask, saveCode } from './code-cache.ts';

const modules = new Map<string, { exports: unknown }>();

/** Runs a file of the bundle as `require` would, through the code cache. A `thread` runs other functions, and keeps its own entries. */
export function load(file: string, role: 'main' | 'thread' = 'main'): unknown {
  let module = modules.get(file);
  if (module) return module.exports;
  modules.set(file, (module = { exports: {} }));
  const source = readFileSync(file, 'utf8');
  // The build opens each file with its hash, as a comment.
  const key = `${source.slice(2, source.indexOf('\n'))}-${role}`;
  const folder = dirname(file);
  const requireHere = (id: string) => (id.startsWith('.') ? load(join(folder, id), role) : require(id));
  const run = compile(
    `(function(exports,require,module,__filename,__dirname){${source}\n})`,
    file,
    key,
  ).runInThisContext();
  run(module.exports, Object.assign(requireHere, { resolve: require.resolve }), module, file, folder);
  return module.exports;
}
