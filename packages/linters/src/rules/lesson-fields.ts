import type { FieldValue } from '@tackroom/schemas/common';
import type { Lesson } from '@tackroom/schemas/lesson';
import type { Document } from '@tackroom/harness/project/document';
import { outlineOf, spanOfNode } from '@tackroom/harness/markdown/outline';
import { unfilledFields } from '@tackroom/harness/fields/required';
import { isUnwritten } from '@tackroom/harness/fields/values';
import { nextLessonId } from '@tackroom/harness/lessons/next-id';
import { LESSON_FIELDS, lessonsOf } from '@tackroom/harness/lessons/lessons';
import { defineRule } from '../engine/rule.ts';
import { type Problem } from '@tackroom/harness/project/problem';
import { readDate } from '@tackroom/harness/prose/dates';
import { excerpt } from '@tackroom/harness/markdown/inline';
import { lastStartingBy, spanOf } from '@tackroom/repo/text/positions';
import { listed } from '@tackroom/repo/text/words';

const WANTED: Readonly<Record<(typeof LESSON_FIELDS)[number], string>> = {
  Date: 'the day that it happened, as YYYY-MM-DD',
  Cost: 'what it cost',
  Symptom: 'what was seen',
  Cause: 'why it happened',
  Rule: 'what to do from now on',
  Recovery: 'how to put it right',
};

function dateProblem({ text }: FieldValue, strict: boolean): string | undefined {
  if (isUnwritten(text)) return undefined;
  const date = readDate(text);
  if (date) return date.problem;
  // A month alone is vague, and not wrong.
  const isVague = /\b(?:19|20)\d\d\b(?!-\d+-)/.test(text);
  return isVague && !strict ? undefined : `"${excerpt(text)}" is not a date.`;
}

function badDates({ fields, recurrences }: Lesson, strict: boolean): Problem[] {
  const dates = [
    ...(fields.Date ? [{ at: fields.Date.span, message: dateProblem(fields.Date, strict) }] : []),
    ...recurrences.map(({ text, span }) => ({ at: span, message: readDate(text)?.problem })),
  ];
  return dates.flatMap(({ at, message }) =>
    message ? { at, message, hint: 'Write the day as YYYY-MM-DD.' } : [],
  );
}

function missingParts(lesson: Lesson, document: Document): Problem[] {
  const { id, title, titleSpan, fields, date } = lesson;
  const missing = LESSON_FIELDS.filter((label) => !fields[label] && !(label === 'Date' && date));
  const parts = [...(id === undefined ? ['ID'] : []), ...missing];
  if (parts.length === 0) return [];
  const steps = [
    ...(id === undefined ? [`open its heading with a free ID, from ${nextLessonId(document.project)}`] : []),
    ...(missing.length > 0 ? [`add ${listed(missing.map((label) => `${label} (${WANTED[label]})`))}`] : []),
  ].join(', and ');
  return [
    {
      at: titleSpan,
      message: `${id ?? `The lesson "${excerpt(title)}"`} has no ${listed(parts, 'or')}.`,
      hint: `${steps.charAt(0).toUpperCase()}${steps.slice(1)}.`,
    },
  ];
}

const QUEUE_TITLE =
  /^\W*(?:to-?dos?|to do|(?:open |pending )?tasks|task (?:queue|list)|backlog|next steps|action items)\W*$/i;

/** A heading over things to do, or a list with open boxes. A checklist that is a lesson's Rule or Recovery is neither. */
function taskQueues(document: Document, lessons: readonly Lesson[]): Problem[] {
  const { blocks, headings } = outlineOf(document);
  const titled = headings.filter(({ title }) => QUEUE_TITLE.test(title));
  const queues = new Map<unknown, Problem['at']>(titled.map((heading) => [heading, spanOf(heading)]));
  for (const { item, heading, start } of blocks) {
    if (item?.checked !== false || queues.has(heading)) continue;
    const { Rule, Recovery } =
      lessons[lastStartingBy(lessons, start, ({ span }) => span.start)]?.fields ?? {};
    const isProcedure = [Rule, Recovery].some(
      (field) => field && field.label.start < start && start < field.span.end,
    );
    const from = spanOfNode(item).start;
    if (!isProcedure)
      queues.set(heading, { start: from, end: document.lines.spanOf(document.lines.lineAt(from)).end });
  }
  return Array.from(queues.values(), (at) => ({
    at,
    message: 'This is a queue of tasks. A lessons file records what happened.',
    hint: 'Move the tasks to your tracker or to a spec.',
  }));
}

export const lessonFields = defineRule({
  name: 'lesson-fields',
  summary: 'A lesson with an empty field or a bad date; under doctrine, with no ID or a field missing.',
  description: `A lesson has an ID, a Date, a Cost, a Symptom, a Cause, a Rule and a Recovery. The fields turn an incident into a rule,
and the cost tells a later reader why to obey it.

Under \`recommended\`, only a lesson with an ID is checked, and only the fields that it has. \`doctrine\` asks for all of
them, and reports task queues in the file. A retired lesson needs only its reason.`,
  levels: { recommended: 'warning', doctrine: 'error' },
  kinds: ['lessons'],
  standalone: true,
  check({ document, strict, report }) {
    const lessons = lessonsOf(document);
    for (const lesson of lessons) {
      const { id, retired, titleSpan } = lesson;
      if (id === undefined && !strict) continue;
      if (retired === undefined) {
        [...unfilledFields(lesson.fields, WANTED), ...badDates(lesson, strict)].forEach(report);
        if (strict) missingParts(lesson, document).forEach(report);
      } else if (isUnwritten(retired)) {
        const message = `${id ?? 'This lesson'} is retired with no reason.`;
        report({ at: titleSpan, message, hint: 'Write `Retired:` and why it no longer applies.' });
      }
    }
    if (strict) taskQueues(document, lessons).forEach(report);
  },
  examples: [
    {
      title: 'An empty field, and a day that does not exist',
      files: {
        'docs/lessons.md': '## L-001 · Rounding lost a cent\n\n- **Date:** 2026-02-30\n- **Cause:**\n',
      },
      findings: [{ text: '2026-02-30' }, { text: '**Cause:**' }],
    },
    {
      title: 'Under doctrine: no ID, and a task queue',
      preset: 'doctrine',
      files: {
        'docs/lessons.md':
          '## Rounding lost a cent\n\nCause: Shares were rounded alone.\n\n## To do\n\n- [ ] Reissue invoices\n',
      },
      findings: [{ text: '## Rounding lost a cent' }, { text: '## To do' }],
    },
    {
      title: 'Lessons in a form of your own',
      files: { 'docs/lessons.md': '# Lessons\n\n- Split money in whole cents.\n' },
      findings: [],
    },
  ],
});
