import { alwaysOnInstructions } from '@tackroom/harness/clients/context';
import { ALWAYS_ON_BYTES, ALWAYS_ON_LINES, CODEX, CODEX_CONFIG } from '@tackroom/harness/clients/facts';
import { asConfigured } from '@tackroom/harness/clients/configured';
import { documentBehind, instructionsIn } from '@tackroom/harness/clients/instructions';
import { clientsInUse } from '@tackroom/harness/clients/in-use';
import { ruleOwnerOf } from '@tackroom/harness/clients/rule-files';
import { byteLength, firstBytes, isClearlyOver, totalOf } from '@tackroom/harness/clients/size';
import type { Document } from '@tackroom/harness/project/document';
import { titleSpanOf } from '@tackroom/harness/markdown/outline';
import { oncePer } from '@tackroom/repo/memo';
import type { Project } from '@tackroom/harness/project/project';
import { isOld } from '@tackroom/harness/history/age';
import { defineRule } from '../engine/rule.ts';
import { type Problem } from '@tackroom/harness/project/problem';
import { grouped, listed } from '@tackroom/repo/text/words';
import { foldersAbove } from '@tackroom/repo/workspace/paths';

const bytes = (count: number) => `${grouped(count)} bytes`;

/** The bytes of a few closing lines. */
const TRIVIAL_TAIL = 1024;

function cutByCodex(document: Document, strict: boolean): Problem | undefined {
  const { project, text, lines } = document;
  // Nobody starts a session inside a client's folder.
  if (/(?:^|\/)\.\w+\/AGENTS\.md$/.test(document.path)) return undefined;
  const chain = foldersAbove(document.path)
    .toReversed()
    .flatMap((folder) => instructionsIn(project.workspace, CODEX, folder))
    .map((path) => ({ path, file: documentBehind(project, path) }));
  const place = chain.findIndex(({ file }) => file.path === document.path);
  if (place < 0) return undefined;
  const above = chain.slice(0, place);
  const used = above.reduce((sum, { file }) => sum + byteLength(file.text), 0);
  const limit = asConfigured(project, CODEX).maxChainBytes ?? Infinity;
  // The file above that is cut has the finding.
  if (used > limit) return undefined;
  const cut = firstBytes(text, Math.min(limit - used, text.length * 3)).length;
  if (text.slice(cut).trim() === '') return undefined;
  const isTrivial = cut > 0 && byteLength(text.slice(cut)) < TRIVIAL_TAIL;
  if (!strict && isTrivial && isOld(document, text.trimEnd().length - 1)) return undefined;

  const line = lines.lineAt(cut + text.slice(cut).search(/\S/));
  const lost =
    cut === 0
      ? 'Codex reads none of this file'
      : `Codex stops reading here, and loses the last ${bytes(byteLength(text.slice(cut)))}`;
  const before =
    above.length > 0
      ? `, and ${listed(above.map(({ path }) => path))} ${above.length > 1 ? 'take' : 'takes'} ${bytes(used)} first`
      : '';
  return {
    at: lines.spanOf(line),
    message: `${lost}: it loads ${bytes(limit)} of instructions in all${before}.`,
    hint: `Move detail into skills or linked docs, or raise project_doc_max_bytes in ${CODEX_CONFIG}.`,
  };
}

function cutByRuleLimit({ path, text, lines }: Document): Problem | undefined {
  const owner = ruleOwnerOf(path);
  const limit = owner?.rules.maxCharacters;
  if (!owner || limit === undefined || text.trimEnd().length <= limit) return undefined;
  return {
    at: lines.spanOf(lines.lineAt(limit)),
    message: `${owner.client.name} allows a rule ${grouped(limit)} characters, which end here. This one has ${grouped(text.length)}.`,
    hint: 'Split it into several rules.',
  };
}

const alwaysOnOf = oncePer((project: Project) =>
  clientsInUse(project.workspace).map((client) => {
    const files = alwaysOnInstructions(project, client);
    const first = files.find(({ path }) => project.document(path).kind === 'instructions');
    return { client, files, first: first?.path, total: totalOf(files) };
  }),
);

/** Reported on the file that a client starts from. Clients share most of their files, so for bytes only the worst one is named. */
function overBudget(
  document: Document,
  unit: 'lines' | 'bytes',
  budget: number,
  isExact: boolean,
): Problem | undefined {
  const { path, project } = document;
  const [worst] = alwaysOnOf(project)
    .filter(({ client }) => unit === 'lines' || client.maxChainBytes === undefined)
    .filter(({ first }) => unit === 'bytes' || first === path)
    .sort((a, b) => b.total[unit] - a.total[unit]);
  if (worst?.first !== path || worst.total[unit] <= budget) return undefined;
  if (!isExact && !isClearlyOver(worst.total[unit], budget) && isOld(document)) return undefined;
  const largest = worst.files.toSorted((a, b) => b[unit] - a[unit]).slice(0, 3);
  const shares =
    worst.files.length > 1
      ? ` Most come from ${listed(largest.map((file) => `${file.path} (${grouped(file[unit])})`))}.`
      : '';
  return {
    at: titleSpanOf(document),
    message: `${worst.client.name} loads ${grouped(worst.total[unit])} ${unit} of instructions in every session, and the budget is ${grouped(budget)}.${shares}`,
    hint: '`tackroom context` shows the costliest sections. Move them into skills, or rules that load by path.',
  };
}

export const contextBudget = defineRule({
  name: 'context-budget',
  summary: 'Instructions that a client cuts off, and always-on text over its budget.',
  description: `Codex joins the \`AGENTS.md\` files from the root down to the working folder and stops at 32 KiB, so the
deepest and most specific file loses its end. The finding is on the line where that happens. A limit set in
\`.codex/config.toml\` is respected. Windsurf allows a rule 12,000 characters.

What a client in use loads in every session, imports and unscoped rules included, may have \`bytes\` bytes. Under
\`doctrine\` it may have only \`lines\` lines. Under \`recommended\`, an old file passes until it is over the default
budget by a quarter, or loses 1 KB to Codex.`,
  levels: { recommended: 'warning', doctrine: 'error' },
  kinds: ['instructions'],
  options: { lines: ALWAYS_ON_LINES, bytes: ALWAYS_ON_BYTES },
  check({ document, strict, options, report }) {
    const over =
      (strict && overBudget(document, 'lines', options.lines, true)) ||
      overBudget(document, 'bytes', options.bytes, strict || options.bytes !== ALWAYS_ON_BYTES);
    for (const problem of [cutByCodex(document, strict), cutByRuleLimit(document), over])
      if (problem) report(problem);
  },
  examples: [
    {
      title: 'A nested file that runs past the limit, here set low',
      files: {
        'api/AGENTS.md': '# API\n\nValidate every body.\n',
        'AGENTS.md': '# Rules\n\nMoney is counted in cents.\n',
        '.codex/config.toml': 'project_doc_max_bytes = 56\n',
      },
      findings: [{ text: 'Validate every body.' }],
    },
    {
      title: 'Imports count towards the budget, here set low',
      preset: 'doctrine',
      files: {
        'CLAUDE.md': '# Rules\n\n@style.md\n',
        'style.md': '# Style\n\nShort names.\n',
        'tackroom.json': '{ "rules": { "context-budget": ["error", { "lines": 5 }] } }\n',
      },
      findings: [{ text: '# Rules' }],
    },
    {
      title: 'Short instructions',
      preset: 'doctrine',
      files: { 'AGENTS.md': '# Rules\n\nMoney is counted in cents.\n' },
      findings: [],
    },
  ],
});
