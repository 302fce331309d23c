// Generated sample inputs. The same seed gives the same files.
import { execFileSync } from 'node:child_process';
import { appendFileSync, existsSync, readdirSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { folder, type Scratch } from '../support/scratch.ts';

const WORDS =
  'the a loan reader desk queue branch notice shelf copy is goes when after each returned held open late with from'.split(
    ' ',
  );

export function proseOf(seed: number): (words: number) => string {
  let state = seed + 1;
  const word = () => WORDS[(state = (state * 48_271) % 2_147_483_647) % WORDS.length];
  return (words) => `The ${Array.from({ length: words }, word).join(' ')}.`;
}

export function instructionsOf(seed: number, sections: number): string {
  const prose = proseOf(seed);
  const section = (_, index) => `## Part ${index}

${prose(40)} The code is in \`src/part${index % 9}.js\`; see [the guide](README.md).

- Never ${prose(10).toLowerCase()} (origin: 2026-11-03, a lost hold)
- **${prose(2)}** ${prose(14)} Run \`npm test\`.
- ${prose(12)}

| Name | Meaning |
|---|---|
| \`key${index}\` | ${prose(8)} |

\`\`\`sh
npm run build
\`\`\`
`;
  return `# Working here\n\n${Array.from({ length: sections }, section).join('\n')}`;
}

export const specOf = (seed: number) => `# Loans ${seed}

- **Outcome:** ${proseOf(seed)(12)}
- **Non-goals:** No fines.
- **Scope:** \`src/**\`

## Acceptance evidence

- AC-1: \`bash check.sh\` prints \`fine\`

## Design

${proseOf(seed + 1)(200)}
`;

export const lessonOf = (id: number) => `## L-${String(id).padStart(4, '0')} · ${proseOf(id)(5)} ${id}

- **Date:** 2026-11-03
- **Cost:** An hour.
- **Symptom:** ${proseOf(id + 1)(10)}
- **Cause:** ${proseOf(id + 2)(10)}
- **Rule:** ${proseOf(id + 3)(10)}
- **Recovery:** None.

`;

export const PROGRAM = {
  'README.md': '# Guide\n',
  'package.json': '{"scripts": {"test": "node --test", "build": "true"}}',
  'check.sh': 'grep -q export src/part0.js && echo fine\n',
  'tackroom.json': '{"preset": "doctrine"}',
  ...Object.fromEntries(Array.from({ length: 9 }, (_, index) => [`src/part${index}.js`, 'export {};\n'])),
};

/** A harness of this many files: skills, specs and nested instructions in turn. */
export function harnessOf(count: number): Record<string, string> {
  const file = (_, index) =>
    [
      [
        `packages/p${index}/AGENTS.md`,
        instructionsOf(index, 6).replaceAll('(README.md)', '(../../README.md)'),
      ],
      [
        `.claude/skills/s${index}/SKILL.md`,
        `---\nname: s${index}\ndescription: ${proseOf(index)(12)}\n---\n\n${instructionsOf(index, 6).replaceAll('(README.md)', '(../../../README.md)')}`,
      ],
      [`docs/specs/loans-${index}.md`, specOf(index)],
    ][index % 3];
  return {
    ...PROGRAM,
    'AGENTS.md': instructionsOf(0, 10),
    ...Object.fromEntries(Array.from({ length: count - 1 }, file)),
  };
}

/** A repository on `main` with one commit for each set of changed files, made in one go. */
export function withHistory(commits: Iterable<Record<string, string>>): Scratch {
  const scratch = folder().init();
  const stream = scratch.path('.git/stream');
  const data = (text) => `data ${Buffer.byteLength(text)}\n${text}\n`;
  let time = 1_790_000_000;
  for (const files of commits) {
    const changes = Object.entries(files).map(([path, text]) =>
      text === null ? `D ${path}\n` : `M 100644 inline ${path}\n${data(text)}`,
    );
    appendFileSync(
      stream,
      `commit refs/heads/main\ncommitter maintainer <maintainer@example.com> ${time++} +0000\n${data('Change')}${changes.join('')}`,
    );
  }
  execFileSync(
    'sh',
    ['-c', 'git fast-import --quiet < .git/stream && rm .git/stream && git reset --quiet --hard'],
    { cwd: scratch.root },
  );
  // Git rereads files that are as new as the index, which no settled repository has.
  execFileSync('sh', ['-c', 'sleep 1 && git update-index --really-refresh --force-write-index'], {
    cwd: scratch.root,
  });
  return scratch;
}

/** 200,000 empty source files, none of which a harness names. */
export const manySources = () =>
  Object.fromEntries(
    Array.from({ length: 200_000 }, (_, index) => [`lib/m${index % 100}/d${index % 4000}/f${index}.js`, '']),
  );

let large: Scratch | undefined;

/** Those and a small harness. Made once, since it takes a while. */
export function largeRepository(): Scratch {
  return (large ??= withHistory([{ ...harnessOf(30), ...manySources() }]));
}

/** The clones in `$TACKROOM_REPOSITORIES`, if it is set. */
export function wholeRepositories(): string[] | undefined {
  const from = process.env.TACKROOM_REPOSITORIES;
  if (!from) return undefined;
  return readdirSync(from)
    .map((name) => resolve(from, name))
    .filter((root) => existsSync(join(root, '.git')));
}
