#!/usr/bin/env node
import { Command, CommanderError } from 'commander';
import { version } from '../../package.json';
import { CannotRun, EXIT } from './exit';
import { addCheck } from './check';
import { addExport } from './export';
import { addFmt } from './fmt';
import { addImport } from './import';
import { addLsp } from './lsp';
import { complain, stdout } from './output';
import { addPairs } from './pairs';
import { addQuery } from './query';
import { addSolve } from './solve';

const program = new Command('rects')
  .description('Find overlapping rectangles, and solve sliding puzzles.')
  .version(version)
  .showHelpAfterError('Add --help to see how it is used.')
  .configureOutput({ writeOut: (text) => stdout.write(text) })
  .exitOverride();

for (const add of [addCheck, addPairs, addQuery, addSolve, addFmt, addImport, addExport, addLsp])
  add(program);

void program
  .parseAsync()
  .catch((error: unknown) => {
    if (error instanceof CommanderError) {
      // Commander has printed the help or its complaint already.
      process.exitCode = error.exitCode === 0 ? EXIT.ok : EXIT.cannotRun;
      return;
    }
    complain(error instanceof CannotRun ? error.message : `internal error: ${String(error)}`);
    process.exitCode = EXIT.cannotRun;
  })
  .finally(() => stdout.flush());
