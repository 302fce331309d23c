// Tests see neither the developer's git settings nor the repository of a hook that started them.
for (const name of Object.keys(process.env))
  if (/^(?:GIT|GITHUB)_|^(?:FORCE_COLOR|NODE_PATH|CLAUDE_CONFIG_DIR|CODEX_HOME|GEMINI_CLI_HOME)$/.test(name))
    delete process.env[name];
Object.assign(process.env, {
  GIT_CONFIG_GLOBAL: '/dev/null',
  GIT_CONFIG_NOSYSTEM: '1',
  GIT_AUTHOR_NAME: 'maintainer',
  GIT_AUTHOR_EMAIL: 'maintainer@example.com',
  GIT_COMMITTER_NAME: 'maintainer',
  GIT_COMMITTER_EMAIL: 'maintainer@example.com',
});
