import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';

const bills = readFileSync('evals/bills.jsonl', 'utf8')
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line));
let passed = 0;
for (const { name, total, people, shares } of bills) {
  const { stdout } = spawnSync(process.execPath, ['bin/split.js', total, people], { encoding: 'utf8' });
  if (stdout.trim() === shares) passed++;
  else console.log(`${name}: wanted ${shares}, got ${stdout.trim()}`);
}
console.log(`${passed}/${bills.length} cases pass`);
process.exitCode = passed === bills.length ? 0 : 1;
