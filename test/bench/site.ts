import { execFileSync } from 'node:child_process';
import { readdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { BIN, folder, PROJECT_ROOT, removeScratchFolders } from '../support/scratch.ts';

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

/** Times one cold build, and makes sure that it wrote every page and a search index into `dist`. */
function secondsToBuild(cwd: string, args: string[]): number {
  const start = performance.now();
  execFileSync(process.execPath, args, {
    cwd,
    env: { ...process.env, ASTRO_TELEMETRY_DISABLED: '1' },
    stdio: ['ignore', 'ignore', 'inherit'],
  });
  const seconds = (performance.now() - start) / 1000;
  const written = readdirSync(join(cwd, 'dist'), { recursive: true, encoding: 'utf8' });
  const count = (pattern: RegExp) => written.filter((path) => pattern.test(path)).length;
  if (count(/page-\d+.index\.html$/) !== DOCUMENTS || count(/\.pf_fragment$/) < DOCUMENTS)
    throw new Error(`The build in ${cwd} left pages out.`);
  return seconds;
}

/** The wall time of `tackroom site build` and of stock Starlight, on the same pages. */
export function benchSite(): { documents: number; ours: number; stock: number } {
  const ours = folder(pagesUnder('doctrine/')).init();
  const stock = folder({ ...STOCK, ...pagesUnder('src/content/docs/'), 'node_modules/@astrojs/.keep': '' });
  // Single links, so that Astro's caches land in the scratch folder and not in the checkout.
  for (const name of ['astro', '@astrojs/starlight'])
    symlinkSync(join(PROJECT_ROOT, 'site/node_modules', name), stock.path(`node_modules/${name}`));
  try {
    return {
      documents: DOCUMENTS,
      ours: secondsToBuild(ours.root, [BIN, 'site', 'build', '--out', 'dist']),
      stock: secondsToBuild(stock.root, ['node_modules/astro/bin/astro.mjs', 'build']),
    };
  } finally {
    removeScratchFolders();
  }
}

if (import.meta.main) {
  const { documents, ours, stock } = benchSite();
  console.log(
    `Site of ${documents} documents: ${ours.toFixed(1)} s, stock Starlight ${stock.toFixed(1)} s, ${(ours / stock).toFixed(2)}x its time`,
  );
}
