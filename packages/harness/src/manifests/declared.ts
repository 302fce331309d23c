import { append } from '@tackroom/repo/lists';
import { once, oncePer } from '@tackroom/repo/memo';
import { literally } from '@tackroom/repo/text/patterns';
import { LineIndex } from '@tackroom/repo/text/positions';
import { decode, type Workspace } from '@tackroom/repo/workspace/workspace';
import { historyOf } from '../history/history.ts';
import { type Dependency, DEPENDENCY_FILES, dependenciesIn } from './dependencies.ts';
import { PRODUCT_NAMES } from './known-libraries.ts';
import { namesEverIn } from './removals.ts';
import { IMAGE_FILES, imagesIn, RUNTIME_FILES, runtimesIn } from './runtimes.ts';
import { alone, filesNamed, type Source } from './source.ts';

export type Declared<Need extends Dependency = Dependency> = Need & { path: string };

function declaredIn<Need extends Dependency>(
  workspace: Workspace,
  files: readonly string[],
  read: (source: Source) => Need[],
): Declared<Need>[] {
  // A hook does not wait for the listing of a large repository.
  const paths = workspace.isHurried && workspace.git?.isLarge() ? [] : filesNamed(workspace, files);
  workspace.prefetch?.(paths);
  return paths.flatMap((path) =>
    read(alone(path, workspace.read(path).text ?? '')).map((need) => ({ ...need, path })),
  );
}

/** A name as prose and manifests both spell it: "Next.js" is `next`, and "React Router" is `react-router`. */
export const plainName = (name: string) =>
  name
    .toLowerCase()
    .replace(/\.js$/, '')
    .replace(/[^a-z\d]/g, '');

/** A Go module's path without its major version. */
const withoutMajor = (name: string) => name.replace(/[/.]v\d+$/, '');

/** What a document may call a library: `@angular/core` is Angular, and `github.com/spf13/cobra` is Cobra. */
export function spellingsFor(name: string, range = ''): string[] {
  const parts = withoutMajor(name).split('/');
  const [owner = '', last = ''] = parts.slice(-2);
  // A core below 1.0 is not numbered as its product is.
  const isInternal = /^\D*0\./.test(range);
  const names = [name, parts.join('/'), ...(PRODUCT_NAMES.get(name) ?? [])];
  if (parts.length > 1) {
    names.push(`${owner}/${last}`);
    if (/^(?:core|framework|framework-bundle|client|test)$/.test(last)) names.push(isInternal ? name : owner);
    // The last part of an npm name is often another product's: `@sentry/react`, `@types/node`.
    else if (!name.startsWith('@')) names.push(last);
  }
  if (/^(?:org\.springframework\.boot|spring-boot-(?:starter-parent|dependencies))$/.test(name))
    names.push('Spring Boot');
  return names;
}

/** A bill of materials gives its product's version, unless it is numbered by the year. */
const productsOf = ({ name, range }: Dependency) =>
  name.endsWith('-bom') && /^\d{1,3}\./.test(range) ? [name.replace(/-bom$/, '')] : [];

function byName<Need extends Dependency>(needs: readonly Declared<Need>[]): Map<string, Declared<Need>[]> {
  const named = new Map<string, Declared<Need>[]>();
  for (const need of needs)
    for (const name of new Set([...spellingsFor(need.name, need.range), ...productsOf(need)].map(plainName)))
      append(named, name, need);
  return named;
}

/** What the manifests of a repository declare, each part read when it is first asked for. Today's are keyed by `plainName`. */
export const declarationsOf = oncePer((workspace: Workspace) => ({
  libraries: once(() => byName(declaredIn(workspace, DEPENDENCY_FILES, dependenciesIn))),
  runtimes: once(() => byName(declaredIn(workspace, RUNTIME_FILES, runtimesIn))),
  images: once(() => declaredIn(workspace, IMAGE_FILES, imagesIn)),
  /** The libraries that a manifest has had, today's included. */
  everHad: once(() =>
    namesEverIn(workspace, 'dependencies', DEPENDENCY_FILES, (source) =>
      dependenciesIn(source).map(({ name }) => name),
    ),
  ),
}));

/** `go.mod:3`, for a message. */
export function placeOf(workspace: Workspace, { path, name, range }: Declared): string {
  const text = workspace.read(path).text ?? '';
  const version = literally(/\d[\d.]*/.exec(range)?.[0] ?? '');
  const named = String.raw`(?<![\w/@-])${literally(name)}(?![\w/-])`;
  const offset = [`${named}.*${version}`, `${literally(name)}.*${version}`, named, version]
    .map((source) => text.search(new RegExp(source, 'i')))
    .find((found) => found >= 0);
  return `${path}:${new LineIndex(text).lineAt(offset ?? 0)}`;
}

/** The range that a manifest gave a library or a runtime at a commit. */
export function rangeAt(workspace: Workspace, commit: string, { path, name }: Declared): string | undefined {
  const history = historyOf(workspace);
  const version = `${commit}:./${path}`;
  const needsAt = history?.answers<Dependency[]>('ranges', '', [version], () => {
    const bytes = history.read([version]).get(version);
    const source = alone(path, (bytes && decode(bytes).text) ?? '');
    return bytes && new Map([[version, [...dependenciesIn(source), ...runtimesIn(source)]]]);
  });
  return needsAt?.(version)?.find((need) => withoutMajor(need.name) === withoutMajor(name))?.range;
}
