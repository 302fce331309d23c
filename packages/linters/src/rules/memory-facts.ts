import type { MemoryFact } from '@tackroom/schemas/memory';
import { MEMORY_TYPES } from '@tackroom/harness/clients/facts';
import type { Document } from '@tackroom/harness/project/document';
import { frontMatterOf } from '@tackroom/harness/markdown/front-matter';
import { titleSpanOf } from '@tackroom/harness/markdown/outline';
import { linesOf } from '@tackroom/harness/fields/lines';
import { append } from '@tackroom/repo/lists';
import { oncePer } from '@tackroom/repo/memo';
import { isMemoryIndex, MEMORY_INDEX } from '@tackroom/harness/memory/memory-index';
import { factOf, headsPlainNotes, storeOf } from '@tackroom/harness/memory/memory';
import { isOld } from '@tackroom/harness/history/age';
import { defineRule } from '../engine/rule.ts';
import { type Problem } from '@tackroom/harness/project/problem';
import { excerpt, oneLine } from '@tackroom/harness/markdown/inline';
import { spanOf } from '@tackroom/repo/text/positions';
import { listed } from '@tackroom/repo/text/words';
import { folderOf, joinPath, nameOf } from '@tackroom/repo/workspace/paths';

const TYPES = listed(MEMORY_TYPES, 'or');

const keysOf = oncePer(({ name, body }: MemoryFact) => ({
  name: name && `name ${name.toLowerCase()}`,
  body: body && `body ${oneLine(body).toLowerCase()}`,
}));

/** A store's facts by name and by body, and whether any of them has a type. */
const surveyOf = oncePer((index: Document) => {
  const { facts } = storeOf(index);
  const byKey = new Map<string, string[]>();
  for (const fact of facts)
    for (const key of Object.values(keysOf(fact))) if (key) append(byKey, key, fact.path);
  return { byKey, isTyped: facts.some(({ type }) => type !== undefined) };
});

function unreadableFrontMatter(document: Document): Problem | undefined {
  const front = frontMatterOf(document);
  if (front?.error) {
    return {
      at: front.error.at,
      message: `This fact's front matter cannot be read, so it has no name, description or type: ${front.error.message}`,
      hint: 'Mend the YAML. A value with punctuation is safe inside double quotes.',
    };
  }
  const opening = front ? undefined : /^(\s*)---[ \t]*\r?\n[\w-]+:/.exec(document.text)?.[1];
  if (opening === undefined) return undefined;
  return {
    at: { start: opening.length, end: opening.length + 3 },
    message: `This fact's front matter ${opening ? 'is not at the very top' : 'is never closed'}, so it is read as text.`,
    hint: opening ? 'Delete the blank lines above it.' : 'End it with a line of `---`.',
  };
}

/** What `tackroom new` leaves to be written: a value or a line that starts with `TODO:`. */
function placeholdersIn(document: Document): Problem[] {
  if (!document.text.includes('TODO:')) return [];
  const lines = linesOf(document);
  const body = lines.find(({ type }) => type !== 'front' && type !== 'heading');
  // Further down, a TODO is the writer's own note.
  return lines
    .filter(
      (line) =>
        (line.type === 'front' ? /^\w+: ["']?TODO:/ : /^TODO:/).test(line.text) &&
        (line.type === 'front' || line === body),
    )
    .map((line) => ({
      at: spanOf(line),
      message: 'This is still a placeholder.',
      hint: 'Write it, or delete the fact.',
    }));
}

const fact = (name: string, type: string, body: string) =>
  `---\nname: ${name}\ndescription: About money\n${type}---\n\n${body}\n`;
const INDEX = { 'memory/MEMORY.md': '- [Cents](cents.md) — money\n- [Money](money.md) — money\n' };

export const memoryFacts = defineRule({
  name: 'memory-facts',
  summary:
    'A memory fact with unreadable front matter, no type or a placeholder, or with the name or body of another.',
  description: `An agent chooses which facts to open by their front matter: \`name\`, \`description\`, and \`type\` or \`metadata.type\`.
A fact is updated in place, since two copies drift apart. Front matter that strict YAML rejects and the client loads is
left alone, and under \`recommended\` so is a store of plain notes in which no file has a type, or an old note in a
folder where most have none.

\`doctrine\` also asks where each fact came from: \`source\`, \`originSessionId\`, or a \`Provenance:\` line.`,
  levels: { recommended: 'warning', doctrine: 'error' },
  kinds: ['memory'],
  check({ document, project, strict, report }) {
    if (isMemoryIndex(document)) return;
    const unreadable = unreadableFrontMatter(document);
    if (unreadable) return report(unreadable);
    const own = factOf(document);
    const front = frontMatterOf(document);
    const index = project.document(joinPath(folderOf(document.path), MEMORY_INDEX));
    const { byKey, isTyped } = surveyOf(index);
    const isAmongFacts = () => isTyped && !(headsPlainNotes(index) && isOld(document));
    const top = front ? { start: 0, end: 3 } : titleSpanOf(document);
    if (own.type === undefined && (strict || own.name !== undefined || isAmongFacts())) {
      const hint = `${front ? 'Add' : 'Add front matter with `name`, `description` and'} \`type\`: ${TYPES}.`;
      report({ at: front?.spanOfKey('type') ?? top, message: 'This fact has no type.', hint });
    }
    const unwritten = placeholdersIn(document);
    unwritten.forEach(report);
    if (strict && own.provenance === undefined && unwritten.length === 0) {
      const hint =
        'Add `source:` to its front matter, or a `Provenance:` line: who found it out, and on what evidence.';
      report({ at: top, message: 'This fact does not say where it came from.', hint });
    }

    const twinBy = (key: string | undefined) => byKey.get(key ?? '')?.find((path) => path !== document.path);
    const [sameName, sameBody] = [twinBy(keysOf(own).name), twinBy(keysOf(own).body)];
    if (sameName) {
      const message = `${nameOf(sameName)} also has the name "${excerpt(own.name ?? '')}".`;
      report({ at: front?.spanOfKey('name') ?? top, message, hint: 'Merge the two facts, or rename one.' });
    } else if (sameBody) {
      const message = `${nameOf(sameBody)} has the same body as this fact.`;
      report({ at: titleSpanOf(document), message, hint: 'Keep one, and remove the other from the index.' });
    }
  },
  examples: [
    {
      title: 'One fact twice, once with no type',
      files: {
        'memory/cents.md': fact('cents', '', 'Amounts are whole cents.'),
        'memory/money.md': fact('money', 'type: project\n', 'Amounts are whole cents.'),
        ...INDEX,
      },
      findings: [
        { text: '---' },
        { text: 'Amounts are whole cents.' },
        { text: 'Amounts are whole cents.', path: 'memory/money.md' },
      ],
    },
    {
      title: 'A type under metadata, and a colon that the client accepts',
      files: {
        'memory/cents.md': fact('cents', 'metadata:\n  type: project\n', 'Amounts are whole cents.'),
        'memory/money.md': fact('money: the rules', 'type: feedback\n', 'Refunds go to the same card.'),
        ...INDEX,
      },
      findings: [],
    },
  ],
});
