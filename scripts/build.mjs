// Bundles the product into dist/. Arguments pick bundles by name; the default is all of them.
import { parseArgs } from 'node:util';
import * as esbuild from 'esbuild';

const forNode = { platform: 'node', target: 'node20', mainFields: ['module', 'main'] };

const bundles = {
  cli: { ...forNode, entryPoints: { cli: 'server/cli/main.ts' } },
  server: { ...forNode, entryPoints: { server: 'server/lsp/main.ts' } },
};

const { positionals } = parseArgs({ allowPositionals: true });
const names = positionals.length > 0 ? positionals : Object.keys(bundles);

await Promise.all(
  names.map((name) =>
    esbuild.build({ bundle: true, outdir: 'dist', logLevel: 'warning', ...bundles[name] }),
  ),
);
