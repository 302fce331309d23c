const PASSWORD =
  /(?:passw(?:or)?d|passphrase|passcode|_pwd|._pass|._pw|(?:ssh|db|pg|smtp|admin|root|user|key|store)pass)_/;
const OTHER_SECRET =
  /(?:token|secret|credentials?|_auth(?=_$)|_pat|_dsn|_webhook(?:_url)?|._salt|sessid|jsessionid|(?:api|access|account|private|secret|signing|encryption|master|license|subscription|auth|app|client|deploy|ssh)_?key)_/;
/** `TOKEN_FILE` says something about a secret, and is none. */
const ABOUT_A_SECRET =
  /_(?:file|path|dir|sock|name|user(?:name)?|host|domain|type|mode|method|provider|enabled|required|length|count|limit|size|ttl|timeout|expir\w+|seconds|minutes|days|header|prefix|endpoint|issuer|audience|algorithm|regex|pattern|(?:key|token|secret)_id|(?:auth|token)_ur[li])_$|_(?:public|publishable|anon|site|sort|cache|primary|foreign|partition)_key_|^_(?:is|has|use|max|min|num|old(?=pwd))_/;
const ENDS_IN_PASSWORD = new RegExp(`${PASSWORD.source}$`);
const ENDS_IN_OTHER_SECRET = new RegExp(`${OTHER_SECRET.source}$`);
const VARIANT =
  /(?:_(?:base|value|data|b64|base64|prod|production|staging|dev|live|test|old|new|confirmation))+_$/;

/** What a variable, key or flag holds, to judge by its name. A password may be short and a plain word. */
export function secretKindOf(name: string): 'password' | 'token' | undefined {
  const snake = name.replace(/(?<=[a-z\d])(?=[A-Z])/g, '_').toLowerCase();
  const words = `_${snake
    .split(/[^a-z]+/)
    .filter(Boolean)
    .join('_')}_`;
  if (ABOUT_A_SECRET.test(words)) return undefined;
  // `TOKEN_FOR_CI` holds a token, while `tokenParser` and `password_label` are code.
  const isVariable = name === name.toUpperCase();
  const stem = words.replace(VARIANT, '_');
  if ((isVariable ? PASSWORD : ENDS_IN_PASSWORD).test(stem)) return 'password';
  const isToken = isVariable
    ? OTHER_SECRET.test(stem) || /._key_/.test(stem)
    : ENDS_IN_OTHER_SECRET.test(stem);
  return isToken ? 'token' : undefined;
}

const REFERENCE =
  /^(?:\$(?:\{.*|\(.*|env:\w+|[A-Z_][A-Z\d_]*|[a-z_]+|\d)|%\w+%|%\(\w+\)s|%[sv]|[#%]?\{[{\w\s.$-].*\}|\{\{.*|\{\}|<.*|\[[\w -]*\]|op:\/\/.*)$/;
const BLANK =
  /^(?:[*•.…_-]*|(?:[a-z]+[_-])*(?:x{3,}|\.\.\.|…)|(?:[a-z]+[_-])*your[_ -][a-z_ -]+|[a-z_-]+[_-]here|change[_-]?me|redacted|placeholder)$/i;
const KEYWORD =
  /^(?:true|false|yes|no|on|off|null|nil|none|undefined|string|str|text|bytes|number|int|bool(?:ean)?|any|unknown|required|optional|missing|empty|unset|invalid|inherit|include|omit|same-origin|read|write|ok|pass(?:ed)?|fail(?:ed)?|skipped)$/i;

/** Whether a value only stands where a secret would: `${TOKEN}`, `<password>`, `xxxx`, `null`. */
export function isPlaceholder(value: string): boolean {
  return REFERENCE.test(value) || BLANK.test(value) || KEYWORD.test(value);
}
