import {
  counted,
  listed,
  withCommas,
  type Code,
  type Diagnostic,
  type Severity,
} from '../../core/diagnostics';

/** With fewer errors and warnings, the output is short enough to see where they are. */
const MANY_PROBLEMS = 10;
const MAX_FILES_LISTED = 5;

/** Counts what `rects check` has reported. */
export class Tally {
  files = 0;
  private readonly bySeverity: Record<Severity, number> = {
    error: 0,
    warning: 0,
    information: 0,
    hint: 0,
  };
  private readonly problemsByCode = new Map<Code, number>();
  private readonly problemsByFile = new Map<string, number>();

  add(file: string, { severity, code }: Diagnostic): void {
    this.bySeverity[severity]++;
    if (severity !== 'error' && severity !== 'warning') return;
    this.problemsByCode.set(code, (this.problemsByCode.get(code) ?? 0) + 1);
    this.problemsByFile.set(file, (this.problemsByFile.get(file) ?? 0) + 1);
  }

  fails(maxWarnings: number): boolean {
    return this.bySeverity.error > 0 || this.bySeverity.warning > maxWarnings;
  }

  /** The files with the most errors and warnings, if there are many of those in several. */
  worstFiles(): [file: string, problems: number][] {
    const { error, warning } = this.bySeverity;
    if (error + warning < MANY_PROBLEMS || this.problemsByFile.size < 2) return [];
    return [...this.problemsByFile].sort(([, a], [, b]) => b - a).slice(0, MAX_FILES_LISTED);
  }

  /** `1 error and 3 warnings in 2 files (3 overlap, 1 syntax).` */
  summary(): string {
    const { error, warning } = this.bySeverity;
    const where = `in ${counted(this.files, 'file')}`;
    if (error + warning === 0) return `No errors or warnings ${where}.`;
    const totals = [
      error > 0 && counted(error, 'error'),
      warning > 0 && counted(warning, 'warning'),
    ];
    const codes = [...this.problemsByCode]
      .sort(([, a], [, b]) => b - a)
      .map(([code, count]) => `${withCommas(count)} ${code}`);
    return `${listed(totals.filter((total) => total !== false))} ${where} (${codes.join(', ')}).`;
  }
}
