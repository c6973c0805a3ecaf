// Bundles the product into dist/. Arguments pick bundles by name; the default is all of them.
// --release minifies and writes the third-party notices; --watch rebuilds on every change.
import { appendFileSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import * as esbuild from 'esbuild';
import { libraryBuilds } from './library-build.mjs';
import { thirdPartyNotices } from './notices.mjs';

const EVERY_BROWSER = ['chrome122', 'firefox121', 'safari17.4'];

const forNode = {
  platform: 'node',
  target: 'node20',
  mainFields: ['module', 'main'],
  inject: ['scripts/import-meta-url.mjs'],
  define: { 'import.meta.url': 'importMetaUrl' },
};

const forBrowser = { platform: 'browser', target: 'chrome122', loader: { '.svg': 'text' } };

/** In VS Code for the Web, extensions run in a worker, in any current browser. */
const forWeb = { platform: 'browser', target: EVERY_BROWSER, outdir: 'dist/web' };

const samples = readdirSync('samples').filter((name) => name.endsWith('.rects'));
const asExtension = (options) => ({
  ...options,
  format: 'cjs',
  external: ['vscode'],
  define: { ...options.define, SAMPLE_FILES: JSON.stringify(samples.sort()) },
});

const sampleTexts = samples.map((name) => [name, readFileSync(`samples/${name}`, 'utf8')]);

/** A static site, which `rects preview` also serves. */
const playground = {
  ...forBrowser,
  target: EVERY_BROWSER,
  outdir: 'dist/playground',
  entryPoints: [
    { in: 'client/playground/index.html', out: 'index' },
    { in: 'client/playground/main.tsx', out: 'playground' },
    { in: 'client/playground/preview.html', out: 'preview' },
    { in: 'client/playground/preview-frame.ts', out: 'preview' },
    { in: 'server/browser/server.ts', out: 'server' },
    { in: 'server/browser/solver-worker.ts', out: 'solver-worker' },
    { in: 'media/icon.png', out: 'icon' },
  ],
  loader: { ...forBrowser.loader, '.html': 'copy', '.png': 'copy' },
  define: { SAMPLES: JSON.stringify(Object.fromEntries(sampleTexts)) },
};

/** Exported pages hold these bundles, and are opened in any browser. */
const forPages = (entryPoints) => ({
  ...forBrowser,
  target: EVERY_BROWSER,
  entryPoints,
  minify: true,
  sourcemap: false,
});

const bundles = {
  playground,
  webview: { ...forBrowser, entryPoints: { webview: 'client/webview/main.tsx' } },
  player: forPages({ player: 'client/webview/page/main.tsx' }),
  viewer: forPages({ viewer: 'client/webview/viewer/main.tsx' }),
  extension: asExtension({
    ...forNode,
    entryPoints: { extension: 'client/extension/node/main.ts' },
  }),
  'web-extension': asExtension({
    ...forWeb,
    entryPoints: { extension: 'client/extension/browser/main.ts' },
  }),
  'web-server': {
    ...forWeb,
    entryPoints: ['server/browser/server.ts', 'server/browser/solver-worker.ts'],
  },
  cli: { ...forNode, entryPoints: { cli: 'cli/main.ts', 'cli-bundle': 'cli/run.ts' } },
  library: libraryBuilds[0],
  'library-commonjs': libraryBuilds[1],
  server: { ...forNode, entryPoints: ['server/node/server.ts'] },
  worker: { ...forNode, entryPoints: ['node/solver-worker.ts'] },
};

const { positionals, values: flags } = parseArgs({
  allowPositionals: true,
  options: { release: { type: 'boolean' }, watch: { type: 'boolean' } },
});
const names = positionals.length > 0 ? positionals : Object.keys(bundles);
const needsWorker = names.includes('cli') || names.includes('server');
if (needsWorker && !names.includes('worker')) names.push('worker');
// Whatever an older build has left would be packed too.
if (flags.release && positionals.length === 0) rmSync('dist', { recursive: true, force: true });

const builds = names.map((name) => ({
  bundle: true,
  outdir: 'dist',
  minify: flags.release,
  metafile: flags.release,
  sourcemap: flags.watch,
  logLevel: 'warning',
  ...bundles[name],
}));

if (flags.watch) {
  // .vscode/tasks.json waits for these two lines. esbuild prints the errors of a failed build.
  console.log('Building');
  const contexts = await Promise.all(builds.map((options) => esbuild.context(options)));
  await Promise.allSettled(contexts.map((context) => context.rebuild()));
  await Promise.all(contexts.map((context) => context.watch()));
  console.log('Watching for changes');
} else {
  // esbuild has printed the errors of a failed build, and its stack adds nothing.
  const build = (options) => esbuild.build(options).catch(() => process.exit(1));
  const results = await Promise.all(builds.map(build));
  if (flags.release) {
    const notices = thirdPartyNotices(results.map(({ metafile }) => metafile));
    writeFileSync('dist/ThirdPartyNotices.txt', `${notices}\n`);
    if (names.includes('playground')) {
      const site = thirdPartyNotices([results[names.indexOf('playground')].metafile]);
      writeFileSync('dist/playground/ThirdPartyNotices.txt', `${site}\n`);
    }
    // An exported page is shared as one file, so its script carries its own notices.
    for (const name of names.filter((it) => ['player', 'viewer'].includes(it))) {
      const own = thirdPartyNotices([results[names.indexOf(name)].metafile]).replaceAll(
        '*/',
        '* /',
      );
      if (own) appendFileSync(`dist/${name}.js`, `/*\n${own}\n*/\n`);
    }
  }
}
