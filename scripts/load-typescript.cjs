// Lets `require` load the source and the tests. Each file is compiled once, and kept by its hash.
const { createHash } = require('node:crypto');
const { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } = require('node:fs');
const path = require('node:path');

const CACHE = path.join(__dirname, '../.cache/compiled');
const OPTIONS = {
  format: 'cjs',
  target: 'node20',
  sourcemap: 'inline',
  sourcesContent: false,
  jsx: 'automatic',
  jsxImportSource: 'preact',
  supported: { 'dynamic-import': false },
};

function compiled(file) {
  const source = readFileSync(file, 'utf8');
  const loader = file.endsWith('.tsx') ? 'tsx' : 'ts';
  const options = { ...OPTIONS, loader, sourcefile: path.basename(file) };
  const hash = createHash('sha1').update(JSON.stringify(options)).update(source).digest('hex');
  const kept = path.join(CACHE, hash);
  if (existsSync(kept)) return readFileSync(kept, 'utf8');

  const { code } = require('esbuild').transformSync(source, options);
  // The write is atomic, since tests in other processes may be reading the cache.
  mkdirSync(CACHE, { recursive: true });
  writeFileSync(`${kept}.${process.pid}`, code);
  renameSync(`${kept}.${process.pid}`, kept);
  return code;
}

function load(module, file) {
  module._compile(compiled(file), file);
  // esbuild exports getters, which make a call across modules several times slower.
  module.exports = Object.defineProperty({ ...module.exports }, '__esModule', { value: true });
}

process.setSourceMapsEnabled(true);
for (const extension of ['.ts', '.tsx']) require.extensions[extension] = load;
// As in the bundles, an icon is its markup. This lets the preview's logic be tested without a browser.
require.extensions['.svg'] = (module, file) => (module.exports = readFileSync(file, 'utf8'));
