import { InvalidArgumentError, Option, type Command } from 'commander';
import { CODES, didYouMean, nearestSpelling, withCommas, type Code } from '../core/diagnostics';
import { Checker, type Checked, type CheckerFlags } from './checker';
import { EXIT, raiseExitCode } from './exit';
import { addInputFlags, fieldFlag, FILE_HELP, formatFlag, parseCount } from './flags';
import { goOnAfter, progress, stdout } from './output';
import { githubReport } from './reports/github';
import { jsonReport } from './reports/json';
import type { Report } from './reports/report';
import { sarifReport } from './reports/sarif';
import { Tally } from './reports/tally';
import { textReport } from './reports/text';
import { RulesFiles } from './rules-files';
import { limitFlag } from './searching';
import { Selection } from './selection';

const REPORTS = { text: textReport, json: jsonReport, sarif: sarifReport, github: githubReport };

interface CheckFlags extends CheckerFlags {
  readonly format: keyof typeof REPORTS;
  readonly maxWarnings: number;
  readonly ignore?: readonly Code[];
}

export function addCheck(program: Command): void {
  const command = program
    .command('check')
    .description('report all that the editor would: errors, overlaps, tests and verdicts')
    .argument('<files...>', `${FILE_HELP}; or a folder, or a glob`)
    .addOption(formatFlag(Object.keys(REPORTS)))
    .option('--max-warnings <n>', 'fail on more warnings than this', parseCount, 0)
    .addOption(
      new Option('--ignore <code>', 'leave out a code; may be repeated').argParser(addCode),
    )
    .addOption(limitFlag())
    .addOption(fieldFlag());
  addInputFlags(command).action(check);
}

function addCode(text: string, earlier: readonly Code[] = []): Code[] {
  const codes = Object.keys(CODES) as Code[];
  const code = codes.find((known) => known === text.toLowerCase());
  if (code) return [...earlier, code];
  const advice = didYouMean(nearestSpelling(text, codes)) || ` The codes are: ${codes.join(', ')}.`;
  throw new InvalidArgumentError(`There is no such code.${advice}`);
}

async function check(args: readonly string[], flags: CheckFlags): Promise<void> {
  const selection = new Selection(flags.rules ? new RulesFiles() : undefined);
  for (const argument of args) await selection.add(argument).catch(goOnAfter);

  const report: Report = REPORTS[flags.format]();
  const tally = new Tally();
  const add = ({ file, diagnostics }: Checked): void => {
    tally.files++;
    const describe = (): string =>
      `Checking file ${withCommas(tally.files)} of ${withCommas(selection.size)}: ${file.path}`;
    progress.update(describe);
    report.startFile(file);
    for (const found of diagnostics) {
      if (stdout.isClosed && tally.fails(flags.maxWarnings)) return;
      if (flags.ignore?.includes(found.code)) continue;
      tally.add(file.path, found);
      report.add(found);
      progress.update(describe);
    }
  };

  await new Checker(selection, flags).checkAll(add);
  if (tally.fails(flags.maxWarnings)) raiseExitCode(EXIT.foundSomething);
  report.end(tally);
}
