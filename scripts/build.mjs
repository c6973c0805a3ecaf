// Bundles the product into dist/. Arguments pick bundles by name; the default is all of them.
// --release minifies, --watch rebuilds on every change.
import { parseArgs } from 'node:util';
import * as esbuild from 'esbuild';

const forNode = { platform: 'node', target: 'node20', mainFields: ['module', 'main'] };

const bundles = {
  extension: {
    ...forNode,
    entryPoints: { extension: 'client/extension/extension.ts' },
    external: ['vscode'],
  },
  cli: { ...forNode, entryPoints: { cli: 'server/cli/main.ts' } },
  server: { ...forNode, entryPoints: { server: 'server/lsp/main.ts' } },
};

const { positionals, values: flags } = parseArgs({
  allowPositionals: true,
  options: { release: { type: 'boolean' }, watch: { type: 'boolean' } },
});
const names = positionals.length > 0 ? positionals : Object.keys(bundles);

const builds = names.map((name) => ({
  bundle: true,
  outdir: 'dist',
  minify: flags.release,
  sourcemap: flags.watch,
  logLevel: flags.watch ? 'info' : 'warning',
  ...bundles[name],
}));

if (flags.watch) {
  for (const options of builds) await (await esbuild.context(options)).watch();
} else {
  await Promise.all(builds.map((options) => esbuild.build(options)));
}
