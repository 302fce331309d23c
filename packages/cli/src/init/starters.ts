import type { Kind } from '@tackroom/schemas/names';
import { LESSONS_FILE } from '@tackroom/schemas/names';
import { LESSONS_HEADER, SPECS_FOLDER } from '../new/places.ts';
import type { Adoption } from './adoption.ts';

const INSTRUCTIONS = `# Working in this repository

Each piece of work is a chain of files that Tackroom checks.

| To | Run |
|---|---|
| Start a piece of work with a spec | \`tackroom new spec "Title"\` |
| Run the spec's checks | \`tackroom verify SPEC\` |
| Draft the evidence that it is done | \`tackroom packet SPEC\` |
| Record what a failure taught | \`tackroom new lesson "Title"\` |
| Hand unfinished work on | \`tackroom new handoff "Title"\` |
| Check all of these files | \`tackroom lint\` |

A rule in this file ends with the lesson that it came from, as \`(origin: ID)\`.
`;

const SPECS_GUIDE = `# Specs

A spec states an outcome, its non-goals, and the commands that show it is done. The checks come before the code.

\`tackroom new spec "Title"\` starts one here, and \`tackroom verify SPEC\` runs its checks.
`;

/** Each is written only where the repository has nothing of its kind. */
const STARTERS: readonly (readonly [kind: Kind, path: string, text: string])[] = [
  ['instructions', 'AGENTS.md', INSTRUCTIONS],
  ['lessons', LESSONS_FILE, LESSONS_HEADER],
  ['spec', `${SPECS_FOLDER}/README.md`, SPECS_GUIDE],
];

export function addStarters({ project, draft }: Adoption): void {
  for (const [kind, path, text] of STARTERS) {
    const isMissing = !project.harness().some((file) => file.kind === kind);
    if (isMissing && draft.read(path) === undefined) draft.write(path, text);
  }
}
