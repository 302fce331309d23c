// The types of `tackroom/remark` in one file, since the workspace's packages are not installed with it.
import { build } from 'rolldown';
import { dts } from 'rolldown-plugin-dts';

await build({
  platform: 'node',
  input: { remark: 'src/remark/index.ts' },
  plugins: [dts({ dtsOnly: true, tsconfig: '../tsconfig.types.json' })],
  output: { dir: 'types', format: 'esm', cleanDir: true },
});
