import { Option, type Command } from 'commander';
import {
  formatByExtension,
  IMPORT_FORMATS,
  type ImportFormat,
} from '../../core/formats/importable';
import { listed } from '../../core/findings/prose';
import { CannotRun } from './exit';
import { isRectsFile } from './paths';
import { loadImported } from './imported';
import { deliver, outputFlag, refuseToReplace, type OutputFlag } from './results';

export function addImport(program: Command): void {
  program
    .command('import')
    .description('print a Tiled map, a sprite atlas, a table of boxes or Rush Hour rows as .rects')
    .argument('<file>', 'a .tmx, .tmj, .json, .csv, .tsv or .txt file, or - for standard input')
    .addOption(
      new Option('--from <format>', 'its format, if its extension does not tell').choices(
        IMPORT_FORMATS,
      ),
    )
    .addOption(outputFlag())
    .action(printImported);
}

async function printImported(
  file: string,
  flags: OutputFlag & { from?: ImportFormat },
): Promise<void> {
  const { from } = flags;
  refuseToReplace(file, flags);
  if (!from && isRectsFile(file)) throw new CannotRun(`${file} is a .rects file already.`);
  if (!from && !formatByExtension(file)) {
    throw new CannotRun(
      `cannot tell the format of ${file} by its extension. Add --from ${listed(IMPORT_FORMATS, 'or')}.`,
    );
  }
  await deliver([(await loadImported(file, from)).text], flags.output);
}
