import { CLAUDE, type Client, type RuleFolder } from '@tackroom/harness/clients/facts';
import { ruleOwnerOf, scopeOf } from '@tackroom/harness/clients/rule-files';
import { matchNothing, onceMatched, samplePathOf } from '@tackroom/harness/clients/rule-globs';
import { isOld } from '@tackroom/harness/history/age';
import { excerpt } from '@tackroom/harness/markdown/inline';
import { listed } from '@tackroom/repo/text/words';
import { documentBehind, firstPresent, withImports } from '@tackroom/harness/clients/instructions';
import { misplacedFrontMatter } from '@tackroom/harness/clients/misplaced-front-matter';
import type { Document } from '@tackroom/harness/project/document';
import { frontMatterOf } from '@tackroom/harness/markdown/front-matter';
import { titleSpanOf } from '@tackroom/harness/markdown/outline';
import { pathFrom } from '@tackroom/harness/references/lookup';
import { defineRule } from '../engine/rule.ts';
import { type Problem } from '@tackroom/harness/project/problem';
import { folderOf, foldersAbove, isWithin, joinPath, nameOf } from '@tackroom/repo/workspace/paths';

const linesOf = (text: string) =>
  text
    .split('\n')
    .map((line) => line.trim())
    .filter((line) => /\p{L}/u.test(line));

/** Whether some files say most of what a document does, as a copy kept for another client would. */
function repeat(files: readonly Document[], document: Document): boolean {
  const said = new Set(files.flatMap(({ text }) => linesOf(text)));
  const lines = linesOf(document.text);
  return lines.filter((line) => said.has(line)).length * 2 >= lines.length;
}

/** Whether a repository keeps an AGENTS.md for other clients, beside instructions of their own for Claude Code. */
function isParallel(agents: Document, loaded: readonly Document[]): boolean {
  const isSeen = loaded.some((file) => file.path === agents.path || file.text.includes('AGENTS.md'));
  const claudeSize = loaded.reduce((sum, { text }) => sum + text.length, 0);
  // A few lines that a tool left in CLAUDE.md are no parallel to a full AGENTS.md.
  const isStub = agents.text.length > 1000 && claudeSize * 5 < agents.text.length;
  return !isSeen && !isStub;
}

/** "Read the nearest AGENTS.md" sends the agent to every one of them. */
const sendsToNested = ({ text }: Document) =>
  /\b(?:read|use|follow|consult|check)\b[^.\n]{0,60}\b(?:nested|nearest|closest)\b[^.\n]{0,30}AGENTS\.md/i.test(
    text,
  );

function hiddenAgents(document: Document, strict: boolean): Problem | undefined {
  const { project, path } = document;
  // In a client's own folder, the name is often that of a list of subagents.
  if (nameOf(path) !== 'AGENTS.md' || (!strict && /(?:^|\/)\.\w+\//.test(path))) return undefined;
  const hiders = foldersAbove(path).flatMap((folder) =>
    firstPresent(project.workspace, folder, [CLAUDE.folderFiles[0]]),
  );
  const [hider] = hiders;
  if (hider === undefined) return undefined;
  const loaded = withImports(
    hiders.map((name) => documentBehind(project, name)),
    CLAUDE.importHops,
  ).map((file) => file.document);
  if (loaded.some((file) => file.path === path || linkTargetOf(file) === path) || repeat(loaded, document))
    return undefined;
  const agentsByHider = hider.replace(/(?:\.claude\/)?[^/]+$/, 'AGENTS.md');
  if (
    !strict &&
    project.workspace.typeOf(agentsByHider) &&
    isParallel(documentBehind(project, agentsByHider), loaded)
  )
    return undefined;
  // Told where to look, the agent can read the file itself. An import that fails is another rule's.
  const folder = folderOf(path);
  const isBeside =
    folderOf(hider).replace(/(?:^|\/)\.claude$/, '') === folder.replace(/^\.$/, '') ||
    folderOf(hider) === folder;
  const pointer = strict ? /@\S{0,200}AGENTS\.md/ : /AGENTS\.md/;
  if (loaded.some(({ text }) => (isBeside ? pointer.test(text) : !strict && text.includes(path))))
    return undefined;
  if (!strict && !isBeside && loaded.some(sendsToNested)) return undefined;
  // So may the outer AGENTS.md, in whatever words, if it speaks of such files again and again.
  const timesNamed = () => project.workspace.read(agentsByHider).text?.match(/AGENTS\.md/g)?.length ?? 0;
  if (!strict && !isBeside && timesNamed() > 2 && isOld(document)) return undefined;
  // Where every folder has one, the outermost speaks for those below it.
  const top = folderOf(agentsByHider);
  const outers = foldersAbove(folder)
    .filter((above) => above !== top && isWithin(top, above))
    .map((above) => joinPath(above, 'AGENTS.md'));
  const isHidden = (outer: string) => project.kindOf(outer) && !loaded.some((file) => file.path === outer);
  if (!strict && outers.some((outer) => project.workspace.typeOf(outer) && isHidden(outer))) return undefined;
  return {
    at: titleSpanOf(document),
    group: isBeside ? undefined : `hidden by ${hider}`,
    message: `Claude Code does not load this file, because ${hider} exists and does not import it.`,
    hint: isBeside
      ? `Add the line @${pathFrom(folderOf(hider), path)} to ${hider}. If it is for other clients only, add <!--lint disable instructions-loaded--> at its top.`
      : `Add ${joinPath(folder, 'CLAUDE.md')} with the one line @AGENTS.md.`,
  };
}

/** Where git cannot make a symbolic link, it writes a file that holds the link's target. */
function linkTargetOf({ text, path, project }: Document): string | undefined {
  if (text.length > 200 || !/^[\w./-]+\.md\s*$/.test(text)) return undefined;
  const target = joinPath(folderOf(path), text.trim());
  return target !== path && project.workspace.typeOf(target) === 'file' ? target : undefined;
}

function linkAsText(document: Document): Problem | undefined {
  if (linkTargetOf(document) === undefined) return undefined;
  const written = document.text.trim();
  return {
    at: { start: 0, end: written.length },
    message: `This file holds only the name ${written}, as a symbolic link does when it is checked out as text. That file is not loaded.`,
    hint: /(?:CLAUDE|GEMINI)\.md$/.test(document.path)
      ? `Write @${written}, which works on every system, or set git's core.symlinks and check it out again.`
      : "Set git's core.symlinks and check it out again.",
  };
}

const SCOPE_KEYS = ['paths', 'globs', 'applyTo', 'fileMatchPattern'];

function unscopedRule(document: Document, client: Client, rules: RuleFolder): Problem | undefined {
  const { path } = document;
  const { ending, globsKey } = rules;
  const front = frontMatterOf(document);
  if (front?.error) {
    // Cursor and Windsurf write bare globs, so YAML's verdict on that line need not be theirs.
    if (client !== CLAUDE && /^globs:\S/m.test(document.text.slice(0, front.end))) return undefined;
    const effect =
      client === CLAUDE ? 'this rule loads in every session' : 'it cannot say when this rule loads';
    return {
      at: front.error.at,
      message: `The front matter is not valid YAML, so ${effect}: ${front.error.message}.`,
      hint: 'Mend the YAML. Quote a value that holds punctuation.',
    };
  }
  if (!front) return misplacedFrontMatter(document, 'it cannot say when this rule loads');
  const twin = path.replace(/\.\w+$/, ending);
  if (!path.endsWith(ending) && nameOf(path) !== 'RULE.md') {
    if (document.project.workspace.typeOf(twin)) return undefined;
    return {
      at: { start: 0, end: 3 },
      message: `${client.name} does not load this rule, because its name does not end in ${ending}.`,
      hint: `Rename it to ${nameOf(twin)}.`,
    };
  }
  const key = SCOPE_KEYS.find((name) => front.data[name]);
  if (key === undefined || globsKey === undefined || globsKey in front.data) return undefined;
  const isMeantForAll = front.data.alwaysApply === true || /^\*\*(?:\/\*)?$/.test(String(front.data[key]));
  const loadsAlways = scopeOf(document, rules).layer === 'always';
  if (loadsAlways && (isMeantForAll || (rules.always && rules.always[0] in front.data))) return undefined;
  const at = front.spanOfKey(key);
  return {
    at,
    message: `${client.name} ignores "${key}", so this rule ${loadsAlways ? 'loads in every session' : 'is not attached to those files'}.`,
    hint: `Name the key "${globsKey}".`,
    fix: {
      title: `Change it to "${globsKey}"`,
      edits: [{ start: at.start, end: at.start + key.length, text: globsKey }],
      safe: false,
    },
  };
}

function deadGlobs(
  document: Document,
  client: Client,
  rules: RuleFolder,
  strict: boolean,
): Problem | undefined {
  const { layer, globs } = scopeOf(document, rules);
  const front = frontMatterOf(document);
  if (layer !== 'trigger' || !front || !matchNothing(document, globs)) return undefined;
  const at = front.spanOfKey(rules.globsKey ?? '');
  // Ready-made packs hold rules for whole languages and tools by the dozen. One that never loads costs nothing.
  const isForALanguage = globs.every((glob) => !glob.replace(/^\*\*\//, '').includes('/'));
  if (isForALanguage && !strict && isOld(document, at.start) && !onceMatched(document, globs))
    return undefined;
  return {
    at,
    message: `No file here matches ${excerpt(listed(globs, 'or'), 100)}, so ${client.name} never attaches this rule.`,
    hint: 'Correct the pattern, or delete the rule if what it was for is gone.',
    mild: true,
    group: isForALanguage ? folderOf(document.path) : undefined,
    unlessIgnored: globs.map(samplePathOf),
  };
}

function ruleProblem(document: Document, strict: boolean): Problem | undefined {
  const { client, rules } = ruleOwnerOf(document.path) ?? {};
  if (!client || !rules?.globsKey || /^readme\.md$/i.test(nameOf(document.path))) return undefined;
  return unscopedRule(document, client, rules) ?? deadGlobs(document, client, rules, strict);
}

export const instructionsLoaded = defineRule({
  name: 'instructions-loaded',
  summary: 'Instructions that a client does not load, or loads at the wrong time.',
  description: `Claude Code reads \`AGENTS.md\` only where there is no \`CLAUDE.md\` beside or above it. A symbolic link that
was checked out as text loads nothing, and nor does a root \`Claude.md\` or \`agents.md\` where letter case counts. A rule file with broken front matter, or with another client's key for its globs,
loses its scope, and one whose globs match no file is never attached.

An \`AGENTS.md\` is left alone if \`CLAUDE.md\` imports it, links to it or repeats it. Under \`recommended\`, naming it is
enough, since the agent can then read it, and so is an order to read the nested ones. So is a \`CLAUDE.md\` with instructions of its own: the two are then parallel files
for different clients. Of hidden files in folders within each other, only the outermost is reported. A rule for a language or tool that the repository never had passes once it is two weeks or ten commits old.`,
  levels: { recommended: 'warning', doctrine: 'error' },
  kinds: ['instructions'],
  check({ document, strict, report }) {
    const problem = linkAsText(document) ?? hiddenAgents(document, strict) ?? ruleProblem(document, strict);
    if (problem) report(problem);
  },
  checkProject({ project, report }) {
    const names = project.workspace.list('.');
    for (const meant of ['AGENTS.md', 'CLAUDE.md', 'GEMINI.md'].filter((name) => !names.includes(name))) {
      const name = names.find((each) => each.toLowerCase() === meant.toLowerCase());
      // One that is imported, or linked to, is loaded under any name.
      if (name === undefined || project.harness().some(({ path }) => path === name)) continue;
      report(name, {
        at: { start: 0, end: 0 },
        message: `Clients look for ${meant}, so ${name} is not loaded where letter case counts, as on Linux.`,
        hint: 'Rename it with `git mv`.',
      });
    }
  },
  examples: [
    {
      title: 'A nested AGENTS.md that the root CLAUDE.md hides',
      files: {
        'api/AGENTS.md': '# API\n\nValidate every body.\n',
        'AGENTS.md': '# Rules\n\nMoney is counted in cents.\n',
        'CLAUDE.md': '@AGENTS.md\n',
      },
      findings: [{ text: '# API' }],
    },
    {
      title: 'A rule for a folder that is not there',
      files: {
        '.claude/rules/api.md': '---\npaths: api/**\n---\n\nValidate every body.\n',
        'server/app.ts': '',
      },
      findings: [{ text: 'paths: api/**' }],
    },
    {
      title: 'A link that was checked out as text',
      files: { 'CLAUDE.md': 'AGENTS.md', 'AGENTS.md': '# Rules\n' },
      findings: [{ text: 'AGENTS.md' }],
    },
    {
      title: "Cursor's key in a Claude Code rule",
      files: { '.claude/rules/api.md': '---\nglobs: src/api/**\n---\n\nValidate every body.\n' },
      findings: [{ text: 'globs: src/api/**' }],
    },
    {
      title: 'An imported AGENTS.md, and bare globs for Cursor',
      files: {
        'AGENTS.md': '# Rules\n\nMoney is counted in cents.\n',
        'CLAUDE.md': '@AGENTS.md\n',
        '.cursor/rules/api.mdc': '---\nglobs: *.ts,*.tsx\n---\n\nValidate every body.\n',
        'server/app.ts': '',
      },
      findings: [],
    },
  ],
});
