import type { Span } from '@tackroom/schemas/common';
import { literally, matchesIn } from '../text/patterns.ts';
import { isPlaceholder } from './names.ts';

const WORD = String.raw`["']?([^\s"'\x60]{1,500})`;
const AFTER_HEADER = String.raw`\\?["']?\]?[ \t]?(?::|=>?|,(?= ?["']))\s{0,40}\[?\s{0,40}\\?["']?`;

const TOKEN_PREFIXES =
  `whsec_ sk_test_ rk_test_ dop_v1_ shpat_ shpss_ shpca_ xapp- ya29. gsk_ xai- sbp_ sb_secret_ lin_api_ ntn_ hvs.
  glrt- dckr_pat_ GOCSPX- AGE-SECRET-KEY-`.split(/\s+/);

/**
 * Each pattern's first group is the part to hide. Every match holds one of its `signs`, in some letter case.
 * Few texts do, and looking for those is far quicker than compiling and running the pattern.
 */
const PLACES: readonly (readonly [signs: readonly string[], pattern: RegExp])[] = [
  // A URL's password, which may hold `@` or `/`, and a token in the place of its user
  [
    ['@'],
    /:\/\/(?:[^\s/:@]{0,100}|[\w.+-]{1,64}@[\w.-]{1,100}(?=:[^\s/@]{1,200}@)):(?!\d{1,5}[/?#])([^\s"`]{1,200}?)@(?=[\w.-]{1,255}(?:\.[a-z]{2,20}|:\d{1,5})\/|[^\s@"'`,]{0,500}(?![^\s"'`,]))/dg,
  ],
  [['@'], /:\/\/(?=[\w-]{0,200}\d)([\w-]{16,200})(?::[\w-]{0,20})?@/dg],
  [['@tcp(', '@unix('], /(?<![\w.-])[\w.-]{1,100}:([^\s@]{1,200})@(?:tcp|unix)\(/dg],
  [['}@'], /:\/\/[^\s/@]{0,200}:\$\{\w{1,100}:?[-=]([^\s}]{1,200})\}@/dg],
  // Headers
  [
    ['authorization'],
    new RegExp(
      String.raw`authorization${AFTER_HEADER}(?:basic|bearer|token|bot|apikey|negotiate|ntlm) (?=[\w+/=.~:-]{4})(?!(?:token|header|auth\w*|scheme)s?\b(?![\w+/=-]))([^\s"'\x60\\,]{1,8000})`,
      'dgi',
    ),
  ],
  [
    ['authorization'],
    new RegExp(String.raw`authorization${AFTER_HEADER}(?=[\w+/=.-]{0,200}\d)([\w+/=.:-]{12,8000})`, 'dgi'),
  ],
  [
    ['authorization'],
    new RegExp(
      String.raw`authorization${AFTER_HEADER}(?:digest|oauth|aws4\S{0,20}) (\w{1,30}=.{1,2000})`,
      'dgi',
    ),
  ],
  [['bearer ', 'basic '], /\b(?:Bearer|Basic) (?=[\w.~+/-]{0,200}[\d=])([\w.~+/=-]{16,8000})/dg],
  [
    ['set-cookie'],
    new RegExp(String.raw`set-cookie${AFTER_HEADER}[\w.-]{1,100}="?([^\s;"'\x60\\]{1,8000})`, 'dgi'),
  ],
  [
    ['sig=', 'signature=', 'key=', 'code=', 'jwt='],
    /[?&](?:sig|signature|x-amz-signature|x-goog-signature|key|code|jwt)=(?=[\w%+/.-]{0,200}\d)([\w%+/=.-]{16,4000})/dgi,
  ],
  // Names that are too common to trust, with a value that is no word or count, and a quote that was cut short
  [
    ['pass=', 'password:', 'id='],
    /\b(?:pass=|password:|session_?id=)(?=[\w!#%+-]{0,200}\d)(?=\d{0,200}[a-z])([\w!#%+-]{5,200})(?![\w.(])/dgi,
  ],
  [
    ['password', 'secret', 'token', 'key'],
    /(?:password|secret|token|api_?key)["']? ?[=:] ?["']([^\s"'`]{4,4000})$/dgim,
  ],
  // Programs that take a password after a short flag
  [['mysql', 'mariadb'], new RegExp(String.raw`\b(?:mysql\w{0,10}|mariadb)\b.{0,200}? -p${WORD}`, 'dg')],
  [
    ['sshpass', ' login', 'mongo'],
    new RegExp(
      String.raw`\b(?:sshpass|(?:docker|podman|az) login|mongo(?:sh|dump|restore)?(?= -))\b.{0,200}? -p ?${WORD}`,
      'dg',
    ),
  ],
  [['redis-cli'], new RegExp(String.raw`\bredis-cli\b.{0,200}? (?:-a|--pass) ${WORD}`, 'dg')],
  [['curl'], new RegExp(String.raw`\bcurl\b.{0,500}? (?:-u ?|--user[ =])["']?[^\s:]{0,100}:${WORD}`, 'dg')],
  [
    ['identified by', 'password', 'pass:'],
    /(?:identified by|(?:with|encrypted|login) password|\bpass:) ?'([^'\n]{1,200})'/dgi,
  ],
  // Tokens that `no-secrets` does not report
  [
    TOKEN_PREFIXES.map((prefix) => prefix.toLowerCase()),
    new RegExp(String.raw`(?<![\w-])(?:${TOKEN_PREFIXES.map(literally).join('|')})([\w.-]{20,4000})`, 'dg'),
  ],
  [['discord', 'bot'], /(?:discord(?:app)?\.com\/api\/webhooks\/\d{1,30}\/|\bbot\d{6,12}:)([\w-]{30,200})/dg],
  // A private key in any wrapping: a diff, a quotation, or one line of JSON
  [
    ['private key'],
    /-----BEGIN [A-Z ]{0,20}PRIVATE KEY(?: BLOCK)?-----(?=[^]{0,200}?[A-Za-z0-9+/]{40})((?:(?!-----END)[\w\s+/=:,>\\-]){40,20000})/dg,
  ],
];

/** The headers and lists that hold several cookies. Their names and attributes stay. */
const COOKIES = new RegExp(
  String.raw`(?:cookie${AFTER_HEADER}|--cookie ["']?)([\w.-]{1,100}=(?:[^\n\x60\]]|(?<=,)\n){1,8000})`,
  'dgi',
);
const COOKIE =
  /(?:^|[;,]\s{0,40}\\?["']?)(?!(?:path|domain|expires|max-age|samesite|priority)=)[\w.-]{1,100}=([^\s;,"'\\]+)/dgi;

const SIGNS = ['cookie', ...PLACES.flatMap(([signs]) => signs)];
const ANY_SIGN = new RegExp(SIGNS.map(literally).join('|'));

function groupsOf(text: string, pattern: RegExp, offset = 0): Span[] {
  return matchesIn(text, pattern).map(({ indices }) => {
    const [start, end] = indices?.[1] ?? [0, 0];
    return { start: start + offset, end: end + offset };
  });
}

/** Each value that stands where only a secret does: in a URL, a header, or a program's password flag. */
export function placedSecretsIn(text: string): Span[] {
  const lower = text.toLowerCase();
  if (!ANY_SIGN.test(lower)) return [];
  const holds = (sign: string) => lower.includes(sign);
  const placed = PLACES.filter(([signs]) => signs.some(holds)).flatMap(([, pattern]) =>
    groupsOf(text, pattern),
  );
  const cookies = (holds('cookie') ? groupsOf(text, COOKIES) : []).flatMap(({ start, end }) =>
    groupsOf(text.slice(start, end), COOKIE, start),
  );
  return [...placed, ...cookies].filter(({ start, end }) => !isPlaceholder(text.slice(start, end)));
}
