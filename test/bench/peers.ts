import { execFileSync, spawnSync } from 'node:child_process';
import { existsSync, readdirSync, statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { TOOLS } from '../support/node-versions.ts';
import { folder, PROJECT_ROOT } from '../support/scratch.ts';
import { emptyCache, median, ms, printTable, sideBySide, tackroom, times } from './measure.ts';
import { harnessOf, wholeRepositories, withHistory } from './samples.ts';

const PEERS = ['rumdl@0.2.75', 'markdownlint-cli2@0.24.2', 'claude-code-lint@0.5.0'];
const CORPUS = resolve(PROJECT_ROOT, process.env.TACKROOM_CORPUS ?? '../shared/corpus');

const home = join(TOOLS, 'peers');
execFileSync(
  'npm',
  ['install', '--prefix', home, '--no-audit', '--no-fund', '--loglevel=error', '--prefer-offline', ...PEERS],
  { stdio: 'pipe' },
);
const peer = (name: string, ...args: string[]) => [
  process.execPath,
  join(home, 'node_modules/.bin', name),
  ...args,
];
const nativeRumdl = join(
  home,
  'node_modules/@rumdl',
  readdirSync(join(home, 'node_modules/@rumdl'))[0],
  'rumdl',
);

function workloads() {
  if (!existsSync(join(CORPUS, 'unpack'))) {
    console.log('No corpus at $TACKROOM_CORPUS, so these are generated samples.\n');
    return { bulk: withHistory([harnessOf(1000)]).root, single: withHistory([harnessOf(16)]).root };
  }
  const scratch = folder();
  execFileSync(join(CORPUS, 'unpack'), [scratch.path('corpus')]);
  execFileSync(join(CORPUS, 'bulk'), [scratch.path('corpus'), scratch.path('bulk')]);
  return { bulk: scratch.path('bulk'), single: scratch.path('corpus/openai+openai-agents-python') };
}

function compare(title: string, cwd: string, calls): void {
  const measured = sideBySide(calls.map((call) => ({ ...call, cwd })));
  const rows = calls.map(({ name }, index) => [
    name,
    ms(measured[index]),
    times(measured[index] / measured[0]),
  ]);
  printTable(title, ['Tool', 'Time', "Over Tackroom's"], rows);
}

const { bulk, single } = workloads();
const [node, ...listing] = tackroom('lint', '--format', 'json');
const files = JSON.parse(
  spawnSync(node, listing, { cwd: bulk, encoding: 'utf8', maxBuffer: Infinity }).stdout,
).files.map(({ path }) => path);
const megabytes = files.reduce((sum, path) => sum + statSync(join(bulk, path)).size, 0) / 1e6;
const rumdlArgs = ['check', '--no-cache', '--no-config', ...files];

compare(`Harness files in one tree (${files.length} files, ${megabytes.toFixed(1)} MB)`, bulk, [
  { name: 'tackroom, doctrine', argv: tackroom('lint', '--preset', 'doctrine') },
  { name: 'tackroom, recommended', argv: tackroom('lint') },
  { name: 'rumdl, as npm installs it', argv: peer('rumdl', ...rumdlArgs) },
  { name: 'rumdl, its native binary', argv: [nativeRumdl, ...rumdlArgs] },
  { name: 'markdownlint-cli2', argv: peer('markdownlint-cli2', ...files.map((path) => `:${path}`)), runs: 3 },
]);

const NAMES = ['tackroom, cache warm', 'tackroom, cache cold', 'claudelint'];
const perRepository = (wholeRepositories() ?? [single])
  .map((cwd) =>
    sideBySide(
      [
        { name: NAMES[1], argv: tackroom('lint'), cwd, prepare: emptyCache },
        { name: NAMES[0], argv: tackroom('lint'), cwd },
        { name: NAMES[2], argv: peer('claudelint', 'check-all', '--no-cache'), cwd, exits: [0, 1, 2] },
      ],
      3,
    ),
  )
  .map(([cold, warm, claudelint]) => [warm, cold, claudelint]);
printTable(
  `One repository with its history (${perRepository.length} measured)`,
  ['Tool', 'Median time', "Median speed over claudelint's", 'Worst'],
  NAMES.map((name, index) => {
    const speeds = perRepository.map((each) => each[2] / each[index]);
    return [
      name,
      ms(median(perRepository.map((each) => each[index]))),
      times(median(speeds)),
      times(Math.min(...speeds)),
    ];
  }),
);
