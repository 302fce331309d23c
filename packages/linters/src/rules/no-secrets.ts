import { defineRule } from '../engine/rule.ts';
import { type Secret, secretsIn } from '@tackroom/repo/secrets/shapes';

const MADE_UP =
  /example|sample|dummy|fake|placeholder|redacted|changeme|your[_-]|[_-]here|x{5}|0{8}|123456|abcdef|\.\.\.|eyJzdWIiOiIxMjM0NTY3ODkw/i;
const STANDS_FOR_A_PASSWORD = /^[$%<{[*]|pass|secret|token|pwd|^[A-Z_]+$|^[a-z_-]+$/;
const NOBODYS_HOST =
  /^@(?:localhost|127\.|0\.0\.0\.0|\[::1\]|[\w.-]*\b(?:example|test|invalid|local|host|hostname)\b|[\w-]+(?![\w.-])|[$<{[])/i;

/** A real key is random: few of its characters repeat, and it is not words with dashes between them. */
function looksRandom(value: string): boolean {
  const isRandomPart = (part: string) => part.length >= 12 && !/^[A-Z]?[a-z]+$/.test(part);
  return new Set(value).size >= 10 && value.split(/[-_.\s]/).some(isRandomPart);
}

const SHORTEST_SIGNATURE = 20;
const SAMPLE_PAYLOAD = /"(?:John Doe|1234567890|supabase-demo)"/;

/** A web token opens nothing without its signature, or with the payload of a well-known sample. */
function isSampleToken(value: string): boolean {
  if (!value.startsWith('eyJ')) return false;
  const parts = value.replace(/\.+$/, '').split('.');
  const [first = '', second = ''] = parts.map((part) => Buffer.from(part, 'base64url').toString());
  const isUnsigned =
    first.includes('"alg"') && (parts.length < 3 || parts.at(-1)!.length < SHORTEST_SIGNATURE);
  return isUnsigned || SAMPLE_PAYLOAD.test(first + second);
}

function isLikelyReal(text: string, { start, end, what }: Secret): boolean {
  const value = text.slice(start, end);
  if (MADE_UP.test(value) || isSampleToken(value)) return false;
  if (what !== 'a password in a URL') return looksRandom(value);
  return (
    !STANDS_FOR_A_PASSWORD.test(value) &&
    !/pass|secret/i.test(value) &&
    !NOBODYS_HOST.test(text.slice(end, end + 100))
  );
}

// Often short-lived, public by design or made up, which their shape does not show.
const DOUBTFUL = new Set(['a password in a URL', 'a signed web token', 'a bearer token', 'a secret value']);

/** Maps and Firebase keys are shipped in every page that uses them. */
const isForAWebPage = (text: string, { start, what }: Secret) =>
  what === 'a Google API key' &&
  /public|firebase|maps|vite_/i.test(text.slice(Math.max(0, start - 80), start));

// In two parts, so that no scanner takes this file for a leak.
const SAMPLE_TOKEN = ['ghp', 'r8Kq2LmZ0vTn5WbYc7HdJs3XfPa9UeGi4NoB'].join('_');

export const noSecrets = defineRule({
  name: 'no-secrets',
  summary: 'A credential-shaped string.',
  description: `Whatever is in the harness goes to a model's provider in every session, and to all who clone the repository.
A finding never prints the credential in full, and a baseline never holds it.

Placeholders, well-known examples, web tokens with no signature and passwords for local hosts are left alone. Passwords in URLs, bearer tokens,
signed web tokens, a web page's Google key and a random value that only its name marks as a key are
warnings, and are passed over in a skill's reference pages. This knows the common shapes only: it does not replace a scan of the whole history.`,
  levels: { recommended: 'error', doctrine: 'error' },
  kinds: ['all', 'settings'],
  standalone: true,
  check({ document: { text, kind }, report }) {
    let reportedTo = 0;
    for (const secret of secretsIn(text)) {
      const { start, end, what } = secret;
      if (start < reportedTo || !isLikelyReal(text, secret)) continue;
      reportedTo = end;
      // A skill's pages often copy an API's documentation, with its samples.
      if (kind === 'skill-page' && DOUBTFUL.has(what)) continue;
      report({
        at: { start, end },
        message: `This looks like ${what}, and no credential belongs in a file that agents read.`,
        hint: 'Revoke it, then name an environment variable in its place.',
        mild: DOUBTFUL.has(what) || isForAWebPage(text, secret),
      });
    }
  },
  examples: [
    {
      title: 'A token in instructions (this one is made up)',
      files: { 'AGENTS.md': `Release with the token ${SAMPLE_TOKEN}.\n` },
      findings: [{ text: SAMPLE_TOKEN }],
    },
    {
      title: 'A placeholder and a local database',
      files: {
        'AGENTS.md': `Set \`GH_TOKEN=ghp_${'x'.repeat(36)}\` and use \`postgres://app:devonly1@localhost/app\`.\n`,
      },
      findings: [],
    },
  ],
});
