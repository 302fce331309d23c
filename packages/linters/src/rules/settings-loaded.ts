import { CLAUDE } from '@tackroom/harness/clients/facts';
import { clientsInUse } from '@tackroom/harness/clients/in-use';
import type { Project } from '@tackroom/harness/project/project';
import { hookFaultsOf, hookHandlersOf, unsetVariablesOf } from '@tackroom/harness/clients/hook-entries';
import { serversOf, strayServersOf } from '@tackroom/harness/clients/mcp-servers';
import { readClaudeSettings } from '@tackroom/harness/clients/settings';
import {
  childOf,
  keySpanOf,
  type SettingsFile,
  settingsFileOf,
} from '@tackroom/harness/clients/settings-file';
import { isNamedAsScript, scriptsOfEntry, scriptsStartedBy } from '@tackroom/harness/clients/started-scripts';
import { departuresOf } from '@tackroom/harness/history/departures';
import { isLongAgo } from '@tackroom/harness/history/written';
import type { Document } from '@tackroom/harness/project/document';
import type { Problem } from '@tackroom/harness/project/problem';
import { cureFor } from '@tackroom/harness/references/gone';
import { spanOf } from '@tackroom/repo/text/positions';
import { foldersAbove, nameOf } from '@tackroom/repo/workspace/paths';
import type { Span } from '@tackroom/schemas/common';
import { defineRule } from '../engine/rule.ts';

const BUILT = /(?:^|\/)(?:dist|build|out|target|node_modules|vendor|\.?venv)\//;

/** `needsProof` asks that git once tracked the script. */
function missingScript(
  document: Document,
  path: string,
  within: Span,
  effect: string,
  needsProof: boolean,
): Problem[] {
  const { workspace } = document.project;
  if (workspace.realPath(path) !== undefined || BUILT.test(path)) return [];
  const departure = departuresOf(workspace).of(path);
  // A submodule that is not checked out is an empty folder, which git lists by its own name.
  const holder = foldersAbove(path).find((folder) => workspace.realPath(folder) !== undefined) ?? '.';
  if (!departure && (needsProof || workspace.files([holder]).includes(holder))) return [];
  const offset = document.text.slice(within.start, within.end).indexOf(path);
  const start = within.start + offset;
  const at = offset < 0 ? within : { start, end: start + path.length };
  const respell = (other: string) => (offset < 0 ? undefined : other);
  const cure = cureFor(workspace, {
    at,
    path,
    departure,
    respell,
    otherwise: 'Restore it, or remove this entry.',
  });
  return [
    { at, message: `${path} does not exist, so ${effect}.`, ...cure, mild: true, unlessIgnored: [path] },
  ];
}

function missingScripts(document: Document, file: SettingsFile, strict: boolean): Problem[] {
  const { bases, isClaudeSettings } = file;
  // Settings further down are often a sample, whose scripts arrive when it is installed.
  const needsProof = (bases.project ?? '.') !== '.';
  const started = [
    ...hookHandlersOf(file).map((entry) => ({ entry, effect: 'this hook fails each time it fires' })),
    ...serversOf(file).map((entry) => ({ entry, effect: 'this MCP server cannot start' })),
  ].flatMap(({ entry, effect }) =>
    scriptsOfEntry(entry, bases).flatMap(({ path, at }) =>
      missingScript(document, path, at, effect, needsProof),
    ),
  );
  // The client itself fills the local file, with each command that was once allowed.
  const isKeptByHand = strict || nameOf(document.path) !== 'settings.local.json';
  const permitted = (isClaudeSettings && isKeptByHand ? readClaudeSettings(document.text).permissions : [])
    .filter(({ list, tool }) => list !== 'deny' && tool === 'Bash')
    .flatMap((permission) =>
      scriptsStartedBy(permission.spec?.replace(/[: ]?\*$/, '') ?? '', bases)
        .filter(isNamedAsScript)
        // It does no harm, so it is for whoever removes the script.
        .filter(
          (path) => strict || !isLongAgo(document, departuresOf(document.project.workspace).of(path)?.commit),
        )
        .flatMap((path) =>
          missingScript(document, path, spanOf(permission), 'this permission covers nothing', true),
        ),
    )
    .map((problem) => ({ ...problem, group: document.path }));
  return [...started, ...permitted];
}

function shapeProblems(file: SettingsFile, { workspace }: Project): Problem[] {
  const { client, isClaudeSettings, servers, bases } = file;
  const problems = hookFaultsOf(file).map(({ at, cause, hint, isMalformed }): Problem => {
    const voidsAll = isMalformed && isClaudeSettings;
    const effect = voidsAll
      ? `${client} rejects it, and may ignore this whole file, deny rules included`
      : `${client} never runs this hook`;
    return { at, message: `${cause}, so ${effect}.`, hint, mild: !voidsAll || bases.project !== '.' };
  });
  for (const { at, name } of unsetVariablesOf(file))
    problems.push({
      at,
      message: `${client} does not set $${name}, so this hook gets nothing from it.`,
      hint: "Read the call from standard input, as with `jq -r '.tool_input.file_path'`.",
      mild: true,
      group: name,
    });
  const stray = strayServersOf(file);
  // Visual Studio reads .mcp.json too, under its own key.
  const isVisualStudios =
    client === CLAUDE.name && servers && workspace.list('.').some((name) => /\.slnx?$/.test(name));
  if (stray && !(isVisualStudios && !clientsInUse(workspace).includes(CLAUDE)))
    problems.push({
      at: keySpanOf(stray),
      message: `${client} does not read MCP servers from ${servers ? 'this key' : 'its settings'}, so these never start.`,
      hint: servers ? `Name the key "${servers}".` : 'Move them to .mcp.json at the root.',
      mild: true,
    });
  return problems;
}

/** A file in a place that no client reads. It may be handed to one by name, as with `--mcp-config`. */
function misplaced(
  { path, text, project: { workspace } }: Document,
  { client, tree, belongsIn }: SettingsFile,
): Problem[] {
  const content = childOf(tree, 'mcpServers') ?? childOf(tree, 'hooks');
  if (!belongsIn || !content?.children?.length || !path.startsWith('.claude/')) return [];
  if (
    workspace.read(belongsIn).text === text ||
    workspace.git?.search(['grep', '-lIF', '-e', path, '--', ':!*.md', ':!.*ignore'])
  )
    return [];
  const message = `${client} does not read ${nameOf(path)} in .claude, so nothing here takes effect.`;
  return [{ at: keySpanOf(content), message, hint: `Move it into ${belongsIn}.`, mild: true }];
}

const hookThatRuns = (command: string) =>
  `{ "hooks": { "Stop": [{ "hooks": [{ "type": "command", "command": "${command}" }] }] } }\n`;

export const settingsLoaded = defineRule({
  name: 'settings-loaded',
  summary: 'A hook, MCP server or permission that its client rejects, never reads or cannot start.',
  description: `Clients say little or nothing when a hook has the wrong shape or its script is gone, so a guard that everyone
trusts is not there. JSON that does not parse is an error, and so is a malformed hook in Claude Code's settings, which can
void the whole file. The rest are warnings, such as a hook that expects the tool's call in a variable and not on standard input.

Unknown events and keys pass. So does a script that is built or that git ignores, and a command that tests for its script
first. A permission is reported only when git shows that its script left, and in \`settings.local.json\` only under \`doctrine\`.
Under \`recommended\` it passes ten commits after that.`,
  levels: { recommended: 'error', doctrine: 'error' },
  kinds: ['settings'],
  findsDrift: true,
  check({ document, project, strict, report }) {
    const file = settingsFileOf(document);
    if (file.belongsIn) return misplaced(document, file).forEach(report);
    if (file.broken)
      return report({
        at: file.broken,
        message: `This is not valid JSON, so ${file.client} reads nothing in this file.`,
        hint: `Mend the syntax here.${file.allowsComments ? '' : ' Comments and trailing commas are not allowed.'}`,
        mild: (file.bases.project ?? '.') !== '.',
      });
    shapeProblems(file, project).forEach(report);
    // The user's own hooks run in whichever project is open.
    if (project.home?.root !== project.workspace.root) missingScripts(document, file, strict).forEach(report);
  },
  examples: [
    {
      title: 'A hook straight under its event, and servers in the settings',
      files: {
        '.claude/settings.json':
          '{\n  "hooks": { "Stop": [{ "command": "date" }] },\n  "mcpServers": { "docs": { "url": "https://example.com/mcp" } }\n}\n',
      },
      findings: [{ text: '{ "command": "date" }' }, { text: '"mcpServers"', severity: 'warning' }],
    },
    {
      title: 'A hook whose script is gone',
      files: { '.claude/settings.json': hookThatRuns('sh $CLAUDE_PROJECT_DIR/scripts/guard.sh') },
      findings: [{ text: 'scripts/guard.sh', severity: 'warning' }],
    },
    {
      title: 'A hook that can run',
      files: { '.claude/settings.json': hookThatRuns('scripts/guard.sh'), 'scripts/guard.sh': '#!/bin/sh\n' },
      findings: [],
    },
  ],
});
