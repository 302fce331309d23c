import { isOld } from '@tackroom/harness/history/age';
import { frontMatterOf } from '@tackroom/harness/markdown/front-matter';
import { frontMatterSpan } from '@tackroom/harness/markdown/front-matter-span';
import { excerpt } from '@tackroom/harness/markdown/inline';
import { blockAt } from '@tackroom/harness/markdown/outline';
import type { Document } from '@tackroom/harness/project/document';
import type { Problem } from '@tackroom/harness/project/problem';
import { contextAt, type Flags } from '@tackroom/harness/prose/context';
import { foldedTextOf } from '@tackroom/harness/prose/typography';
import { matchesIn } from '@tackroom/repo/text/patterns';
import { counted } from '@tackroom/repo/text/words';
import { folderOf } from '@tackroom/repo/workspace/paths';
import { defineRule } from '../engine/rule.ts';

const SHOWN_AS_A_FORM: Flags = { leadIn: ['example', 'made'], heading: ['example', 'made'] };

const spanOfMatch = ({ 0: text, index }: RegExpExecArray) => ({
  start: index,
  end: index + text.trimEnd().length,
});

/** The matches that a model reads as part of the document, and not as code that it shows. */
const outsideCode = (document: Document, pattern: RegExp) =>
  matchesIn(foldedTextOf(document), pattern).filter(({ index }) => blockAt(document, index)?.type !== 'code');

const SECOND_BLOCK =
  /(\s*)---[ \t]*\r?\n((?:[A-Za-z][\w-]*:.*\r?\n(?:[ \t]+\S.*\r?\n|- .*\r?\n)*){1,30})---[ \t]*(?=\r?\n|$)/y;
const CLIENT_KEY =
  /^(?:name|description|paths|globs|alwaysApply|applyTo|inclusion|trigger|(?:allowed-)?tools|model):/m;

function secondFrontMatter(document: Document, strict: boolean): Problem | undefined {
  const firstEnd = frontMatterSpan(document.text)?.end;
  if (firstEnd === undefined) return undefined;
  SECOND_BLOCK.lastIndex = firstEnd;
  const [block, gap = '', yaml = ''] = SECOND_BLOCK.exec(document.text) ?? [];
  if (block === undefined || !CLIENT_KEY.test(yaml)) return undefined;
  const data = frontMatterOf(document)?.data ?? {};
  const lost = Array.from(
    yaml.matchAll(/^(paths|globs|alwaysApply|applyTo|inclusion|trigger): *(\S.*)/gm),
  ).find(
    ([, key = '', value = '']) =>
      JSON.stringify(data[key] ?? '').replaceAll('"', '') !== value.trim().replaceAll('"', ''),
  );
  // With no setting lost, it costs a few tokens.
  if (!lost && !strict && isOld(document, firstEnd + gap.length)) return undefined;
  return {
    at: { start: firstEnd + gap.length, end: firstEnd + block.length },
    message: `Only the first front-matter block is read. This second one reaches the model as text${lost ? `, and its "${excerpt(lost[0])}" does nothing` : ''}.`,
    hint: 'Move what you meant into the first block, and delete this one.',
    // Rules that were pasted in together have it by the dozen.
    group: folderOf(document.path),
  };
}

/** A line that is only a tag of a model's tool call, or the end of a patch. */
const TOOL_TAG =
  /^(?:<(\/?)(?:\w+:)?(function_calls|function_results|invoke|parameter|tool_call|write_to_file|content|file_text|new_str)(?: name="[\w-]+")?>(?:[ \t]*<\/[\w:]+>)*|\*\*\* End Patch)[ \t]*$/gm;
/** These have no use in a document, even when they are paired. */
const ONLY_IN_CALLS = /^(?:function_calls|invoke)$/;

function toolCallMarkup(document: Document): Problem | undefined {
  const { text } = document;
  if (!text.includes('</') && !text.includes('End Patch')) return undefined;
  const stray = outsideCode(document, TOOL_TAG).find((match) => {
    const [, slash, tag] = match;
    if (tag === undefined) return !text.includes('Begin Patch');
    const before = text.slice(0, match.index);
    if (slash) return !new RegExp(`<(?:\\w+:)?${tag}[\\s>]`).test(before);
    return (
      ONLY_IN_CALLS.test(tag) &&
      !/<\w*example/i.test(before) &&
      !contextAt(document, spanOfMatch(match)).has(SHOWN_AS_A_FORM)
    );
  });
  return (
    stray && {
      at: spanOfMatch(stray),
      message: `${stray[0].trim()} is left from a model's tool call.`,
      hint: 'Delete it, and check that the text before it is whole.',
    }
  );
}

function mergeConflict(document: Document): Problem | undefined {
  if (!document.text.includes('<<<<<<< ') || !/^>{7} /m.test(document.text)) return undefined;
  const [marker] = outsideCode(document, /^<{7} .*/gm);
  return (
    marker && {
      at: spanOfMatch(marker),
      message: 'A merge conflict was left here, so the agent reads both sides.',
      hint: 'Keep one side.',
    }
  );
}

const BLANK = String.raw`(?:\[[A-Z][A-Z\d]*(?:[_ ][A-Z\d]+)+\]|\{\{ ?[A-Z][A-Z\d_]+ ?\}\}|\[(?:TODO:|(?:Add|Describe|Insert|List|Replace|Fill|Your|Project|Brief|Document|Specify|e\.g\.,?) )[^\]\n]*\])`;
/** A line whose whole content, after any label, is a blank to fill in. */
const BLANK_LINE = new RegExp(
  String.raw`^(?:#+ |[-*] )?(?:\*{0,2}[\w /]{1,30}(?::\*{0,2}|\*\*:) )?${BLANK}[ \t]*$`,
  'gm',
);
const BLANK_TITLE =
  /^# .{0,40}(?:\[|\{\{ ?|<)(?:your[ _-])?(?:project|repo|app)[ _-]?name ?(?:\]|\}\}|>)(?!\().*/gim;
const BLANK_DESCRIPTION =
  /^description: *["']?(?:\[TODO\b|TODO\W*$|TODO[:-]|Replace with (?:a )?description)/;
const FEWEST_BLANKS = 3;

function unfilledTemplate(document: Document): Problem | undefined {
  const { text, kind } = document;
  const hint = 'Fill it in, or delete what does not apply.';
  if (kind !== 'instructions') {
    // The body of a skill or subagent often holds the form of its output.
    const at = /TODO|Replace with/.test(text.slice(0, 400))
      ? frontMatterOf(document)?.spanOfKey('description')
      : undefined;
    return at && BLANK_DESCRIPTION.test(text.slice(at.start, at.end))
      ? { at, message: "This description is still the template's.", hint }
      : undefined;
  }
  const isOwnText = (match: RegExpExecArray) => !contextAt(document, spanOfMatch(match)).has(SHOWN_AS_A_FORM);
  const title = outsideCode(document, BLANK_TITLE).find(({ index }) => !/^#/m.test(text.slice(0, index)));
  const blanks = outsideCode(document, BLANK_LINE).filter(isOwnText);
  const first = title ?? (blanks.length >= FEWEST_BLANKS ? blanks[0] : undefined);
  const count = new Set([title, ...blanks].flatMap((match) => match?.index ?? [])).size;
  return (
    first && {
      at: spanOfMatch(first),
      message: `This is still a template, with ${counted(count, 'blank')} to fill in, and the agent is given it as fact.`,
      hint,
    }
  );
}

export const noResidue = defineRule({
  name: 'no-residue',
  summary: 'An unfilled template, a second front-matter block, tool-call markup or a merge conflict.',
  description: `Text that was pasted or generated and never finished reaches the model all the same. A second front-matter
block is worse: its \`globs\` or \`alwaysApply\` look right and do nothing. Under \`recommended\`, one that loses no such setting
passes once it is two weeks or ten commits old.

Code blocks are left alone, and so are the blanks in a skill's body or under a heading such as "Template", which show the
form of an output.`,
  levels: { recommended: 'warning', doctrine: 'error' },
  kinds: ['instructions', 'skill', 'skill-page', 'subagent', 'memory', 'lessons'],
  standalone: true,
  check({ document, report, strict }) {
    const hasTemplates = /^(?:instructions|skill|subagent)$/.test(document.kind ?? '');
    const finders = [
      toolCallMarkup,
      mergeConflict,
      secondFrontMatter,
      ...(hasTemplates ? [unfilledTemplate] : []),
    ];
    for (const problem of finders.map((find) => find(document, strict))) if (problem) report(problem);
  },
  examples: [
    {
      title: 'A pasted header, and the end of a tool call',
      files: {
        '.cursor/rules/api.mdc':
          '---\nglobs:\n---\n---\nglobs: src/**\n---\n\nValidate every body.\n</content>\n',
      },
      findings: [{ text: '---\nglobs: src/**\n---' }, { text: '</content>' }],
    },
    {
      title: 'A constitution that was never filled in',
      files: {
        '.specify/memory/constitution.md': '# [PROJECT_NAME] Constitution\n\n### [PRINCIPLE_1_NAME]\n',
      },
      findings: [{ text: '# [PROJECT_NAME] Constitution' }],
    },
    {
      title: 'A form that is shown on purpose',
      files: { 'AGENTS.md': '# Rules\n\nStart a README so:\n\n```md\n# [PROJECT_NAME]\n</content>\n```\n' },
      findings: [],
    },
  ],
});
