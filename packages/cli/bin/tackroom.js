#!/usr/bin/env node
// CommonJS, because Node starts it sooner than a module.
require('../dist/load.cjs').load(require('node:path').join(__dirname, '../dist/main.cjs'));
