import type { Kind, Preset } from '@tackroom/schemas/names';
import type { Finding } from '@tackroom/schemas/report';
import { CannotRun, messageOf } from '@tackroom/repo/cannot-run';
import { resolveSettings, type RuleSettings, type Settings } from './settings.ts';
import type { Document } from '@tackroom/harness/project/document';
import { cachedBy, oncePer } from '@tackroom/repo/memo';
import type { Project } from '@tackroom/harness/project/project';
import type { Rule } from './rule.ts';
import type { Fix, Problem } from '@tackroom/harness/project/problem';
import { maskSecrets } from '@tackroom/repo/secrets/mask';
import { ignoredAmong } from '@tackroom/repo/workspace/base';
import { unlessMissing } from '@tackroom/repo/workspace/git';
import { byPath } from '@tackroom/repo/workspace/paths';
import { isSilenced } from './suppression.ts';

export interface LintFinding extends Finding {
  fix?: Fix | undefined;
  isDrift?: boolean | undefined;
  group?: string | undefined;
  /** The rule could not do its work here, so the run as a whole could not. */
  crashed?: boolean | undefined;
  unlessIgnored?: readonly string[] | undefined;
}

export interface LintResult {
  files: { path: string; kind: Kind }[];
  findings: LintFinding[];
  /** How many more findings the baseline holds. */
  baselined?: number;
}

interface Found {
  rule: Rule;
  document: Document;
  problem: Problem & { crashed?: boolean };
  settings: RuleSettings;
}

const INPUT_LIMIT = 'input-limit';

function appliesTo(rule: Rule, kind: Kind | undefined): boolean {
  if (rule.name === INPUT_LIMIT) return true;
  if (kind === undefined) return false;
  return rule.kinds.includes('all')
    ? kind !== 'settings' || rule.kinds.includes(kind)
    : rule.kinds.includes(kind);
}

/** A file that was not read is held to no kind's rules. */
const checkedKindOf = ({ kind, failure }: Document) => (failure === undefined ? kind : undefined);

const applies = (rule: Rule, document: Document) => appliesTo(rule, checkedKindOf(document));

function crashOf(error: unknown): Found['problem'] {
  const isExpected = error instanceof CannotRun;
  return {
    at: { start: 0, end: 0 },
    message: `The rule ${isExpected ? 'could not run' : 'crashed'}, so this file was not checked by it: ${messageOf(error)}`,
    hint: isExpected
      ? 'Mend the cause, and lint again.'
      : 'This is a fault in Tackroom. Please report it, with the file.',
    crashed: true,
  };
}

/** A rule often says the same words many times. */
const maskerOf = oncePer((_project: Project) => cachedBy((text) => maskSecrets(text)));

function findingOf({ rule, document, problem, settings }: Found): LintFinding {
  const masked = maskerOf(document.project);
  const { line, column, endLine, endColumn } = document.lines.rangeOf(problem.at);
  return {
    rule: rule.name,
    severity: problem.crashed || (settings.level === 'error' && !problem.mild) ? 'error' : 'warning',
    path: document.path,
    line,
    column,
    endLine,
    endColumn,
    message: masked(problem.message),
    hint: masked(problem.hint),
    fix: problem.fix,
    isDrift: problem.isDrift,
    group: problem.group,
    crashed: problem.crashed,
    unlessIgnored: problem.unlessIgnored,
  };
}

function unsuppressed(found: readonly Found[]): LintFinding[] {
  return found
    .filter(
      ({ rule, document, problem }) => problem.crashed || !isSilenced(document, rule.name, problem.at.start),
    )
    .map(findingOf);
}

export function byPosition(a: Finding, b: Finding): number {
  return byPath(a.path, b.path) || a.line - b.line || a.column - b.column || byPath(a.rule, b.rule);
}

/** Holds a project's documents to a set of rules. The CLI, remark and the browser all lint through it. */
export class Linter {
  readonly project: Project;
  readonly rules: readonly Rule[];
  readonly settings: Settings;
  readonly #problems = oncePer<Document, Map<Rule, Found['problem'][]>>(() => new Map());
  readonly #rulesFor = cachedBy((kind: Kind | undefined) =>
    this.rules.filter((rule) => appliesTo(rule, kind)),
  );

  constructor(project: Project, rules: readonly Rule[], preset?: Preset) {
    this.project = project;
    this.rules = rules;
    this.settings = resolveSettings(project.config, rules, preset);
  }

  /** The findings in these documents, in order. */
  lint(documents: readonly Document[]): LintFinding[] {
    return this.settle(documents.flatMap((document) => this.check(document)));
  }

  lintWith(rule: Rule, document: Document, settings: RuleSettings): LintFinding[] {
    return applies(rule, document) ? this.settle(unsuppressed(this.#find(rule, document, settings, []))) : [];
  }

  /** What the rules find in a document. Pass it to `settle` before reporting it. */
  check(document: Document): LintFinding[] {
    const found: Found[] = [];
    for (const rule of this.#rulesFor(checkedKindOf(document)))
      this.#find(rule, document, this.settings(rule, document.path), found);
    return unsuppressed(found);
  }

  /** The same, for faults that are in no harness document. */
  checkProject(): LintFinding[] {
    return unsuppressed(this.rules.flatMap((rule) => this.#findInProject(rule)));
  }

  /** Puts findings in order, and drops those about paths that git ignores. */
  settle(found: readonly LintFinding[]): LintFinding[] {
    const doubtful = found.flatMap(({ unlessIgnored }) => unlessIgnored ?? []);
    // Without git any of them may be ignored, and lint stays quiet when unsure.
    const ignored = unlessMissing(() => ignoredAmong(this.project.workspace, doubtful)) ?? new Set(doubtful);
    return found
      .filter(({ unlessIgnored }) => !unlessIgnored?.some((path) => ignored.has(path)))
      .sort(byPosition);
  }

  #find(rule: Rule, document: Document, settings: RuleSettings, found: Found[]): Found[] {
    if (settings.level === 'off') return found;
    this.#problemsOf(rule, document, settings).forEach((problem) =>
      found.push({ rule, document, problem, settings }),
    );
    return found;
  }

  #problemsOf(rule: Rule, document: Document, { preset, options }: RuleSettings): Found['problem'][] {
    const byRule = this.#problems(document);
    const known = byRule.get(rule);
    if (known) return known;
    const problems: Found['problem'][] = [];
    byRule.set(rule, problems);
    try {
      rule.check({
        project: this.project,
        document,
        strict: preset === 'doctrine',
        options,
        report: (problem) => void problems.push(problem),
        otherProblems: () => this.#otherProblems(rule, document),
      });
    } catch (error) {
      problems.push(crashOf(error));
    }
    return problems;
  }

  #otherProblems(asking: Rule, document: Document): Map<string, Problem[] | undefined> {
    const others = new Map<string, Problem[] | undefined>();
    for (const rule of this.rules) {
      const settings = this.settings(rule, document.path);
      if (rule === asking || settings.level === 'off') others.set(rule.name, undefined);
      else others.set(rule.name, applies(rule, document) ? this.#problemsOf(rule, document, settings) : []);
    }
    return others;
  }

  #findInProject(rule: Rule): Found[] {
    const { level, preset, options } = this.settings(rule, '.');
    if (level === 'off' || !rule.checkProject) return [];
    const found: Found[] = [];
    const report = (path: string, problem: Problem) => {
      const settings = this.settings(rule, path);
      if (settings.level === 'off' || this.project.isIgnored(path)) return;
      found.push({ rule, document: this.project.document(path), problem, settings });
    };
    try {
      rule.checkProject({ project: this.project, strict: preset === 'doctrine', options, report });
    } catch (error) {
      report('.', crashOf(error));
    }
    return found;
  }
}
