import * as esbuild from 'esbuild';
import { globSync } from 'tinyglobby';

/** These pack the product, which builds `dist` again, so nothing may run beside them. */
const PACKED = ['test/packaging/', 'test/editor/'];

/** These take seconds each: they try many inputs, wait for a process, or fill a heap of 1 GB. */
const LONG = ['test/fuzz/', 'test/stress/'];

/** Whatever starts a browser, or runs the built command or its threads, imports one of these. */
const NEED_A_PROGRAM = ['test/support/missing.ts', 'test/support/cli.ts'];

/** The test files, by what they need. Their imports show that, so no list has to be kept. */
export async function testGroups() {
  const files = globSync('test/**/*.test.ts').sort();
  const packed = PACKED.flatMap((folder) => files.filter((file) => file.startsWith(folder)));
  const others = files.filter((file) => !packed.includes(file));
  const importsOf = await importsWithinTests(others);
  const isSlow = (file) => {
    const reached = new Set([file]);
    for (const next of reached) importsOf(next).forEach((it) => reached.add(it));
    return (
      NEED_A_PROGRAM.some((it) => reached.has(it)) || LONG.some((folder) => file.startsWith(folder))
    );
  };
  return {
    quick: others.filter((file) => !isSlow(file)),
    slow: others.filter(isSlow),
    packed,
  };
}

async function importsWithinTests(entryPoints) {
  const { metafile } = await esbuild.build({
    entryPoints,
    bundle: true,
    platform: 'node',
    packages: 'external',
    external: ['./core/*', './cli/*', './server/*', './client/*', './library/*'],
    outdir: '.cache',
    write: false,
    metafile: true,
    logLevel: 'error',
  });
  return (file) => metafile.inputs[file]?.imports.map(({ path }) => path) ?? [];
}
