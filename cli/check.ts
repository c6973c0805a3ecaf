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
import { BASELINE_FILE_NAME, diagnosticsOf, fixSafetyOf, ProjectCheck } from '../core/project';
import type { CheckedFile, LoadedFile, Selection } from '../core/project';
import { isRulesFile } from '../core/rules';
import { Arguments } from './arguments';
import { Baselines } from './baselines';
import { CannotRun, EXIT, raiseExitCode } from './exit';
import { pickField } from './fields';
import { Fixer, type FixFlags } from './fixing';
import { addInputFlags, fieldFlag, FILE_HELP, formatFlag, parseCount } from './flags';
import type { FieldFlag, InputFlags } from './flags';
import { projectOptionsOf, refusalOf, reportSelection, UnusedFlags } from './input';
import { continueAfter, progress, stdout } from './output';
import { githubReport } from './reports/github';
import { jsonReport } from './reports/json';
import type { Report } from './reports/report';
import { sarifReport } from './reports/sarif';
import { Tally } from './reports/tally';
import { textReport } from './reports/text';
import { limitFlag, solveForDiagnostics, type LimitFlag } from './searching';

const REPORTS = { text: textReport, json: jsonReport, sarif: sarifReport, github: githubReport };

interface CheckFlags extends FixFlags, FieldFlag, InputFlags, LimitFlag {
  readonly format: keyof typeof REPORTS;
  readonly maxWarnings: number;
  readonly ignore?: readonly Code[];
  readonly updateBaseline?: boolean;
}

export function addCheck(program: Command): void {
  const command = program
    .command('check')
    .description('report errors and overlaps, run tests and solve puzzles')
    .argument('<files...>', `${FILE_HELP}; also a folder or a glob`)
    .addOption(formatFlag(Object.keys(REPORTS)))
    .option('--max-warnings <n>', 'fail on more warnings than this', parseCount, 0)
    .addOption(
      new Option('--ignore <code>', 'leave out a code; may be repeated').argParser(addCode),
    )
    .addOption(limitFlag())
    .addOption(fieldFlag())
    .optionsGroup('Fixes and the baseline:')
    .addOption(
      new Option('--fix', 'apply the safe fixes, and report what is left').conflicts('field'),
    )
    .option('--unsafe-fixes', 'with --fix or --diff, apply the unsafe fixes too')
    .addOption(
      new Option('--diff', 'print the fixes as a diff, and write nothing').conflicts([
        'field',
        'format',
        'updateBaseline',
      ]),
    )
    .addOption(
      new Option(
        '--update-baseline',
        `accept today's warnings, in ${BASELINE_FILE_NAME}`,
      ).conflicts(['field', 'baseline']),
    )
    .option('--no-baseline', 'show the warnings that the baseline accepts');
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
  if (flags.unsafeFixes && !flags.fix && !flags.diff) {
    throw new CannotRun('--unsafe-fixes needs --fix or --diff.');
  }
  const args = new Arguments(projectOptionsOf(flags));
  const roots = await args.resolveAll(written);
  const writes = flags.updateBaseline ? '--update-baseline' : flags.fix && !flags.diff && '--fix';
  if (writes && args.project.files.buffers.size > 0) {
    throw new CannotRun(`${writes} needs files, and cannot be used with a pipe.`);
  }
  if (flags.diff) await new Fixer(args, flags).printDiff(roots);
  else await new CheckRun(args, flags).run(roots);
}

class CheckRun {
  private readonly report: Report;
  private readonly unusedFlags: UnusedFlags;
  private readonly tally = new Tally();

  constructor(
    private readonly args: Arguments,
    private readonly flags: CheckFlags,
  ) {
    this.report = REPORTS[flags.format]();
    this.unusedFlags = new UnusedFlags(flags);
  }

  async run(roots: readonly string[]): Promise<void> {
    const { args, flags, tally } = this;
    const fixer = flags.fix ? new Fixer(args, flags, tally.fixed) : undefined;
    const baselines = await Baselines.start(args, flags, tally.baseline);
    const { selection, results } = await new ProjectCheck(args.project, roots, {
      fix: fixer && ((file) => fixer.fix(file)),
      solve: (file) => this.solve(file),
    }).run();
    reportSelection(args, selection);
    tally.addSelection(selection);

    for await (const file of results) {
      try {
        const isRecorded = baselines.record(file);
        this.print(file, selection, isRecorded);
        baselines.countStale(file);
      } catch (error) {
        continueAfter(error);
        tally.failedFiles++;
      }
    }
    try {
      // A file that could not be read may be the one that a flag is for.
      if (tally.files > 0 && tally.failedFiles === 0)
        this.unusedFlags.refuse(args.describe(selection));
      await baselines.finish(selection);
    } catch (error) {
      continueAfter(error);
    }
    if (tally.fails(flags.maxWarnings)) raiseExitCode(EXIT.foundSomething);
    this.report.end(tally);
  }

  /** `isRecorded` says that a baseline is being given all of the file's warnings. */
  private print(file: CheckedFile, selection: Selection, isRecorded: boolean): void {
    const { flags, tally, report } = this;
    const { document, failure, accepted } = file;
    const path = this.args.nameOf(file.path);
    if (failure && failure.error?.kind !== 'too-large') throw refusalOf(path, failure);
    if (file.isOutside && file.extraDiagnostics.length === 0) return;
    const field = this.fieldOf(file);
    if (document && !file.isOutside) this.unusedFlags.add(document);
    tally.addFile(file.isOutside ? undefined : document, field);

    const describeProgress = (): string =>
      `Checking file ${withCommas(tally.files)} of ${withCommas(selection.files.size)}: ${path}`;
    progress.update(describeProgress);
    report.startFile({ path, checked: file });
    for (const found of diagnosticsOf(file, { field, includeAccepted: true })) {
      if (stdout.isClosed && tally.fails(flags.maxWarnings)) return;
      if (found.code === 'solver-limit') tally.undecidedPuzzles++;
      if (flags.ignore?.includes(found.code)) continue;
      if (
        document &&
        (isRecorded ? found.severity === 'warning' : accepted?.has(document, found))
      ) {
        tally.baseline.accepted++;
        continue;
      }
      tally.add(path, found, this.untriedFix(file, found));
      report.add(document?.rects ? found : withLinesOfPartners(found));
      progress.update(describeProgress);
    }
  }

  /** A fix that `--fix` has just tried and taken back is not offered again. */
  private untriedFix(file: CheckedFile, found: Diagnostic): 'safe' | 'unsafe' | undefined {
    const { fix, unsafeFixes } = this.flags;
    const safety = fixSafetyOf(file, found);
    return fix && (unsafeFixes || safety === 'safe') ? undefined : safety;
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
