import { Command, CommanderError } from 'commander';
import { version } from '../package.json';
import { addCheck } from './check';
import { CannotRun, EXIT, raiseExitCode, takeExitCode, type ExitCode } from './exit';
import { addExport } from './export';
import { addFmt } from './fmt';
import { addGenerate } from './generate';
import { addImport } from './import';
import { addLsp } from './lsp';
import { complain, connect, progress, stdout, writeError } from './output';
import { addPairs } from './pairs';
import { addPreview } from './preview/command';
import { printableLines } from './printable';
import { addQuery } from './query';
import { addSolve } from './solve';
import { processStreams, type Streams } from './streams';

const COMMANDS = [
  addCheck,
  addPairs,
  addQuery,
  addSolve,
  addGenerate,
  addFmt,
  addImport,
  addExport,
  addPreview,
  addLsp,
];

export function main(): void {
  void run(process.argv.slice(2), processStreams()).then((code) => (process.exitCode = code));
}

/** Runs the command to its end. */
export async function run(args: readonly string[], streams: Streams): Promise<ExitCode> {
  connect(streams);
  const program = new Command('rects')
    .description('Check layouts, maps, atlases and label sets, and solve sliding puzzles.')
    .version(version)
    .showHelpAfterError('Add --help to see how it is used.')
    .configureOutput({
      writeOut: (text) => stdout.write(text),
      writeErr: (text) => writeError(printableLines(text)),
    })
    .exitOverride();
  for (const add of COMMANDS) add(program);

  await attempt(() => program.parseAsync(args, { from: 'user' }));
  await attempt(() => stdout.flush());
  progress.clear();
  return takeExitCode();
}

async function attempt(step: () => unknown): Promise<void> {
  try {
    await step();
  } catch (error) {
    // Commander has printed the help or its error already.
    if (error instanceof CommanderError && error.exitCode === 0) return;
    raiseExitCode(EXIT.cannotRun);
    if (error instanceof CommanderError) return;
    // What was found so far comes first, and writing that may be what fails.
    await attempt(() => stdout.flush());
    if (error instanceof CannotRun) complain(error.message, error.details);
    else complain(`internal error: ${String(error)}`);
  }
}

if (require.main === module) main();
