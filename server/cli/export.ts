import { Option, type Command } from 'commander';
import { exportCsv, lostInCsv } from '../../core/formats/export/csv';
import { exportHtml } from '../../core/formats/export/html';
import { exportJson } from '../../core/formats/export/json';
import { exportSvg } from '../../core/formats/export/svg/svg';
import { readPlayerBundle } from '../player-bundle';
import { CannotRun } from './exit';
import { oneSoundField, soundFields } from './fields';
import { fieldFlag, FILE_HELP, type FieldFlag } from './flags';
import { loadInput, type Input } from './input';
import { complain, stdout } from './output';

type Exporter = (input: Input, field: string | undefined) => Iterable<string>;

const EXPORTERS = {
  svg: (input, field) => exportSvg(input.document, oneSoundField(input, field)),
  html: (input, field) => [exportHtml(oneSoundField(input, field, 'puzzle'), readPlayerBundle())],
  json: (input, field) => exportJson(soundFields(input, field)),
  csv(input, field) {
    const layouts = soundFields(input, field, 'layout');
    if (layouts.length === 0)
      throw new CannotRun(`${input.path} has no layout, and CSV holds no puzzles.`);
    const lost = lostInCsv(field === undefined ? input.document.fields : layouts);
    if (lost) complain(`${input.path}: ${lost}`);
    return exportCsv(layouts);
  },
} satisfies Record<string, Exporter>;

interface ExportFlags extends FieldFlag {
  readonly to: keyof typeof EXPORTERS;
}

export function addExport(program: Command): void {
  program
    .command('export')
    .description('print a picture, a playable page or the data')
    .argument('<file>', FILE_HELP)
    .addOption(
      new Option('--to <format>', 'what to print')
        .choices(Object.keys(EXPORTERS))
        .makeOptionMandatory(),
    )
    .addOption(fieldFlag())
    .action(printExport);
}

async function printExport(file: string, { to, field }: ExportFlags): Promise<void> {
  for (const text of EXPORTERS[to](await loadInput(file), field)) stdout.write(text);
}
