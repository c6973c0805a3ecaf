import type { Command } from 'commander';
import { isRectsFile } from '../core/rules';
import { Arguments } from './arguments';
import { CannotRun } from './exit';
import { addFormatFlags, type FormatFlags } from './flags';
import { inputOf, projectOptionsOf, refusalOf } from './input';
import { complain } from './output';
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
  const args = new Arguments(projectOptionsOf(flags));
  const file = await args.resolveOne(argument);
  const name = args.nameOf(file);
  if (isRectsFile(file)) throw new CannotRun(`${name} is a .rects file already.`);
  refuseToReplace(name, flags);
  const input = inputOf(args, await args.project.load(file));
  if (!input.document.imported) {
    throw new CannotRun(`cannot import ${name}: Its format is not known. Name it with --from.`);
  }
  const printed = input.document.imported.toRects();
  if (printed.outcome === 'refused') throw refusalOf(name, printed);
  for (const note of printed.notes) complain(`${input.path}: ${note}`);
  deliver([printed.text], flags.output);
}
