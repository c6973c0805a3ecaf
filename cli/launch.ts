// Loads the command's bundle. Compiling it would be most of the time that a small check takes, so
// the build keeps V8's compiled code beside it.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import Module from 'node:module';
import path from 'node:path';
import { Script } from 'node:vm';
import type * as Bundle from './run';

const BUNDLE = path.join(__dirname, 'cli-bundle.js');

/** Compiled code suits only the Node that made it. */
const COMPILED = `${BUNDLE}-${process.version}-${process.platform}-${process.arch}.cache`;

export function loadCommand(): typeof Bundle {
  if (existsSync(COMPILED)) return evaluate(compile(readFileSync(COMPILED)));
  // From version 22 on, Node can keep compiled code by itself.
  (Module as { enableCompileCache?: () => void }).enableCompileCache?.();
  return Module.createRequire(__filename)(BUNDLE) as typeof Bundle;
}

/** For the build. V8 compiles a function when it is first called, so these runs choose what is kept. */
export async function saveCompiledCode(runs: readonly string[][]): Promise<void> {
  const script = compile();
  const { run, processStreams } = evaluate(script);
  const nowhere = { columns: undefined, write: () => undefined };
  for (const args of runs)
    await run(args, { ...processStreams(), output: nowhere, errors: nowhere });
  writeFileSync(COMPILED, script.createCachedData());
}

function compile(cachedData?: Buffer): Script {
  const source = `(function (require, module, __filename, __dirname) {${readFileSync(BUNDLE, 'utf8')}\n})`;
  return new Script(source, { filename: BUNDLE, cachedData });
}

function evaluate(script: Script): typeof Bundle {
  const loaded = { exports: {} };
  (script.runInThisContext() as (...args: unknown[]) => void)(require, loaded, BUNDLE, __dirname);
  return loaded.exports as typeof Bundle;
}
