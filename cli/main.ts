#!/usr/bin/env node
import { loadCommand } from './launch';

// The tests run the command in their own process, and the build has it compiled.
export { loadCommand, saveCompiledCode } from './launch';

if (require.main === module) {
  const { run, processStreams } = loadCommand();
  void run(process.argv.slice(2), processStreams()).then((code) => (process.exitCode = code));
}
