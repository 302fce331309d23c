import { writeSync } from 'node:fs';
import { CannotRun, codeOf, messageOf } from '@tackroom/repo/cannot-run';
import { listed } from '@tackroom/repo/text/words';
import { defineCommand } from '../command.ts';
import { exitIfWritten } from '../exit.ts';
import { loader } from '../start/loader.ts';
import { callOf, readPayload, senderOf } from '@tackroom/hooks/protocol/payload';
import { preTool } from '@tackroom/hooks/pre-tool';
import type { HookCall, Verdict } from '@tackroom/hooks/protocol/call';
import { AGENT_EVENTS, type AgentEvent, HOOK_CLIENTS } from '@tackroom/hooks/protocol/registration';
import { replyTo } from '@tackroom/hooks/protocol/replies';

// An agent waits for its hooks at every step, so each one loads only what the call needs.
const ANSWERS: Record<AgentEvent, (call: HookCall, health?: string) => Promise<Verdict | undefined>> = {
  'session-start': async (call, health) =>
    (await import('@tackroom/hooks/session-start')).sessionStart(call, health),
  'pre-tool': preTool,
  async 'post-edit'(call) {
    loader().noteTask(call.writes.map(({ file }) => file).filter((file) => file.endsWith('.md')));
    return (await import('@tackroom/hooks/post-edit')).postEdit(call);
  },
  stop: async (call) => (await import('@tackroom/hooks/stop')).stop(call),
};

/** A client that has left needs no reply. */
function unlessClosed(error: Error): void {
  if (codeOf(error) !== 'EPIPE') throw error;
}

/** Opening `process.stdout` takes a tenth of a hook's time, so it gets only what a plain write did not take. Says whether that took all. */
function print(reply: string): boolean {
  let rest = Buffer.from(reply);
  try {
    rest = rest.subarray(writeSync(1, rest));
  } catch {
    // The stream waits for a full pipe, and meets any other failure again.
  }
  if (rest.length > 0) process.stdout.on('error', unlessClosed).write(rest);
  return rest.length === 0;
}

export default defineCommand({
  usage: 'hook <event>',
  description: `Answers an agent's hook, whose JSON is on standard input, or git's. \`tackroom init\` registers them.

Events:
  session-start  Tell the agent of lessons, the last handoff and anything amiss.
  pre-tool       Guard git stash, --amend, governing files, approvals, waivers and commits.
  post-edit      Lint the harness file that was just written.
  stop           Send the agent back over a failing receipt, a gate or lint error, or an unbacked claim.
  pre-commit     For git: lint and gate the index. Exits 1 on an error.

A hook that cannot run says so and blocks nothing: it exits 1 for an agent, and 0 under \`git commit\`.
Started in any other way, a pre-commit that could not check exits 2.`,
  options: {
    client: { choices: HOOK_CLIENTS, help: 'Whose protocol to speak. Default: claude.' },
    health: { value: 'COMMAND', help: 'For session-start: a command to run, for 15 seconds at most.' },
  },
  examples: [
    'tackroom hook pre-tool --client codex',
    'tackroom hook session-start --health "make smoke"',
    'tackroom hook pre-commit',
  ],
  async run({ client, health }, [name]) {
    const event = AGENT_EVENTS.find((known) => known === name);
    if (!event && name !== 'pre-commit') {
      const events = listed([...AGENT_EVENTS, 'pre-commit'], 'or');
      throw new CannotRun(
        `${name === undefined ? 'No event is named' : `Unknown event "${name}"`}. Use ${events}.`,
      );
    }
    if (health !== undefined && event !== 'session-start')
      throw new CannotRun('--health is for session-start only.');
    if (!event) return (await import('../git-hook/pre-commit.ts')).preCommit();

    const payload = readPayload(event);
    const sender = senderOf(payload, client);
    try {
      const verdict = await ANSWERS[event](callOf(payload, event, sender), health);
      const isWritten = !verdict || print(replyTo(sender, event, verdict));
      if (isWritten && event === 'post-edit') return exitIfWritten(0);
    } catch (error) {
      // The registered command exits 0 whatever happens here, and clients then show no standard error.
      const { safeLine } = await import('@tackroom/hooks/protocol/reply-text');
      const systemMessage = `Tackroom's hook could not run, and blocks nothing. ${safeLine(messageOf(error))}`;
      if (sender !== 'cursor') print(`${JSON.stringify({ systemMessage })}\n`);
      // Copilot denies the call on any exit but 0.
      if (sender !== 'copilot') throw error;
    }
    return 0;
  },
});
