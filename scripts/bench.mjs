// Bundles the benchmark as the product is bundled, so that no loader's work is timed, and runs it.
import { spawnSync } from 'node:child_process';
import * as esbuild from 'esbuild';

await esbuild.build({
  entryPoints: ['test/bench/main.ts', 'test/bench/programs/*.ts'],
  entryNames: '[name]',
  outdir: '.cache/bench',
  bundle: true,
  platform: 'node',
  target: 'node20',
  mainFields: ['module', 'main'],
  external: ['esbuild', 'playwright-core', 'prettier'],
  logLevel: 'warning',
});

const args = ['.cache/bench/main.js', ...process.argv.slice(2)];
// With this variable set, each Node.js process first reads certificates, which would be timed.
const env = { ...process.env, NODE_EXTRA_CA_CERTS: undefined };
process.exitCode = spawnSync(process.execPath, args, { stdio: 'inherit', env }).status ?? 1;
