import path from 'node:path';
import { Option, type Command } from 'commander';
import { exportCsv, lostInCsv } from '../../core/formats/export/csv';
import { exportPage, levelsOf } from '../../core/formats/export/html';
import { exportJson } from '../../core/formats/export/json';
import { exportSvg } from '../../core/formats/export/svg/svg';
import { readPlayerBundle } from '../player-bundle';
import { CannotRun } from './exit';
import { oneSoundField, refuseFaults, soundFields } from './fields';
import { fieldFlag, FILE_HELP, type FieldFlag } from './flags';
import { loadInput, type Input } from './input';
import { complain } from './output';
import { STANDARD_INPUT } from './paths';
import { deliver, isFileOutput, outputFlag, refuseToReplace, type OutputFlag } from './results';

interface ExportFlags extends FieldFlag, OutputFlag {
  readonly to: 'svg' | 'html' | 'json' | 'csv';
  readonly all?: boolean;
}

type Exporter = (input: Input, flags: ExportFlags) => Iterable<string>;

const EXPORTERS: Record<ExportFlags['to'], Exporter> = {
  svg: (input, { field }) => exportSvg(input.document, oneSoundField(input, field)),
  html,
  json: (input, { field }) => exportJson(soundFields(input, field)),
  csv,
};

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
    .addOption(
      new Option('--all', 'with --to html: one page with every puzzle that has a goal').conflicts(
        'field',
      ),
    )
    .addOption(outputFlag())
    .addOption(fieldFlag())
    .action(exportFile);
}

async function exportFile(file: string, flags: ExportFlags): Promise<void> {
  if (flags.all && flags.to !== 'html') throw new CannotRun('--all is only for --to html.');
  const input = await loadInput(file);
  refuseToReplace(input.path, flags);
  await deliver(EXPORTERS[flags.to](input, flags), flags.output);
}

function html(input: Input, { all, field }: ExportFlags): string[] {
  const { document } = input;
  const levels = all ? levelsOf(document) : [oneSoundField(input, field, 'puzzle')];
  if (all) refuseFaults(input, levels);
  if (levels.length === 0) throw new CannotRun(`${input.path} has no puzzle with a goal.`);
  const title = input.path === STANDARD_INPUT ? '' : path.parse(input.path).name;
  return [exportPage({ document, levels, title }, readPlayerBundle())];
}

function* csv(input: Input, { field, output }: ExportFlags): Generator<string> {
  const layouts = soundFields(input, field, 'layout');
  if (layouts.length === 0)
    throw new CannotRun(`${input.path} has no layout, and CSV holds no puzzles.`);
  const lost = lostInCsv(field === undefined ? input.document.fields : layouts);
  if (lost) complain(`${input.path}: ${lost}`);
  // Without a byte order mark, Excel does not read a file as UTF-8.
  if (isFileOutput(output)) yield '\ufeff';
  yield* exportCsv(layouts);
}
