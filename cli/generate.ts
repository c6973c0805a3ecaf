import { InvalidArgumentError, type Command } from 'commander';
import { withCommas } from '../core/diagnostics';
import {
  DEFAULT_EFFORT,
  describeGeneration,
  generateLevels,
  MAX_LEVELS,
  parseMoves,
  templateOf,
  type MoveRange,
  type GenerationRequest,
} from '../core/generator';
import { CannotRun, EXIT, raiseExitCode } from './exit';
import { validFields } from './fields';
import { FILE_HELP, parseCount, type FieldFlag } from './flags';
import { loadInput } from './input';
import { complain, progress, stdout } from './output';
import { runTasks } from './threads';

export function addGenerate(program: Command): void {
  program
    .command('generate')
    .description('print new levels, with a puzzle as their template')
    .argument('<file>', FILE_HELP)
    .option('--field <name-or-number>', 'the template (default: the first puzzle with a goal)')
    .requiredOption('--count <n>', 'how many levels', parseLevelCount)
    .requiredOption('--moves <min..max>', 'the range of their fewest moves', parseMoveRange)
    .option('--seed <n>', 'another seed gives other levels', parseCount, 1)
    .option('--walls <max>', 'how many walls a level may add', parseCount, 0)
    .option('--effort <positions>', 'the most positions to search', parseCount, DEFAULT_EFFORT)
    .action(generate);
}

async function generate(file: string, flags: FieldFlag & GenerationRequest): Promise<void> {
  const fields = validFields(await loadInput(file), flags.field, 'puzzle');
  const field = fields.find(({ check }) => check.puzzle?.goals.length) ?? fields.at(0);
  if (!field) throw new CannotRun(`${file} has no puzzle to take as a template.`);
  const template = templateOf(field.name, field.check);
  if (typeof template === 'string') {
    throw new CannotRun(`cannot generate from field ${field.number} of ${file}. ${template}`);
  }
  const { levels, text, shortfall } = await generateLevels(
    template,
    flags,
    (jobs) => runTasks('generate', jobs),
    (news) => progress.update(() => describeGeneration(news)),
  );
  stdout.write(text);
  if (shortfall) complain(shortfall);
  if (levels.length < flags.count) raiseExitCode(EXIT.foundSomething);
}

function parseLevelCount(text: string): number {
  const count = parseCount(text);
  if (count >= 1 && count <= MAX_LEVELS) return count;
  throw new InvalidArgumentError(`Expected 1 to ${withCommas(MAX_LEVELS)}.`);
}

function parseMoveRange(text: string): MoveRange {
  const range = parseMoves(text);
  if (range) return range;
  throw new InvalidArgumentError(
    'Expected a range such as 5..35, from 1 up, with the least first.',
  );
}
