import type { Assertion, Call, Test } from '../model.ts';

/** What calls to the helpers of the changed files stand for. */
export interface Helpers {
  /** A test's assertions that can fail, with its calls to helpers that assert. */
  checksOf(test: Test): Assertion[];
  /** The helpers that a call reaches, and those that they call. */
  reachedBy(name: string): Test[];
  weightOf(call: Call): number;
  /** Whether anything runs it. A test that lost its name or annotation is a helper that nothing calls. */
  isRun(test: Test): boolean;
}

const RUN_BY_THE_RUNNER = /^(?:set_?up|tear_?down|before|after)/i;

/** An assertion's name, which is that of the helper it calls if it is the project's own. */
const calleeOf = ({ key }: Assertion) => key.slice(0, key.indexOf(' '));

const namesCalledBy = ({ calls, assertions }: Test) => [
  ...calls.map(({ name }) => name),
  ...assertions.map(calleeOf),
];

export function helpersOf(before: readonly Test[], after: readonly Test[]): Helpers {
  const helpers = new Map(
    [...before, ...after].flatMap((test) => (test.role === 'helper' ? [[test.name, test] as const] : [])),
  );
  const called = new Set(after.flatMap(namesCalledBy));
  const reached = new Map<string, Test[]>();

  function reachedBy(name: string): Test[] {
    if (!helpers.has(name)) return [];
    if (!reached.has(name)) {
      const found = new Set([helpers.get(name) as Test]);
      for (const helper of found)
        for (const inner of namesCalledBy(helper))
          if (helpers.has(inner)) found.add(helpers.get(inner) as Test);
      reached.set(name, [...found]);
    }
    return reached.get(name) ?? [];
  }

  const countIn = (name: string) =>
    reachedBy(name)
      .flatMap(({ assertions }) => assertions)
      .filter(({ weight, flaw }) => weight > 0 && !flaw).length;

  return {
    reachedBy,
    weightOf: ({ name, mayAssert }) => (helpers.has(name) ? countIn(name) : mayAssert ? Infinity : 0),
    isRun: ({ role, name }) => role !== 'helper' || called.has(name) || RUN_BY_THE_RUNNER.test(name),
    checksOf({ assertions, calls }) {
      const own = assertions.map((assertion) =>
        helpers.has(calleeOf(assertion))
          ? { ...assertion, weight: countIn(calleeOf(assertion)) || 1 }
          : assertion,
      );
      const delegated = calls
        .filter(({ isAlone, name }) => isAlone && countIn(name) > 0)
        .map((call) => ({ ...call, weight: countIn(call.name) }));
      const checks = [...own.filter(({ weight }) => weight > 0), ...delegated];
      // A test that only checks its steps has those for its assertions.
      return checks.length > 0 ? checks : own.map((step) => ({ ...step, weight: 1 }));
    },
  };
}
