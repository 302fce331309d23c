import * as z from 'zod/mini';

const text = z.string().check(z.minLength(1));
const about = <Schema extends z.ZodMiniType>(schema: Schema, description: string) =>
  z.optional(schema).check(z.describe(description));
/** Built only for a config that has it, since every lint reads the config. */
const section = <Schema extends z.ZodMiniType>(build: () => Schema) => z.optional(z.lazy(build));
const count = z.int().check(z.positive());
// A timer holds no more than about 24 days.
const seconds = z.number().check(z.positive(), z.maximum(1_000_000));
const share = z.number().check(z.minimum(0), z.maximum(1));

const model = z.lazy(() =>
  z.union([
    text,
    z.strictObject({
      client: about(z.enum(['claude', 'codex']), 'Use the ready settings for this client.'),
      model: about(text, "The client's name for the model."),
      args: about(z.array(z.string()), 'More arguments for the client.'),
      command: about(text, 'A shell command that reads a prompt and prints the reply.'),
      reportsCost: about(z.boolean(), 'Whether the command prints JSON with `total_cost_usd`.'),
      timeoutSeconds: about(seconds, 'The limit on one call. Default: 1800.'),
    }),
  ]),
);
/** A shell command, or a client with ready settings. */
export type Model = z.infer<typeof model>;

const repository = z.lazy(() =>
  z.strictObject({
    path: text,
    name: about(text, "Default: the folder's name."),
    gate: about(text, 'Default: .claude/gate.sh, gate.sh or scripts/gate.sh.'),
    evals: about(text, 'Default: .claude/evals.sh, evals.sh or scripts/evals.sh.'),
    timeoutSeconds: z.optional(seconds),
    slowSeconds: z.optional(seconds),
  }),
);

export const loopSections = {
  notify: about(text, 'A shell command that is given bad news from `nightly` and `loop` on standard input.'),
  nightly: section(() =>
    z.strictObject({
      repositories: about(z.array(z.union([text, repository])), 'Default: this repository.'),
      digests: about(text, 'The folder for digests. Default: digests.'),
      timeoutSeconds: about(seconds, 'The hard limit on each command. Default: 900.'),
      slowSeconds: about(seconds, 'A gate that takes longer is slow. Default: 120.'),
    }),
  ),
  evolve: section(() =>
    z.strictObject({
      logs: about(z.array(text), 'More files and folders to read, such as ones that git ignores.'),
      proposals: about(text, 'The folder for proposals. Default: proposals.'),
      categories: about(z.array(text), 'QA categories of your own.'),
    }),
  ),
  transfer: section(() =>
    z.strictObject({
      tiers: about(z.record(z.string(), model), 'The models to test a rule on, by name.'),
      runs: about(count, 'Runs of each case, on each tier, in each arm. Default: 3.'),
      rounds: about(text, 'The folder for rounds. Default: rounds.'),
    }),
  ),
  loop: section(() =>
    z.strictObject({
      executor: about(model, 'The model that does the work.'),
      grader: about(model, 'The model that judges it.'),
      setup: about(text, 'A shell command that prepares a new worktree, such as `npm ci`.'),
      maxAttempts: about(count, 'The retry ceiling. Default: 3.'),
      maxDisagreements: about(count, 'The disagreement ceiling. Default: 2.'),
      budgetUsd: about(z.number().check(z.positive()), 'The most that one run may cost.'),
      budgetSeconds: about(seconds, 'The longest that one run may take.'),
      lockTests: about(z.boolean(), 'Whether an edit to any test ends the run.'),
      pullRequest: about(z.enum(['never', 'earned', 'always']), 'When to open a draft. Default: never.'),
      trust: z.optional(
        z.strictObject({
          window: about(count, 'How many of the latest runs are judged. Default: 10.'),
          promoteAt: about(share, 'The pass rate, over a full window, that earns drafts. Default: 0.9.'),
          demoteBelow: about(share, 'The pass rate below which they are lost. Default: 0.8.'),
        }),
      ),
    }),
  ),
};
