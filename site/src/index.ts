export { build } from './output/build.ts';
export { dev } from './output/dev.ts';
