#!/usr/bin/env node
import { run } from './run';
import { processStreams } from './streams';

// Tests load the bundle, and run it in their own process.
export { run };

if (require.main === module) {
  void run(process.argv.slice(2), processStreams()).then((code) => (process.exitCode = code));
}
