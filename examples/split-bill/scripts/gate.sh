#!/bin/sh
exec node --test test/*.test.js
