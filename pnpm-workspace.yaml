packages:
  - packages/*
  - site

# ./pnpmw installs before it runs anything.
verifyDepsBeforeRun: false
# No dependency here needs its install script.
strictDepBuilds: false
