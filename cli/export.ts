import path from 'node:path';
import { Option, type Command } from 'commander';
import { isRectsField } from '../core/document';
import { exportCsv, exportJson, exportLayoutPage, exportPage, exportSvg } from '../core/formats';
import { levelsOf, lostInCsv, type PageBundle } from '../core/formats';
import { CannotRun } from './exit';
import { oneValidField, pickField, refuseErrors, validFields } from './fields';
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
    .description('print a picture, an interactive page or the data')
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
  const puzzleFlag = puzzleFlagOf(flags);
  if (puzzleFlag && flags.to !== 'html')
    throw new CannotRun(`${puzzleFlag} is only for --to html.`);
  const input = await loadInput(file, flags);
  refuseToReplace(input.path, flags);
  deliver(await EXPORTERS[flags.to](input, flags), flags.output);
}

function puzzleFlagOf({ all, adjacency, hints }: ExportFlags): string | undefined {
  const flags = { '--all': all, '--adjacency': adjacency, '--no-hints': !hints };
  return Object.entries(flags).find(([, isGiven]) => isGiven)?.[0];
}

/** Without `--field`, a file that has both kinds of field exports its puzzle. */
async function html(input: Input, flags: ExportFlags): Promise<string[]> {
  const { fields } = input.document;
  const candidates =
    flags.field === undefined || fields.length === 0 ? fields : [pickField(input, flags.field)];
  const isLayout = candidates.length > 0 && candidates.every(({ kind }) => kind === 'layout');
  const { readPageBundle } = await import('../node/page-bundle');
  const title = input.path === STANDARD_INPUT ? '' : path.parse(input.path).name;
  return isLayout
    ? [layoutPage(input, flags, title, readPageBundle('viewer'))]
    : [puzzlePage(input, flags, title, readPageBundle('player'))];
}

function layoutPage(input: Input, flags: ExportFlags, title: string, bundle: PageBundle): string {
  const puzzleFlag = puzzleFlagOf(flags);
  if (puzzleFlag) throw new CannotRun(`${puzzleFlag} is only for puzzles, and this is a layout.`);
  const { rects } = input.document;
  const field = rects && oneValidField(input, flags.field, 'layout');
  if (!field || !isRectsField(field)) {
    throw new CannotRun(
      `only a layout in a .rects file can become a page. Export ${input.path} with --to svg, or convert it with rects import.`,
    );
  }
  return exportLayoutPage(rects, field, title, bundle);
}

function puzzlePage(
  input: Input,
  { all, field, adjacency = false, hints }: ExportFlags,
  title: string,
  bundle: PageBundle,
): string {
  const document = input.document.puzzles;
  if (!document) throw new CannotRun(`${input.path} has no puzzle.`);
  const levels = all ? levelsOf(document) : [oneValidField(input, field, 'puzzle')];
  if (all) refuseErrors(input, levels);
  if (levels.length === 0) throw new CannotRun(`${input.path} has no puzzle with a goal.`);
  return exportPage({ document, levels, title, adjacency, hints }, bundle);
}

function csv(input: Input, { field, output }: ExportFlags): Iterable<string> {
  const layouts = validFields(input, field, 'layout');
  if (layouts.length === 0)
    throw new CannotRun(`${input.path} has no layout, and CSV holds no puzzles.`);
  const lost = lostInCsv(field === undefined ? input.document.fields : layouts);
  if (lost) complain(`${input.path}: ${lost}`);
  return exportCsv(layouts, { byteOrderMark: isFileOutput(output) });
}
