import { readdirSync, rmSync } from 'node:fs';
import { build, type Plugin } from 'rolldown';

/** Each file directly in `src/commands` is a command, loaded only when it is asked for. */
function entriesIn(folder: string): [name: string, source: string][] {
  return readdirSync(`src/${folder}`)
    .filter((file) => file.endsWith('.ts'))
    .map((file) => [`${folder}/${file.slice(0, -3)}`, `src/${folder}/${file}`]);
}

/** satteri's JavaScript is bundled for a quick start, and still finds its native half where it is installed. */
const satteriBinding: Plugin = {
  name: 'satteri-binding',
  transform: {
    filter: { id: /satteri[\\/]index\.js$/ },
    handler: (code) =>
      code
        .replace(
          'const require = createRequire(import.meta.url)',
          "const load = createRequire(__resolve('satteri'))",
        )
        .replace(/^const __dirname = .*$/m, '')
        .replace(/\brequire\(/g, 'load(')
        .replace('__resolve', 'require.resolve'),
  },
};

rmSync('dist', { recursive: true, force: true });

await build({
  input: Object.fromEntries([['main', 'src/main.ts'], ...entriesIn('commands')]),
  platform: 'node',
  resolve: { mainFields: ['module', 'main'] },
  plugins: [satteriBinding],
  output: {
    dir: 'dist',
    format: 'cjs',
    exports: 'named',
    entryFileNames: '[name].cjs',
    chunkFileNames: 'chunks/[name]-[hash].cjs',
    dynamicImportInCjs: false,
  },
});
