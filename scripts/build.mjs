// Bundles the product into dist/. Arguments pick bundles by name; the default is all of them.
// --release minifies and writes the third-party notices; --watch rebuilds on every change.
import { writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import * as esbuild from 'esbuild';
import { thirdPartyNotices } from './notices.mjs';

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
  metafile: flags.release,
  sourcemap: flags.watch,
  logLevel: flags.watch ? 'info' : 'warning',
  ...bundles[name],
}));

if (flags.watch) {
  for (const options of builds) await (await esbuild.context(options)).watch();
} else {
  const results = await Promise.all(builds.map((options) => esbuild.build(options)));
  if (flags.release) {
    const notices = thirdPartyNotices(results.map(({ metafile }) => metafile));
    writeFileSync('dist/ThirdPartyNotices.txt', `${notices}\n`);
  }
}
