const PLACEHOLDER =
  /(?:^|[/_.-])(?:foo|bar|baz|qux|my(?:(?!sql|py)[a-z]+)?|your|some(?:dir\w*|folder|file|thing|module)?|example|sample|xxx*|yyy+|nnn*|mm|dd|todo|tbd|placeholder)(?=$|[/_.-])|(?:^|\/)(?:path\/to|(?:file|filename|name|path|url|link|other|new[_-]\w+|[a-z]|[a-z]+[_-]?name)(?:\.\w+){0,2}$)|\.\.\./i;
const SHOUTED_PLACEHOLDER =
  /(?:^|[/_.-])(?:v?[NXY]+|YY[YMDHS]+|(?:[Mm]y|[Yy]our|[Ss]ome)[A-Z]\w*|[A-Z_]*(?:NAME|DIR|PATH|ROOT|ID|SLUG|DATE))(?=$|[/_.-])/;

const RANGE = /\d(?:-|\.\.|-to-)[A-Za-z]{0,4}-?\d+(?:\.\w+)?(?:\/|$)|\w\.\.\w/;

/** `path/to/file.ts`, `my-skill/`, `v1/XX-topic.md`, `docs/01-07`. */
export function isPlaceholder(path: string): boolean {
  return PLACEHOLDER.test(path) || SHOUTED_PLACEHOLDER.test(path) || RANGE.test(path);
}

/** What a build, a run or one person's machine makes. */
export const NOT_SOURCE =
  /(?:^|\/)(?:node_modules|dist|build|out|outputs?|target|coverage|te?mp|logs?|\.?cache|generated|gen|\.git|\.?venv|vendor|\.next|\.env[\w.]*|[\w.-]+\.local(?:\.\w+)?)(?:\/|$)/;

/** Every project has these, so a mention is rarely of the one that git saw leave. */
export const COMMON_NAME =
  /^(?:(?:index|main|mod|lib|app|config|settings|types|utils|setup|conftest|__init__|spec|plan|tasks|design|requirements|package|package-lock|tsconfig|pyproject|Cargo|README|SKILL|AGENTS|CLAUDE|GEMINI|MEMORY|CHANGELOG|CONTRIBUTING)\.\w+|[^.]*)$/;

/** A place that a client defines is worth naming before anything is in it. */
export const CLIENT_PLACE =
  /^\.(?:claude|cursor|kiro|agents|codex|gemini|opencode|vscode|windsurf|roo)(?:\/[^/]+|\/agent-memory\/.*)?$/;
