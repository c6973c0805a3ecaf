import { InvalidArgumentError, Option, type Command } from 'commander';
import {
  CODES,
  didYouMean,
  nearestSpelling,
  withCommas,
  withLinesOfPartners,
} from '../core/diagnostics';
import type { Code, Diagnostic } from '../core/diagnostics';
import type { DocumentField } from '../core/document';
import { diagnosticsOf, ProjectCheck } from '../core/project';
import type { CheckedFile, LoadedFile, Selection } from '../core/project';
import { isRulesFile } from '../core/rules';
import { Arguments } from './arguments';
import { CannotRun, EXIT, raiseExitCode } from './exit';
import { pickField } from './fields';
import { addInputFlags, fieldFlag, FILE_HELP, formatFlag, parseCount } from './flags';
import type { FieldFlag, InputFlags } from './flags';
import { projectOptionsOf, refusalOf, reportSelection, UnusedFlags } from './input';
import { continueAfter, progress, reading, stdout } from './output';
import { githubReport } from './reports/github';
import { jsonReport } from './reports/json';
import type { Report } from './reports/report';
import { sarifReport } from './reports/sarif';
import { Tally } from './reports/tally';
import { textReport } from './reports/text';
import { limitFlag, solveForDiagnostics, type LimitFlag } from './searching';

const REPORTS = { text: textReport, json: jsonReport, sarif: sarifReport, github: githubReport };

interface CheckFlags extends FieldFlag, InputFlags, LimitFlag {
  readonly format: keyof typeof REPORTS;
  readonly maxWarnings: number;
  readonly ignore?: readonly Code[];
}

export function addCheck(program: Command): void {
  const command = program
    .command('check')
    .description('report errors and overlaps, run tests and solve puzzles')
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

async function check(written: readonly string[], flags: CheckFlags): Promise<void> {
  await new CheckRun(flags).run(written);
}

class CheckRun {
  private readonly args: Arguments;
  private readonly report: Report;
  private readonly unusedFlags: UnusedFlags;
  private readonly tally = new Tally();

  constructor(private readonly flags: CheckFlags) {
    this.args = new Arguments(projectOptionsOf(flags));
    this.report = REPORTS[flags.format]();
    this.unusedFlags = new UnusedFlags(flags);
  }

  async run(written: readonly string[]): Promise<void> {
    const { args, tally } = this;
    const { selection, results } = await new ProjectCheck(
      args.project,
      await args.resolveAll(written),
      {
        onLoad: (path) => reading(args.nameOf(path)),
        solve: (file) => this.solve(file),
      },
    ).run();
    reportSelection(args, selection);
    tally.addSelection(selection);

    for await (const file of results) {
      try {
        this.print(file, selection);
      } catch (error) {
        continueAfter(error);
        tally.failedFiles++;
      }
    }
    try {
      // A file that could not be read may be the one that a flag is for.
      if (tally.files > 0 && tally.failedFiles === 0)
        this.unusedFlags.refuse(describe(args, selection));
    } catch (error) {
      continueAfter(error);
    }
    if (tally.fails(this.flags.maxWarnings)) raiseExitCode(EXIT.foundSomething);
    this.report.end(tally);
  }

  private print(file: CheckedFile, selection: Selection): void {
    const { flags, tally, report } = this;
    const { document, failure } = file;
    const path = this.args.nameOf(file.path);
    if (failure && failure.error?.kind !== 'too-large') throw refusalOf(path, failure);
    if (file.isOutside && file.extraDiagnostics.length === 0) return;
    const field = this.fieldOf(file);
    if (document && !file.isOutside) this.unusedFlags.add(document);
    tally.addFile(file.isOutside ? undefined : document, field);

    const describeProgress = (): string =>
      `Checking file ${withCommas(tally.files)} of ${withCommas(selection.files.size)}: ${path}`;
    progress.update(describeProgress);
    report.startFile({ path, line: (line) => document?.lineText(line) ?? '' });
    for (const found of diagnosticsOf(file, { field })) {
      if (stdout.isClosed && tally.fails(flags.maxWarnings)) return;
      if (found.code === 'solver-limit') tally.undecidedPuzzles++;
      if (flags.ignore?.includes(found.code)) continue;
      tally.add(path, found);
      report.add(document?.rects ? found : withLinesOfPartners(found));
      progress.update(describeProgress);
    }
  }

  private async solve(file: LoadedFile): Promise<Diagnostic[]> {
    let fields = file.document?.fields ?? [];
    try {
      const field = this.fieldOf(file);
      if (field) fields = [field];
    } catch (error) {
      // It is reported in its turn, by `print`.
      if (error instanceof CannotRun) return [];
      throw error;
    }
    return solveForDiagnostics(
      fields.filter((it) => it.kind === 'puzzle'),
      this.flags,
    );
  }

  /** Returns the field that `--field` picks. It throws if the file has no such field. */
  private fieldOf({ path, document }: LoadedFile): DocumentField | undefined {
    const { field } = this.flags;
    if (field === undefined || !document) return undefined;
    if (isRulesFile(path) && document.fields.length === 0) return undefined;
    return pickField({ path: this.args.nameOf(path), document }, field);
  }
}

function describe(args: Arguments, { files }: Selection): string {
  return files.size === 1 ? args.nameOf([...files][0]) : 'these files';
}
