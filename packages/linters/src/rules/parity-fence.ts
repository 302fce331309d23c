import { lintedPaths } from '../engine/select.ts';
import { once, oncePer } from '@tackroom/repo/memo';
import { type ParityBlock, parityBlocksOf, parityGroupsOf } from '@tackroom/harness/instructions/parity';
import { searchMarkersAhead } from '@tackroom/harness/instructions/parity-search';
import { defineRule } from '../engine/rule.ts';
import { type Problem } from '@tackroom/harness/project/problem';
import { excerpt } from '@tackroom/harness/markdown/inline';
import { maskSecrets } from '@tackroom/repo/secrets/mask';

const quoted = (line: string | undefined) =>
  line === undefined ? 'nothing' : `"${excerpt(maskSecrets(line))}"`;

/** A group's first closed block, and the first that differs from it. Any other block differs from one of the two. */
const rivalsIn = oncePer((group: readonly ParityBlock[]) => {
  const [first, ...rest] = group.filter(({ lines }) => lines);
  const text = first?.lines?.join('\n');
  return [first, rest.find(({ lines }) => lines?.join('\n') !== text)].filter((block) => block !== undefined);
});

function problemOf(block: ParityBlock, group: readonly ParityBlock[]): Problem | undefined {
  const { name, lines, marker: at } = block;
  const others = rivalsIn(group);
  if (!lines) {
    // With no closed block of its name, it may be a comment on something else, such as a serial port.
    if (others.length === 0) return undefined;
    return {
      at,
      message: `The block "${name}" is never closed, so it is not compared.`,
      hint: 'End it with a comment that says /parity.',
    };
  }
  if (group.length === 1) {
    return {
      at,
      message: `No other block is named "${name}", so nothing is kept equal to this one.`,
      hint: 'Mark its copy with the same name, or take the markers out.',
      mild: true,
    };
  }
  const other = others.find((candidate) => candidate.lines?.join('\n') !== lines.join('\n'));
  if (!other?.lines) return undefined;
  const theirs = other.lines;
  const differing = lines.findIndex((line, index) => line !== theirs[index]);
  const index = differing < 0 ? lines.length : differing;
  return {
    at,
    message: `The block "${name}" differs from its copy at ${other.path}:${other.line}. Its line ${index + 1} has ${quoted(lines[index])} here, and ${quoted(theirs[index])} there.`,
    hint: 'Make the same change in every copy.',
  };
}

export const parityFence = defineRule({
  name: 'parity-fence',
  summary: 'Marked blocks that should be the same, and differ.',
  description: `An eval that tests a copy of a prompt proves nothing once the copy drifts. Put a comment that says
\`parity: NAME\` on the line above each copy and one that says \`/parity\` below it, in files of any type.

The comments may use \`<!-- -->\`, \`//\`, \`/* */\`, \`#\`, \`--\`, \`;\` or \`%\`. Line ends, trailing space and an indent that a whole
block shares do not count. Each copy is reported, since lint cannot know which is right. A block with no copy is a warning.`,
  levels: { recommended: 'error', doctrine: 'error' },
  kinds: 'all',
  check({ document, project, report }) {
    const blocks = parityBlocksOf(document);
    const groups = blocks.length > 0 ? parityGroupsOf(project, document) : undefined;
    blocks.flatMap((block) => problemOf(block, groups?.get(block.name) ?? []) ?? []).forEach(report);
  },
  prepare: ({ workspace }) => searchMarkersAhead(workspace),
  checkProject({ project, report }) {
    const checked = once(() => new Set(lintedPaths(project)));
    for (const group of parityGroupsOf(project).values()) {
      for (const block of group) {
        const problem = problemOf(block, group);
        if (problem && !checked().has(block.path)) report(block.path, problem);
      }
    }
  },
  examples: [
    {
      title: "An eval's prompt that has drifted",
      files: {
        'AGENTS.md': '<!-- parity: tone -->\nAnswer in one sentence.\n<!-- /parity -->\n',
        'evals/tone.yaml': 'prompt: |\n  # parity: tone\n  Answer in two sentences.\n  # /parity\n',
      },
      findings: [{ text: '<!-- parity: tone -->' }, { path: 'evals/tone.yaml', text: '# parity: tone' }],
    },
    {
      title: 'Copies that differ only in their indent',
      files: {
        'AGENTS.md': '<!-- parity: tone -->\nAnswer in one sentence.\n<!-- /parity -->\n',
        'evals/tone.yaml': 'prompt: |\n  # parity: tone\n  Answer in one sentence.\n  # /parity\n',
      },
      findings: [],
    },
  ],
});
