// The library's part of the build: modules for `import` in dist/library, and the same for `require`
// in its folder `commonjs`.
import { cpSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';

const ENTRIES = ['index', 'formats'];
const MODULES = 'dist/library';
const COMMONJS = 'dist/library/commonjs';

/** Its users' bundlers minify it, and their stack traces should be readable. */
const forAnywhere = {
  platform: 'neutral',
  target: 'es2023',
  mainFields: ['module', 'main'],
  minify: false,
  sourcemap: false,
};

/** Writes the manifests and other files beside the bundles, as the build starts. */
const withManifests = {
  name: 'library-manifests',
  setup() {
    rmSync(MODULES, { recursive: true, force: true });
    mkdirSync(COMMONJS, { recursive: true });
    writeFileSync(`${MODULES}/package.json`, '{ "type": "module", "sideEffects": false }\n');
    writeFileSync(`${COMMONJS}/package.json`, '{ "type": "commonjs" }\n');
    for (const folder of [MODULES, COMMONJS]) cpSync('library/api', folder, { recursive: true });
    for (const entry of ENTRIES) {
      writeFileSync(`${COMMONJS}/${entry}.js`, `module.exports = require('./all.js').${entry};\n`);
    }
  },
};

export const libraryBuilds = [
  {
    ...forAnywhere,
    format: 'esm',
    outdir: MODULES,
    // Each job gets files of its own, so that a bundler can leave out those that are not used.
    splitting: true,
    chunkNames: 'chunks/[hash]',
    entryPoints: {
      ...Object.fromEntries(ENTRIES.map((name) => [name, `library/${name}.ts`])),
      'chunks/overlaps': 'library/overlaps.ts',
      'chunks/box-index': 'library/box-index.ts',
      // Otherwise `overlaps` would take in all of core/scene for this table, and the clipper with it.
      'chunks/options': 'core/scene/options.ts',
    },
    plugins: [withManifests],
  },
  {
    ...forAnywhere,
    format: 'cjs',
    outdir: undefined,
    // One bundle, so that both entries share one core.
    outfile: `${COMMONJS}/all.js`,
    stdin: {
      contents: ENTRIES.map((entry) => `export * as ${entry} from './${entry}';`).join('\n'),
      resolveDir: 'library',
    },
  },
];
