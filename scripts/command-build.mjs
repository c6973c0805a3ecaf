// The command's part of the build: its launcher, its bundle, its threads and its compiled code.
import { execFileSync } from 'node:child_process';
import { readdirSync, rmSync } from 'node:fs';

/** What they call is compiled ahead: the usual small jobs, where the start is most of the wait. */
const TYPICAL_RUNS = [
  ['check', 'samples/floor-plan.rects', 'docs/examples/level.tmx', '--no-rules'],
  ['check', 'docs/examples', '--format', 'json'],
  ['pairs', 'samples/floor-plan.rects'],
  ['fmt', 'samples/floor-plan.rects', '--check'],
];

const withCompiledCode = {
  name: 'compiled-code',
  setup: (build) =>
    build.onEnd(({ errors }) => {
      if (errors.length > 0) return;
      // V8 would take stale code for a bundle of the same length.
      const stale = readdirSync('dist').filter((name) => name.endsWith('.cache'));
      for (const name of stale) rmSync(`dist/${name}`);
      const program = `require('./dist/cli.js').saveCompiledCode(${JSON.stringify(TYPICAL_RUNS)})`;
      execFileSync(process.execPath, ['--eval', program], { stdio: 'inherit' });
    }),
};

/** commander loads this slow module to start subcommands that are programs, and ours are none. */
const withoutChildProcess = {
  name: 'no-child-process',
  setup(build) {
    build.onResolve({ filter: /^node:child_process$/ }, ({ path, importer }) =>
      importer.includes('commander') ? { path, namespace: 'empty' } : undefined,
    );
    build.onLoad({ filter: /./, namespace: 'empty' }, () => ({ contents: '' }));
  },
};

export const commandBuild = {
  entryPoints: {
    cli: 'cli/main.ts',
    'cli-bundle': 'cli/run.ts',
  },
  // A script that `vm` runs has no `import()`.
  supported: { 'dynamic-import': false },
  plugins: [withoutChildProcess, withCompiledCode],
};
