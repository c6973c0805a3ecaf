import { Option, type Command } from 'commander';
import {
  formatByExtension,
  IMPORT_FORMATS,
  type ImportFormat,
} from '../../core/formats/importable';
import { listed } from '../../core/findings/prose';
import { CannotRun } from './exit';
import { isRectsFile } from './files';
import { loadImported } from './imported';
import { stdout } from './output';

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
    .action(printImported);
}

async function printImported(file: string, { from }: { from?: ImportFormat }): Promise<void> {
  if (!from && isRectsFile(file)) throw new CannotRun(`${file} is a .rects file already.`);
  if (!from && !formatByExtension(file)) {
    throw new CannotRun(
      `cannot tell the format of ${file} by its extension. Add --from ${listed(IMPORT_FORMATS, 'or')}.`,
    );
  }
  stdout.write((await loadImported(file, from)).text);
}
