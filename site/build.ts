import { copyFileSync, rmSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { build as buildShell } from 'astro';
import { build, type Plugin } from 'rolldown';
import manifest from './package.json' with { type: 'json' };

/** The rule list imports modules that only Node has. No standalone rule calls them. */
const withoutNode: Plugin = {
  name: 'without-node',
  resolveId(id) {
    if (id === 'node:path') return fileURLToPath(import.meta.resolve('pathe'));
    return id.startsWith('node:') || id === 'satteri' ? '\0absent' : null;
  },
  load: (id) => (id === '\0absent' ? 'module.exports = {};' : null),
};

rmSync('dist', { recursive: true, force: true });

// The shell keeps this level, so it reports its faults and nothing else when a user's site is drawn.
await buildShell({ logLevel: 'error' });
// Starlight indexes the empty shell; each site gets an index of its own.
rmSync('dist/shell/client/pagefind', { recursive: true });

await build({
  input: 'src/index.ts',
  platform: 'node',
  resolve: { mainFields: ['module', 'main'] },
  external: ['satteri', 'pagefind', 'canvas'],
  output: { dir: 'dist/node' },
});

await build({
  input: 'src/browser/playground.ts',
  platform: 'browser',
  plugins: [withoutNode],
  output: { dir: 'dist/browser', minify: true },
});

// `dist` is the package that is packed. The workspace's own packages are bundled, so it names none of them.
const { name, version, description, license, type, dependencies, engines } = manifest;
const exports = { '.': './node/index.js', './package.json': './package.json' };
writeFileSync(
  'dist/package.json',
  JSON.stringify({ name, version, description, license, type, exports, dependencies, engines }, undefined, 2),
);
copyFileSync('../LICENSE', 'dist/LICENSE');
copyFileSync('node_modules/@fontsource-variable/inter/LICENSE', 'dist/shell/client/_astro/inter-license.txt');
