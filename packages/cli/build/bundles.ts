import { hash } from 'node:crypto';
import { readdirSync } from 'node:fs';
import { basename, resolve } from 'node:path';
import { build, type Plugin } from 'rolldown';

/** Each file directly in a folder of `src` is an entry. */
function entriesIn(folder: string): Record<string, string> {
  const files = readdirSync(`src/${folder}`).filter((file) => file.endsWith('.ts'));
  return Object.fromEntries(
    files.map((file) => [`${folder}/${basename(file, '.ts')}`, `src/${folder}/${file}`]),
  );
}

const LIBRARIES = {
  yaml: 'yaml',
  ajv: '../harness/src/config/ajv.ts',
  toml: '../harness/src/config/toml.ts',
  receipt: '@tackroom/schemas/receipt',
  schemas: '../harness/src/config/schemas.ts',
};
const node = { platform: 'node' as const, resolve: { mainFields: ['module', 'main'] } };

/** What the harness's `on-demand.cjs` asks for stays in a file of its own, which is not even read until then. */
const librariesOnDemand: Plugin = {
  name: 'libraries-on-demand',
  resolveId: (source, importer) =>
    importer?.endsWith('on-demand.cjs')
      ? { id: `../libraries/${basename(source, '.ts')}.cjs`, external: true }
      : null,
};

/** An edit to a library's source. One that no longer matches would show only when the bundle runs. */
function edited(code: string, from: string | RegExp, to: string): string {
  const result = code.replace(from, to);
  if (result === code) throw new Error(`satteri's source no longer holds ${from}. Update satteriBinding.`);
  return result;
}

const SATTERI_EDITS = [
  [/^const __dirname = .*$/m, ''],
  [/\brequire\(/g, 'load('],
  [
    'const require = createRequire(import.meta.url)',
    "const load = createRequire(require('node:fs').realpathSync.native(require.resolve('satteri')))",
  ],
] as const;

/** satteri's JavaScript is bundled for a quick start, and still finds its native half where it is installed. */
const satteriBinding: Plugin = {
  name: 'satteri-binding',
  transform: {
    filter: { id: /satteri[\\/]index\.js$/ },
    handler: (code) => SATTERI_EDITS.reduce((text, [from, to]) => edited(text, from, to), code),
  },
};

/** The grammar packages are not installed with Tackroom, which has its own copies of their libraries. */
const packedGrammars: Plugin = {
  name: 'packed-grammars',
  resolveId: (source) => (source === './grammar-files.ts' ? resolve('src/start/grammar-files.ts') : null),
};

/** Takes out of each rule what only the manual shows. */
const rulesWithout = (...keys: string[]): Plugin => ({
  name: 'rules-without',
  transform: {
    filter: { id: /linters[\\/]src[\\/]rules[\\/]/ },
    handler(code) {
      const properties = this.parse(code, { lang: 'ts' }).body.flatMap((statement) => {
        const declared = statement.type === 'ExportNamedDeclaration' ? statement.declaration : undefined;
        const call = declared?.type === 'VariableDeclaration' ? declared.declarations[0]?.init : undefined;
        const rule = call?.type === 'CallExpression' ? call.arguments[0] : undefined;
        return rule?.type === 'ObjectExpression' ? rule.properties : [];
      });
      return properties
        .filter(({ start }) => keys.some((key) => code.startsWith(`${key}:`, start)))
        .reduceRight(
          (rest, { start, end }) => rest.slice(0, start) + rest.slice(end).replace(/^,/, ''),
          code,
        );
    },
  },
});

/**
 * The minifier escapes all but the text of `String.raw` templates. One character that is left makes Node decode
 * the file more slowly, and keep it at twice the size.
 */
const asciiTemplates: Plugin = {
  name: 'ascii-templates',
  generateBundle(_options, files) {
    const escaped = (text: string) =>
      text.replace(/[^]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);
    for (const file of Object.values(files)) {
      if (file.type !== 'chunk') continue;
      // After a backslash, `${` would be plain text.
      if (/\\\P{ASCII}/u.test(file.code))
        throw new Error(`${file.fileName} escapes a letter that needs none.`);
      file.code = file.code.replace(/\P{ASCII}+/gu, (text) => `\${"${escaped(text)}"}`);
    }
  },
};

/** `src/start/load.ts` finds a file's compiled code by this first line. */
const openWithHash: Plugin = {
  name: 'open-with-hash',
  generateBundle(_options, files) {
    for (const file of Object.values(files))
      if (file.type === 'chunk') file.code = `//${hash('sha256', file.code).slice(0, 24)}\n${file.code}`;
  },
};

/** An agent waits for this after each edit of the harness, so it is one file, and shares no chunk with the other hooks. */
const lintEditedApart: Plugin = {
  name: 'lint-edited-apart',
  resolveId: (source) =>
    source === './lint-edited.ts' ? { id: '../hook/lint-edited.cjs', external: true } : null,
};

const commonJs = { dir: 'dist', format: 'cjs', exports: 'named', entryFileNames: '[name].cjs' } as const;

/** Top-level names stay, so that a stack trace can be read. */
const minify = {
  compress: true,
  mangle: { toplevel: false, keepNames: true },
  codegen: { removeWhitespace: true, asciiOnly: true },
};

function bundleCommands(input: Record<string, string>, chunkFolder: string, ...plugins: Plugin[]) {
  return build({
    ...node,
    input,
    plugins: [librariesOnDemand, satteriBinding, packedGrammars, asciiTemplates, openWithHash, ...plugins],
    makeAbsoluteExternalsRelative: false,
    output: {
      ...commonJs,
      chunkFileNames: `${chunkFolder}/[name]-[hash].cjs`,
      dynamicImportInCjs: false,
      minify,
    },
  });
}

/** These run in hooks. Bundled alone they load as a few files, where sharing chunks with the rest makes dozens. */
const BUNDLED_ALONE = ['main', 'commands/lint', 'commands/hook', 'commands/gate', 'commands/status'];

/** CommonJS, which Node starts sooner. Each command is an entry, so that it loads only what it uses. */
export function bundleCli() {
  const entries = Object.entries({ main: 'src/main.ts', ...entriesIn('commands') });
  const alone = entries.filter(([name]) => BUNDLED_ALONE.includes(name));
  return Promise.all([
    ...alone.map(([name, source]) =>
      bundleCommands(
        { [name]: source, ...(name === 'commands/lint' && { 'lint/work': 'src/lint/work.ts' }) },
        basename(name),
        lintEditedApart,
        rulesWithout('examples'),
      ),
    ),
    bundleCommands(Object.fromEntries(entries.filter((entry) => !alone.includes(entry))), 'chunks'),
    bundleCommands(
      { 'hook/lint-edited': '../hooks/src/lint-edited.ts' },
      'hook',
      rulesWithout('examples', 'description'),
    ),
    bundleCommands({ load: 'src/start/load.ts', 'lint/worker': 'src/lint/worker.ts' }, 'start'),
  ]);
}

export function bundleLibraries() {
  const input = Object.fromEntries(
    Object.entries(LIBRARIES).map(([name, source]) => [`libraries/${name}`, source]),
  );
  return build({
    ...node,
    input,
    plugins: [openWithHash],
    output: { ...commonJs, chunkFileNames: 'libraries/[name]-[hash].cjs', minify },
  });
}

export function bundleRemark() {
  return build({
    ...node,
    input: entriesIn('remark'),
    plugins: [librariesOnDemand],
    makeAbsoluteExternalsRelative: false,
    output: { dir: 'dist', format: 'esm', chunkFileNames: 'remark/[name]-[hash].js' },
  });
}
