import type { Span } from '@tackroom/schemas/common';
import { oncePer } from '@tackroom/repo/memo';
import { folderOf, joinPath, nameOf } from '@tackroom/repo/workspace/paths';
import { findNodeAtLocation, type Node, type ParseError, parseTree } from 'jsonc-parser';
import { pluginOf } from '../discovery/kinds.ts';
import type { Document } from '../project/document.ts';

/** What a client's JSON file is for, by where it lies. */
interface Role {
  client: string;
  /** How its hooks are written: a matcher around a list of handlers, or the handlers alone. */
  hooks?: 'grouped' | 'flat';
  /** The key that holds its MCP servers. */
  servers?: string;
  allowsComments?: boolean;
  /** Set when the client never reads a file in this place: where its content belongs. */
  belongsIn?: string;
}

const CLAUDE = 'Claude Code';
const CLAUDE_SETTINGS: Role = { client: CLAUDE, hooks: 'grouped' };
const MCP_FILE: Role = { client: CLAUDE, servers: 'mcpServers' };

const ROLES: readonly (readonly [ending: string, Role])[] = [
  ['.claude/mcp.json', { client: CLAUDE, belongsIn: '.mcp.json' }],
  ['.claude/.mcp.json', { client: CLAUDE, belongsIn: '.mcp.json' }],
  ['.claude/hooks.json', { client: CLAUDE, belongsIn: '.claude/settings.json' }],
  ['.claude/hooks/hooks.json', { client: CLAUDE, belongsIn: '.claude/settings.json' }],
  ['.mcp.json', MCP_FILE],
  ['.codex/hooks.json', { client: 'Codex', hooks: 'grouped' }],
  ['.cursor/hooks.json', { client: 'Cursor', hooks: 'flat', allowsComments: true }],
  ['.cursor/mcp.json', { client: 'Cursor', servers: 'mcpServers', allowsComments: true }],
  [
    '.gemini/settings.json',
    { client: 'Gemini CLI', hooks: 'grouped', servers: 'mcpServers', allowsComments: true },
  ],
  ['.vscode/mcp.json', { client: 'VS Code', servers: 'servers', allowsComments: true }],
  ['.roo/mcp.json', { client: 'Roo Code', servers: 'mcpServers', allowsComments: true }],
  ['.kiro/settings/mcp.json', { client: 'Kiro', servers: 'mcpServers', allowsComments: true }],
];

/** The folders that a client's settings count from. */
export interface Bases {
  /** Absent for a plugin, which runs in its user's project. */
  project?: string | undefined;
  plugin?: string | undefined;
}

export interface SettingsFile extends Role {
  /** Whether it is Claude Code's own `settings.json`, which holds permissions. */
  isClaudeSettings: boolean;
  bases: Bases;
  tree: Node | undefined;
  /** Where its client first fails to parse it. */
  broken: Span | undefined;
}

export const spanOfJson = ({ offset, length }: Pick<Node, 'offset' | 'length'>): Span => ({
  start: offset,
  end: offset + length,
});

export const childOf = (node: Node | undefined, key: string) =>
  node?.type === 'object' ? findNodeAtLocation(node, [key]) : undefined;

/** Where the key of a value stands. */
export const keySpanOf = (value: Node) => spanOfJson(value.parent?.children?.[0] ?? value);

/** An object's keys and values. Anything else has none. */
export function entriesOf(node: Node | undefined): [key: string, value: Node][] {
  return (node?.type === 'object' ? (node.children ?? []) : []).flatMap(({ children: [key, value] = [] }) =>
    key && value ? [[key.value, value]] : [],
  );
}

export const settingsFileOf = oncePer(({ path, text, project }: Document): SettingsFile => {
  const [ending, known] = ROLES.find(([each]) => `/${path}`.endsWith(`/${each}`)) ?? [];
  // A file of another name is here through a link, such as one from `.mcp.json`.
  const linked = known ?? (nameOf(path) === 'mcp.json' ? MCP_FILE : undefined);
  const role = linked ?? CLAUDE_SETTINGS;
  const folder = ending ? path.slice(0, -ending.length - 1) || '.' : folderOf(linked ? path : folderOf(path));
  const isPlugin =
    pluginOf(path, project.workspace) !== undefined ||
    (nameOf(path) === '.mcp.json' &&
      project.workspace.typeOf(joinPath(folder, '.claude-plugin')) !== undefined);
  const errors: ParseError[] = [];
  const isLoose = role.allowsComments === true;
  const tree = parseTree(text, errors, {
    allowTrailingComma: isLoose,
    disallowComments: !isLoose,
    allowEmptyContent: true,
  });
  return {
    ...role,
    isClaudeSettings: !linked && !isPlugin,
    bases: isPlugin ? { plugin: folder } : { project: folder },
    tree,
    broken: errors[0] && spanOfJson(errors[0]),
  };
});
