import { expect, test } from 'vitest';
import { folder } from '../../../test/support/scratch.ts';
import { isSecretFile } from '../src/secrets/files.ts';
import { maskerOfParts, maskSecrets } from '../src/secrets/mask.ts';
import { redact } from '../src/secrets/redact.ts';

// Every value here is made up. «» marks what must be hidden.
test.each([
  'redis://:«hunter2»@cache:6379/0',
  'postgres://app:«p@ss/w0rd»@db/app and amqp://guest:«abc»@mq',
  'https://«a1b2c3d4e5f6a7b8c9d0»@git.example.com/a.git',
  'app:«hunter2»@tcp(db:3306)/app',
  'MYSQL_PWD=«hunter» mysql',
  'export PGPASSWORD="«two» «words»"',
  'set `DB_PASSWORD=«a&b,c»` first',
  'SMTP_PASS=«letmein»',
  'SSHPASS=«hunter» JWT_SECRET=«abcd» DB_PASSWORD=«two.words» pass=«hunter2»',
  'smtp://me@example.com:«hunter»@mail/',
  'curl -H "X-Api-Key: «onlyletters»" x',
  'password: |\n  «hunter»\n',
  'DB_PASSWORD="«cut-sho»',
  'Server=db;Uid=sa;Pwd=«two» «words»;Encrypt=true',
  'Password=«hunter2»;Server=db',
  'AccountName=a;AccountKey=«abc/def+ghi==»;',
  'GET /a?access_token=«sample-value»&b=1',
  'Authorization: Basic «dXNlcjpwYXNz»',
  '> proxy-authorization: bearer «shortone»',
  '{"Authorization":"Token «abcdef»"}',
  'Set-Cookie: sid=«abc123»; Path=/; HttpOnly',
  "'set-cookie': [ 'a=«one»; Path=/', 'b=«two»' ]",
  'Cookie: a=«one»; b=«two»',
  'X-Api-Key: «abcd1234»',
  String.raw`"{\"password\":\"«hunter»\"}"`,
  "{ clientSecret: '«sample-value»' }",
  "'db_password' => '«hunter»'",
  'const apiKey: string = "«abcdefgh»";',
  'db:\r\n  password: «correcthorse»\r\n',
  '+secret_key_base: «abcdefabcdef»',
  'spring.datasource.password = «hunter»',
  '- name: DB_PASSWORD\n  value: «hunter»',
  '+  - name: DB_PASSWORD\n+    value: «hunter»',
  '{"name": "DB_PASSWORD", "value": "«hunter»"}',
  'password:\n  «hunter2»\nuser: me',
  '+  api_key:\r\n+    "«two» «words»"\r\n',
  'run ${DB_PASSWORD:-«hunter2»} ${API_TOKEN:="«abcdef»"} ${db.password:«hunter»}',
  'POSTGRES_PASSWORD: ${PG:-«hunter2»}',
  'postgres://app:${PG:-«hunter2»}@db/app',
  'const pw = process.env.DB_PASSWORD || "«hunter»";',
  "password: env['DB'] ?? '«hunter»',",
  'os.getenv("API_KEY") or "«abcdef»"',
  '- Staging API key: `«abcdef12»`',
  '| Account | Password | Role |\n|---|---|---|\n| admin | `«hunter»` | owner |\n| guest | none | reader |',
  'user,password,note\r\nadmin,«hunter»,first\r\n"a, b","«x,y!z»",second\r\n',
  '<password>«hunter»</password>',
  '//registry.example.com/:_authToken=«abcdef-123»',
  '**Password:** «hunter2»',
  '| DB_PASSWORD | `«hunter2»` |',
  'the password is «hunter2».',
  'deploy --token «abcdef12» --force',
  'mysql -u root -p«hunter2» app',
  'curl -u admin:«hunter» https://example.com',
  'redis-cli -h cache -a «hunter»',
  'machine example.com login me password «hunter2»',
  "CREATE USER a IDENTIFIED BY '«hunter»';",
  `-----BEGIN ${'PRIVATE'} KEY-----«\\n${'Ab1/'.repeat(16)}\\n»-----END`,
])('masks %j', (marked) => {
  const masked = marked.replace(/«(.*?)»/g, (_, secret) => '*'.repeat(secret.length));
  expect(maskSecrets(marked.replace(/[«»]/g, ''))).toBe(masked);
  expect(maskSecrets(masked)).toBe(masked);
});

test.each([
  'https://x-access-token:${TOKEN}@github.com/a/b https://a:$PASSWORD@h https://a:<password>@h',
  'https://oauth2:${{ secrets.TOKEN }}@h redis://:{password}@h https://a:%TOKEN%@h',
  'http://localhost:3000/@vite/client ssh://git@github.com/a',
  'DB_PASSWORD=$DB_PASSWORD API_KEY=<your key> TOKEN="${TOKEN:-}" API_KEY=your-api-key SECRET=... A_TOKEN=$(gh auth token)',
  'Authorization: Bearer $TOKEN, Authorization: Bearer <token>, an Authorization: Bearer header',
  'password: ${{ secrets.PASSWORD }}',
  'Set `API_TOKEN=` and `OTHER`. `GITHUB_TOKEN`: used for releases. The password is required.',
  'const token = await getToken(); login(password=password, token=self.token)',
  'password: string;\ntoken: AccessToken\nsecret = os.environ["SECRET"]\napiKey: process.env.API_KEY,',
  '--- PASS: TestToken1 (0.00s)\n# pass 12\npass: 12\ntest_token.py::test_password PASSED',
  'PWD=/srv/app TOKEN_FILE=token.txt max_tokens=100000 PASSWORD_MIN_LENGTH=12 id-token: write',
  'password:\n  type: string\ntoken:\n  - read\nsecret:\n  name:\n',
  '${TOKEN:?is not set} ${TOKEN:-$OTHER} ${TOKEN:0:4} ${PORT:-3000} the sort key: created1',
  '| Token | Use |\n|---|---|\n| `--blue-500` | Links |\n\nuser, password,\nhost, database,',
  'mysql -u root -p app; use the --password option; docker run -p 80:80',
])('leaves %j', (text) => expect(maskSecrets(text)).toBe(text));

test('values are read from secret files at any depth', () => {
  const { root } = folder({
    'backend/.env':
      '\uFEFFDB_PASSWORD=hunter2\nDATABASE_URL=postgres://a:in-the-url@db/a\nODD=q7Zk2Lm9Xv4Rt8Wb\nPORT=30003000\nSMTP=mailer:made1up\nDOOR=Open4Sesame\nCACHE=redis:6379\nZONE=us-east-1',
    'a/b/c/prod.env': 'MAIL_TOKEN="with space&sign"',
    'config/secrets.yml': 'production:\n  api_key: from-the-yaml',
    'credentials.json': '{"client_secret":"from-the-json","type":"service_account"}',
    'secrets/db': 'the-whole-file\n',
    'node_modules/a/.env': 'A_SECRET=not-the-users',
  });
  const secrets =
    'made1up,Open4Sesame,hunter2,in-the-url,q7Zk2Lm9Xv4Rt8Wb,with%20space%26sign,from-the-yaml,from-the-json,the-whole-file';
  expect(redact(secrets, root)).toBe(secrets.replace(/[^,]+/g, '********'));
  const others = '30003000 redis:6379 us-east-1 service_account not-the-users';
  expect(redact(others, root)).toBe(others);
});

test('a project in a monorepo knows the values of the folders above it', () => {
  const repo = folder({ '.env': 'MAIL_TOKEN=from-the-top', 'apps/web/a': '' }).init();
  expect(redact('from-the-top', repo.path('apps/web'))).toBe('********');
});

test('secret files are told from their templates and from code about secrets', () => {
  const secret = `.env a/.env.production .ENV prod.env .env-staging .envrc .dev.vars .dev.vars.staging credentials.json
    config/secrets.yml config/credentials.yml.enc config/master.key client_secret_1.json serviceAccountKey.json id_rsa
    .streamlit/secrets.toml secrets/db .aws/credentials .git-credentials .npmrc .pgpass a.p12 prod.tfvars terraform.tfstate .env.php wp-config.php`;
  const other = `.env.example .env.local.sample example.env secrets.example.yml src/env.ts src/secrets/mask.ts docs/secrets.md
    id_rsa.pub package.json tokens.json src/credentials.py environment.yml vite-env.d.ts`;
  expect(secret.split(/\s+/).filter((path) => !isSecretFile(path))).toEqual([]);
  expect(other.split(/\s+/).filter(isSecretFile)).toEqual([]);
});

const FILLER = `${'Plain words here. '.repeat(30)}\n\n`;
const KEY_LINE = `${'MIIEvQIBADANBgkqhkiG9w0BAQEFAASC'.repeat(2)}\n`;

test.each([
  ['a value below its label', 'Authorization:\n\n  a1b2c3d4e5f6g7h8\n'],
  ['a long table', `| User | Password |\n|---|---|\n${'| someone | hunter2 |\n'.repeat(60)}`],
  [
    'a key with gaps',
    `-----BEGIN ${'PRIVATE'} KEY-----\n${`${KEY_LINE}\n`.repeat(20)}-----END PRIVATE KEY-----\n`,
  ],
])('each line of %s is masked alone as it is in the whole text', (_, secret) => {
  const text = `${FILLER.repeat(3)}${secret}\n${FILLER.repeat(3)}`;
  const whole = maskSecrets(text);
  expect(whole).not.toBe(text);
  const shared = maskerOfParts(text);
  for (const { 0: line, index: start } of text.matchAll(/.+/g)) {
    const span = { start, end: start + line.length };
    expect([maskerOfParts(text)(span), shared(span)]).toEqual(Array(2).fill(whole.slice(start, span.end)));
  }
});
