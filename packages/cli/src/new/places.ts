// Where records go in a repository that has none of their kind yet.

export const SPECS_FOLDER = 'docs/specs';
export const HANDOFFS_FOLDER = 'docs/handoffs';
export const MEMORY_FOLDER = 'memory';

export const LESSONS_HEADER = `# Lessons

What went wrong here, and the rule that each failure left behind. \`tackroom new lesson "Title"\` adds one, with the next free ID.
`;
