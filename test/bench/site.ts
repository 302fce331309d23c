import { readdirSync, rmSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { folder, PROJECT_ROOT, Scratch } from '../support/scratch.ts';
import { type Call, ms, printTable, sideBySide, tackroom, times } from './measure.ts';

const DOCUMENTS = 1000;
const FOLDERS = 20;
const WORDS =
  'spec check receipt packet gap lesson rule review tier budget change branch output report cause fix'.split(
    ' ',
  );

const pathOf = (index: number) => `part-${index % FOLDERS}/page-${index % DOCUMENTS}.md`;

/** About 3 KB of prose, with a link, a list, a table and a block of code. */
function pageOf(index: number): string {
  let seed = index + 1;
  const word = () => WORDS[(seed = (seed * 48_271) % 2_147_483_647) % WORDS.length];
  const prose = (words: number) => `${Array.from({ length: words }, word).join(' ')}.`;
  return `---
title: Page ${index}
---

${prose(80)} See [the next page](../${pathOf(index + 1)}).

## Steps

${[1, 2, 3, 4].map((step) => `${step}. **Step ${step}.** ${prose(20)}`).join('\n')}

\`\`\`ts
export function page${index}(input: string): number {
  return input.split(' ').length + ${index};
}
\`\`\`

## Details

${prose(120)}

| Name | Meaning |
|---|---|
${[1, 2, 3].map((row) => `| \`key${row}\` | ${prose(10)} |`).join('\n')}

### More

${prose(120)}
`;
}

const pagesUnder = (prefix: string) =>
  Object.fromEntries(
    Array.from({ length: DOCUMENTS }, (_, index) => [prefix + pathOf(index), pageOf(index)]),
  );

const STOCK = {
  'package.json': JSON.stringify({ type: 'module', dependencies: { astro: '*', '@astrojs/starlight': '*' } }),
  'astro.config.js': `import starlight from '@astrojs/starlight';
export default { integrations: [starlight({ title: 'Stock' })] };`,
  'src/content.config.js': `import { docsLoader } from '@astrojs/starlight/loaders';
import { docsSchema } from '@astrojs/starlight/schema';
import { defineCollection } from 'astro:content';
export const collections = { docs: defineCollection({ loader: docsLoader(), schema: docsSchema() }) };`,
};

const ours = folder({ ...pagesUnder('doctrine/'), '.gitignore': 'dist\n' }).init();
// Astro takes a module that shares no top folder with the project to lie inside it, so this one stays in the checkout.
const stock = new Scratch(
  { ...STOCK, ...pagesUnder('src/content/docs/'), 'node_modules/@astrojs/.keep': '' },
  join(PROJECT_ROOT, '.turbo'),
);
// Single links, so that Astro's caches land in the scratch folder and not beside the site.
for (const name of ['astro', '@astrojs/starlight'])
  symlinkSync(join(PROJECT_ROOT, 'site/node_modules', name), stock.path(`node_modules/${name}`));

function coldBuild(name: string, cwd: string, argv: string[]): Call {
  const caches = ['dist', '.astro', 'node_modules/.astro', 'node_modules/.vite'];
  const prepare = () => caches.forEach((path) => rmSync(join(cwd, path), { recursive: true, force: true }));
  return { name, cwd, argv, exits: [0], prepare };
}

process.env.ASTRO_TELEMETRY_DISABLED = '1';
const calls = [
  coldBuild('tackroom site build', ours.root, tackroom('site', 'build', '--out', 'dist')),
  coldBuild('stock Starlight', stock.root, [process.execPath, 'node_modules/astro/bin/astro.mjs', 'build']),
];
const [ourTime, stockTime] = sideBySide(calls, 3);

for (const { name, cwd } of calls) {
  const written = readdirSync(join(cwd, 'dist'), { recursive: true, encoding: 'utf8' });
  const count = (pattern: RegExp) => written.filter((path) => pattern.test(path)).length;
  if (count(/page-\d+.index\.html$/) !== DOCUMENTS || count(/\.pf_fragment$/) < DOCUMENTS)
    throw new Error(`${name} left pages out of the site or its search index.`);
}

printTable(
  'The site',
  ['Work', 'Tackroom', 'Stock Starlight', 'Share of its time'],
  [[`${DOCUMENTS} documents, with search`, ms(ourTime), ms(stockTime), times(ourTime / stockTime)]],
);
