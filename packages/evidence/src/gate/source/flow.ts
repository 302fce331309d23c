import type { Marker } from '../model.ts';
import { type Language, skipMarker } from './language.ts';
import { codeOf, holdsCode, indexOfCode, isGroup, keyOf, type Node, type Nodes } from './nodes.ts';
import { statementsOf } from './statements.ts';
import { constantValue } from './truth.ts';

const BRANCHING =
  /^(?:if|unless|else|elif|catch|except|rescue|case|switch|match|when|guard|select|&&|\|\||\?)$/;

/** The condition of an `if` statement, and the index at which what it guards begins. */
export function conditionOf(statement: Nodes, language: Language): { nodes: Nodes; end: number } | undefined {
  if (codeOf(statement[0]) !== 'if') return undefined;
  if (language.hasBareBodies) return { nodes: statement[1]?.children ?? [], end: 2 };
  const otherwise = indexOfCode(statement, /^(?:else|elif)$/);
  const end = (otherwise < 0 ? statement.length : otherwise) - 1;
  return { nodes: statement.slice(1, end), end };
}

/** Whether some of a statement may not run. */
export function branches(statement: Nodes, language: Language): boolean {
  const condition = conditionOf(statement, language);
  return condition ? constantValue(condition.nodes) !== true : indexOfCode(statement, BRANCHING) >= 0;
}

/** Whether a statement is a `try` that catches a failed assertion and does nothing about it. */
export function dropsFailures(statement: Nodes, language: Language): boolean {
  const at = codeOf(statement[0]) === 'try' ? indexOfCode(statement, /^(?:catch|except)$/) : -1;
  if (at < 0) return false;
  const handlerAt = statement.findIndex((node, index) => index > at && isGroup(node, '{'));
  const isIdle = (step: Nodes) =>
    /^(?:pass|return|\.\.\.|(?:console|print|println|logger|logging|System) .*) $/s.test(keyOf(step));
  return (
    language.catchesFailure?.(statement.slice(at + 1, handlerAt)) === true &&
    statementsOf(statement[handlerAt]?.children ?? [], language).every(isIdle) &&
    // One that leaves or sets a flag on success is a retry.
    !statement.slice(1, at).some(({ children }) => /(?:^| )(?:return|break|= true) /i.test(keyOf(children)))
  );
}

/** A `return` at the top of a test's body: with no condition, or with one that reads the environment. */
export function earlyReturn(statement: Nodes, language: Language): Marker | undefined {
  const isReturn = (nodes: Nodes) => /^return (?:Ok |@ \w+ )?$/.test(keyOf(nodes));
  if (codeOf(statement[0]) === 'return') return isReturn(statement) ? skipMarker(statement) : undefined;
  const condition = conditionOf(statement, language);
  if (!condition) return undefined;
  const guarded = statement.slice(condition.end);
  if (!isReturn(guarded.length === 1 && isGroup(guarded[0], '{') ? (guarded[0] as Node).children : guarded))
    return undefined;
  if (constantValue(condition.nodes)) return skipMarker(statement);
  return holdsCode(condition.nodes, /^(?:env|environ|[gG]etenv|ENV)$/)
    ? skipMarker(statement, false)
    : undefined;
}

/** What a `for` or `forEach` statement runs over. */
export function loopedOver(statement: Nodes): Nodes | undefined {
  if (codeOf(statement[0]) !== 'for')
    return /^(?:forEach|each)$/.test(codeOf(statement[2])) ? statement.slice(0, 1) : undefined;
  const isBracketed = isGroup(statement[1], '(') && codeOf(statement[2]) !== 'in';
  const header = isBracketed ? (statement[1] as Node).children : statement.slice(1, -1);
  return header.slice(indexOfCode(header, /^(?:of|in|range|:)$/) + 1);
}

/** The list that code is, or names: `[…]`, `vec![…]`, `listOf(…)` or Go's `[]T{…}`. */
export function tableIn(nodes: Nodes, definitions: ReadonlyMap<string, Nodes>): Node | undefined {
  const written = (nodes.length === 1 && definitions.get(codeOf(nodes[0]))) || nodes;
  const cast = indexOfCode(written, /^(?:as|satisfies)$/);
  const value = cast > 0 ? written.slice(0, cast) : written;
  const [first, last] = [value[0], value.at(-1)];
  if (value.length === 1) return first?.type === 'group' || first?.value.includes('\n') ? first : undefined;
  const isGoList = isGroup(last, '{') && (isGroup(first, '[') || codeOf(first) === 'map');
  return isGoList || (value.length <= 3 && last?.type === 'group' && /^(?:vec|listOf|&)$/.test(codeOf(first)))
    ? last
    : undefined;
}

/** `name = value`, with any keyword or type around the name. */
export function definitionIn(statement: Nodes): [name: string, value: Nodes] | undefined {
  const at = indexOfCode(statement, /^:?=$/);
  if (at < 1) return undefined;
  const name = statement.find(
    (node) => !/^(?:export|const|let|var|val|mut|static|private)$/.test(codeOf(node)),
  );
  return name?.type === 'word' && !isGroup(statement[1], '(') && codeOf(statement[1]) !== '.'
    ? [name.value, statement.slice(at + 1)]
    : undefined;
}
