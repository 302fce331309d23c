// `tackroom/remark`: the presets, and the API with which a team writes rules of its own.
export { blockAt, outlineOf } from '@tackroom/linters/document/outline';
export { frontMatterOf } from '@tackroom/linters/document/front-matter';
export { evidenceOf } from '@tackroom/linters/records/evidence';
export { specOf } from '@tackroom/linters/records/spec';
export { type LintPlugin, toPlugin } from '@tackroom/linters/remark/plugin';
export { configured as default, doctrine, plugins, recommended } from '@tackroom/linters/remark/presets';
export { type Context, defineRule, type Problem, type Rule } from '@tackroom/linters/rule';
export type { Document } from '@tackroom/linters/document/document';
export type { Evidence } from '@tackroom/schemas/evidence';
export type { Check, Spec } from '@tackroom/schemas/spec';
