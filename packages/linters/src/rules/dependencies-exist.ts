import { culpritOf } from '@tackroom/harness/history/departures';
import { isOld } from '@tackroom/harness/history/age';
import { wasSaidBefore, wasWrittenBefore } from '@tackroom/harness/history/written';
import { declarationsOf, plainName } from '@tackroom/harness/manifests/declared';
import {
  droppedLibrariesIn,
  librariesNamedIn,
  type LibraryMention,
} from '@tackroom/harness/manifests/library-mentions';
import { usedAmong } from '@tackroom/harness/manifests/library-use';
import { isWrittenForThisProject } from '@tackroom/harness/references/own-guidance';
import { factAt, statesTheStack } from '@tackroom/harness/manifests/stack-mentions';
import { blockAt } from '@tackroom/harness/markdown/outline';
import type { Document } from '@tackroom/harness/project/document';
import type { Problem } from '@tackroom/harness/project/problem';
import { contextAt, type Flags, NOT_A_FACT } from '@tackroom/harness/prose/context';
import {
  describesTheCode,
  GUIDANCE_KINDS,
  isAboutThisRepository,
  isRules,
} from '@tackroom/harness/references/guidance';
import { codeSpanAt } from '@tackroom/harness/references/path-mentions';
import { isPlaceholder } from '@tackroom/harness/references/placeholders';
import { spanOf } from '@tackroom/repo/text/positions';
import { defineRule } from '../engine/rule.ts';

/** It is reported unless the code uses one of its `names`. */
type Suspect = Problem & { names: string[]; isUncommitted?: boolean };

/** Whether a name stands in prose, is a code span with at most a version beside it, or is a part of some other code. */
function formOf(document: Document, { start, written }: LibraryMention): 'prose' | 'code' | 'part' {
  const block = blockAt(document, start);
  const code = block && codeSpanAt(document, block, start)?.value;
  return code === undefined ? 'prose' : code.replace(/[ @][v^~]?\d.*/, '') === written ? 'code' : 'part';
}

/** Whether any manifest has the library, or one of its family: `@reduxjs/toolkit` for Redux. */
function isDeclared({ project }: Document, { name, written }: LibraryMention, isLoose: boolean): boolean {
  const libraries = declarationsOf(project.workspace).libraries();
  const plain = plainName(written);
  if (libraries.has(plain) || libraries.has(plainName(name))) return true;
  return (
    isLoose &&
    [...libraries.keys()].some((each) => each.includes(plain) || (each.length > 4 && plain.startsWith(each)))
  );
}

const LEFT_BEHIND: Flags = { before: ['absent'], leadIn: ['absent'] };

function dropped(document: Document): Suspect[] {
  const mentions = droppedLibrariesIn(document);
  const leaving = mentions.filter((mention) => contextAt(document, mention).has(LEFT_BEHIND));
  return mentions.flatMap((mention) => {
    const { name, written, removal } = mention;
    // A skill or subagent that migrates from a library names it throughout.
    if (!isRules(document) && leaving.some((each) => each.name === name)) return [];
    const form = formOf(document, mention);
    // A single word may be English, or the name of something else.
    const isDistinct = /[/-]/.test(written) && (form === 'code' || written === name);
    if (
      form === 'part' ||
      (form === 'prose' &&
        !isDistinct &&
        !/[A-Z]/.test(written) &&
        !/^[-*+|] *$/.test(document.text.slice(Math.max(0, mention.start - 2), mention.start)))
    )
      return [];
    const context = factAt(document, mention);
    if (!context || !(isDistinct || statesTheStack(context)) || isDeclared(document, mention, !isDistinct))
      return [];
    const wasTrue = wasWrittenBefore(document, mention.start, removal.commit);
    // Whoever first names a library after it was dropped may know where else it comes from.
    const isUsedAsBefore = () =>
      wasSaidBefore(document, written, removal.commit) || !isOld(document, mention.start);
    const isStale = isWrittenForThisProject(document)
      ? wasTrue || (isRules(document) && statesTheStack(context) && isUsedAsBefore())
      : wasTrue && context.has({ clause: ['stack'] });
    if (!isStale) return [];
    return {
      names: isDistinct ? [name] : [name, written],
      isDrift: true,
      isUncommitted: removal.commit === undefined,
      at: spanOf(mention),
      message: `${name} is no longer a dependency.`,
      hint: `${culpritOf(removal)} removed it from ${removal.path}. Name what took its place, or delete this.`,
    };
  });
}

/** Only instructions are held to this: a skill may teach any library. */
function neverDeclared(document: Document): Suspect[] {
  const { workspace } = document.project;
  return (isRules(document) ? librariesNamedIn(document) : []).flatMap((mention) => {
    const { name, written, isImport } = mention;
    if (!isImport && formOf(document, mention) === 'part') return [];
    const context = isImport ? contextAt(document, mention) : factAt(document, mention);
    if (!context || (isImport ? context.has(NOT_A_FACT) || isPlaceholder(name) : !statesTheStack(context)))
      return [];
    if (context.sentence.words.some(({ text }) => text === 'or') || isDeclared(document, mention, true))
      return [];
    const manifests = [...declarationsOf(workspace).libraries().values()]
      .flat()
      .filter(({ path }) => mention.manifest.test(path));
    const [manifest] = manifests.map(({ path }) => path).sort((a, b) => a.length - b.length);
    const isOwn =
      isImport && workspace.files().some((path) => `/${path}`.replace(/\.py$/, '/').includes(`/${name}/`));
    if (manifest === undefined || isOwn || !isWrittenForThisProject(document)) return [];
    return {
      names: [name, written],
      at: spanOf(mention),
      message: `${written} is not in ${manifest} or any other manifest, and no code here uses it.`,
      hint: 'Name what the project does use, or delete this.',
    };
  });
}

export const dependenciesExist = defineRule({
  name: 'dependencies-exist',
  summary: 'A library that the project has dropped, or never had.',
  description: `An agent that is told the project uses a library imports it, and then installs it.

A library is reported when no manifest has it and no code, script or workflow uses it. One that history shows was dropped
is reported with the commit. One that was never there is reported only in instructions, and only if it can be nothing but
a library: a well-known one that is given as part of the stack, a Go module, or an import in a block of Python.
A rule, skill or subagent that names no path of this repository may be made for any project. It is reported only where it
says to use a library that was dropped later.

A library that is named as former, planned, forbidden or an example is left alone, and so is one that the text says to
remove or to migrate from, or that Composer still installs for another package. Outside git the rule finds nothing.`,
  levels: { recommended: 'warning', doctrine: 'error' },
  kinds: GUIDANCE_KINDS,
  findsDrift: true,
  check({ document, project, report }) {
    if (!describesTheCode(document) || !isAboutThisRepository(document)) return;
    const suspects = [...dropped(document), ...neverDeclared(document)];
    const isUsed = usedAmong(
      project.workspace,
      suspects.flatMap(({ names }) => names),
      suspects.some((each) => each.isUncommitted),
    );
    const reported = new Set<number>();
    for (const { names, at, message, hint, isDrift = false } of suspects)
      if (!names.some(isUsed) && reported.size < reported.add(at.start).size)
        report({ at, message, hint, isDrift });
  },
  examples: [
    {
      title: 'A library that was dropped, and one that never came',
      history: [
        {
          'AGENTS.md': '## Tech stack\n\n- Dates: `date-fns`\n- State: Zustand\n',
          'package.json': '{ "dependencies": { "date-fns": "^4.1.0", "react": "^19.1.0" } }\n',
        },
      ],
      files: {
        'AGENTS.md': '## Tech stack\n\n- Dates: `date-fns`\n- State: Zustand\n',
        'package.json': '{ "dependencies": { "react": "^19.1.0" } }\n',
      },
      findings: [{ text: 'date-fns' }, { text: 'Zustand' }],
    },
    {
      title: 'A library that is named as former, and one that a script uses',
      history: [
        { 'package.json': '{ "dependencies": { "date-fns": "^4.1.0" } }\n', 'ci.sh': 'npx vitest run\n' },
      ],
      files: {
        'AGENTS.md': '## Tech stack\n\n- We replaced `date-fns` with Intl.\n- Testing: Vitest\n',
        'package.json': '{ "dependencies": { "react": "^19.1.0" } }\n',
        'ci.sh': 'npx vitest run\n',
      },
      findings: [],
    },
  ],
});
