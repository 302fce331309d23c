#!/bin/sh
exec node evals/run.js
