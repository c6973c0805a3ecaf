import type { Command } from 'commander';
import { CannotRun } from './exit';
import { addFormatFlags, type FormatFlags } from './flags';
import { expandToOne } from './globs';
import { importFile, refusalOf, tell } from './input';
import { isRectsFile } from './paths';
import { deliver, outputFlag, refuseToReplace, type OutputFlag } from './results';

export function addImport(program: Command): void {
  const command = program
    .command('import')
    .description('print a map, an atlas, a label set or a collection of puzzles as .rects')
    .argument('<file>', "another tool's file, or - for standard input")
    .addOption(outputFlag());
  addFormatFlags(command).action(printImported);
}

async function printImported(argument: string, flags: FormatFlags & OutputFlag): Promise<void> {
  const file = await expandToOne(argument);
  if (!flags.from && isRectsFile(file)) throw new CannotRun(`${file} is a .rects file already.`);
  refuseToReplace(file, flags);
  const document = await importFile(file, flags);
  const printed = document.toRects();
  if (printed.outcome === 'refused') throw refusalOf(file, printed);
  tell(file, document.notes);
  deliver([printed.text], flags.output);
}
