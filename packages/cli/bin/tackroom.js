#!/usr/bin/env node
// CommonJS, because Node starts it sooner than a module. The compile cache needs Node 22.
require('node:module').enableCompileCache?.();
require('../dist/main.cjs');
