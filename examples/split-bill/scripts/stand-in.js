// Stands in for a model, so that `tackroom transfer` runs with no account. It objects to rounding only when
// its prompt holds the rule. That shows how a round works, and says nothing about any real model.
import { text } from 'node:stream/consumers';

const prompt = await text(process.stdin);
if (prompt.includes('rounded one by one') && prompt.includes('Math.round'))
  console.log('FINDING: Major: each share is rounded alone, so they miss the total.\nVERDICT: REVISE');
else console.log('VERDICT: PROCEED');
