- id: tackroom
  name: tackroom
  description: Lint the staged harness files and look for weakened tests.
  entry: tackroom hook pre-commit
  language: node
  stages: [pre-commit]
  # It reads the index itself, and a deletion, for which pre-commit lists no file, matters too.
  pass_filenames: false
  always_run: true
  # A commit that could not be checked goes through with a warning, which pre-commit would hide.
  verbose: true
  minimum_pre_commit_version: 3.2.0

- id: tackroom-lint
  name: tackroom lint
  description: Lint the whole harness. This is the one for `pre-commit run --all-files`.
  entry: tackroom lint
  language: node
  pass_filenames: false
  always_run: true
