import { InvalidArgumentError, Option, type Command } from 'commander';
import { allFindings } from '../../core/document/findings';
import { TOO_LARGE } from '../../core/document/document';
import { CODES, type Code } from '../../core/findings/codes';
import type { Finding } from '../../core/findings/finding';
import { didYouMean, nearestSpelling } from '../../core/findings/spelling';
import { CannotRun, EXIT, raiseExitCode } from './exit';
import { pickField } from './fields';
import { FileTooLarge, statOf } from './files';
import { filesBelow } from './folders';
import { expand } from './globs';
import { goOnAfter } from './output';
import { isRectsFile } from './paths';
import { addRuleFlags, fieldFlag, FILE_HELP, formatFlag, parseCount, ruleOf } from './flags';
import type { FieldFlag, RuleFlags } from './flags';
import { loadInput, type Input } from './input';
import { githubReport } from './reports/github';
import { jsonReport } from './reports/json';
import type { CheckedFile, Report } from './reports/report';
import { sarifReport } from './reports/sarif';
import { Tally } from './reports/tally';
import { textReport } from './reports/text';
import { limitFlag, solveForFindings, type LimitFlag } from './searching';

const REPORTS = { text: textReport, json: jsonReport, sarif: sarifReport, github: githubReport };

interface CheckFlags extends FieldFlag, LimitFlag, RuleFlags {
  readonly format: keyof typeof REPORTS;
  readonly maxWarnings: number;
  readonly ignore?: readonly Code[];
}

export function addCheck(program: Command): void {
  const command = program
    .command('check')
    .description('report all that the editor would: errors, overlaps, tests and verdicts')
    .argument('<files...>', `${FILE_HELP}; or a folder of .rects files`)
    .addOption(formatFlag(Object.keys(REPORTS)))
    .option('--max-warnings <n>', 'fail on more warnings than this', parseCount, 0)
    .addOption(
      new Option('--ignore <code>', 'leave out a code; may be repeated').argParser(addCode),
    )
    .addOption(limitFlag())
    .addOption(fieldFlag());
  addRuleFlags(command).action(check);
}

function addCode(text: string, earlier: readonly Code[] = []): Code[] {
  const codes = Object.keys(CODES) as Code[];
  const code = codes.find((known) => known === text.toLowerCase());
  if (code) return [...earlier, code];
  const advice = didYouMean(nearestSpelling(text, codes)) || ` The codes are: ${codes.join(', ')}.`;
  throw new InvalidArgumentError(`There is no such code.${advice}`);
}

async function check(paths: readonly string[], flags: CheckFlags): Promise<void> {
  const report: Report = REPORTS[flags.format]();
  const tally = new Tally();
  const checkFile = async (path: string): Promise<void> => {
    const { file, findings } = await findingsIn(path, flags);
    tally.files++;
    report.startFile(file);
    for (const found of findings) {
      if (flags.ignore?.includes(found.code)) continue;
      tally.add(path, found);
      report.add(found);
    }
  };

  for (const argument of paths) {
    for (const file of (await filesAt(argument).catch(goOnAfter)) ?? []) {
      await checkFile(file).catch(goOnAfter);
    }
  }
  if (tally.fails(flags.maxWarnings)) raiseExitCode(EXIT.foundSomething);
  report.end(tally);
}

async function filesAt(argument: string): Promise<string[]> {
  if (!statOf(argument)?.isDirectory()) return expand(argument);
  const files = (await filesBelow(argument)).filter(isRectsFile);
  if (files.length === 0) throw new CannotRun(`there is no .rects file in the folder ${argument}.`);
  return files;
}

async function findingsIn(
  path: string,
  flags: CheckFlags,
): Promise<{ file: CheckedFile; findings: Iterable<Finding> }> {
  try {
    const input = await loadInput(path, ruleOf(flags));
    return { file: input, findings: await findingsOf(input, flags) };
  } catch (error) {
    if (error instanceof FileTooLarge)
      return { file: { path, line: () => '' }, findings: [TOO_LARGE] };
    throw error;
  }
}

async function findingsOf(input: Input, flags: CheckFlags): Promise<Iterable<Finding>> {
  const picked = flags.field === undefined ? undefined : pickField(input, flags.field);
  const verdicts = await solveForFindings(picked ? [picked] : input.document.fields, flags);
  return inFile(input, allFindings(input.document, verdicts, picked));
}

function* inFile(input: Input, findings: Iterable<Finding>): Generator<Finding> {
  for (const found of findings) yield input.inFile(found);
}
