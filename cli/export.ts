import path from 'node:path';
import { Option, type Command } from 'commander';
import { exportCsv, exportJson, exportPage, exportSvg } from '../core/formats';
import { levelsOf, lostInCsv } from '../core/formats';
import { CannotRun } from './exit';
import { oneValidField, refuseErrors, validFields } from './fields';
import { addInputFlags, fieldFlag, FILE_HELP, type FieldFlag, type InputFlags } from './flags';
import { loadInput, type Input } from './input';
import { complain } from './output';
import { STANDARD_INPUT } from './paths';
import { deliver, isFileOutput, outputFlag, refuseToReplace, type OutputFlag } from './results';

interface ExportFlags extends FieldFlag, InputFlags, OutputFlag {
  readonly to: 'svg' | 'html' | 'json' | 'csv';
  readonly all?: boolean;
  readonly adjacency?: boolean;
  readonly hints: boolean;
}

type Exporter = (input: Input, flags: ExportFlags) => Iterable<string> | Promise<string[]>;

const EXPORTERS: Record<ExportFlags['to'], Exporter> = {
  svg: (input, { field }) => exportSvg(input.document, oneValidField(input, field)),
  html,
  json: (input, { field }) => exportJson(validFields(input, field)),
  csv,
};

export function addExport(program: Command): void {
  const command = program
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
    .option('--adjacency', "with --to html: show each cell's index and neighbours on a puzzle")
    .option('--no-hints', "with --to html: leave out a puzzle's Hint and Solve")
    .addOption(outputFlag())
    .addOption(fieldFlag());
  addInputFlags(command).action(exportFile);
}

async function exportFile(file: string, flags: ExportFlags): Promise<void> {
  const puzzleFlags = {
    '--all': flags.all,
    '--adjacency': flags.adjacency,
    '--no-hints': !flags.hints,
  };
  const [puzzleFlag] = Object.entries(puzzleFlags).find(([, isGiven]) => isGiven) ?? [];
  if (puzzleFlag && flags.to !== 'html')
    throw new CannotRun(`${puzzleFlag} is only for --to html.`);
  const input = await loadInput(file, flags);
  refuseToReplace(input.path, flags);
  deliver(await EXPORTERS[flags.to](input, flags), flags.output);
}

async function html(
  input: Input,
  { all, field, adjacency = false, hints }: ExportFlags,
): Promise<string[]> {
  const document = input.document.puzzles;
  if (!document) throw new CannotRun(`${input.path} has no puzzle.`);
  const levels = all ? levelsOf(document) : [oneValidField(input, field, 'puzzle')];
  if (all) refuseErrors(input, levels);
  if (levels.length === 0) throw new CannotRun(`${input.path} has no puzzle with a goal.`);
  const title = input.path === STANDARD_INPUT ? '' : path.parse(input.path).name;
  const { readPlayerBundle } = await import('../node/player-bundle');
  return [exportPage({ document, levels, title, adjacency, hints }, readPlayerBundle())];
}

function csv(input: Input, { field, output }: ExportFlags): Iterable<string> {
  const layouts = validFields(input, field, 'layout');
  if (layouts.length === 0)
    throw new CannotRun(`${input.path} has no layout, and CSV holds no puzzles.`);
  const lost = lostInCsv(field === undefined ? input.document.fields : layouts);
  if (lost) complain(`${input.path}: ${lost}`);
  return exportCsv(layouts, { byteOrderMark: isFileOutput(output) });
}
