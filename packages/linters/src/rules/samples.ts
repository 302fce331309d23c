// Sample documents that the examples of several rules build on.

export function sampleSpec(checks: string, moreFields = ''): string {
  return `# Split a bill

- **Outcome:** Shares add up to the total.
- **Non-goals:** No tips.
${moreFields}
## Acceptance evidence

${checks}
`;
}

export function samplePacket(checks: string, gaps = 'none', moreFields = ''): string {
  return `# Evidence packet: Split a bill

- **Spec:** docs/specs/split.md
${moreFields}
## Checks

${checks}

## NOT verified

${gaps}
`;
}
