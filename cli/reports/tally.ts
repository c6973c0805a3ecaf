import {
  counted,
  listed,
  withCommas,
  type Code,
  type Diagnostic,
  type Severity,
} from '../../core/diagnostics';
import type { Document, DocumentField } from '../../core/document';
import { isCertainByName } from '../../core/formats';
import type { Selection } from '../../core/project';
import { hasFailed } from '../exit';

/** With fewer errors and warnings, the output is short enough to see where they are. */
const MANY_PROBLEMS = 10;
const MAX_FILES_LISTED = 5;

/** Counts what `rects check` has checked and reported. */
export class Tally {
  files = 0;
  failedFiles = 0;
  undecidedPuzzles = 0;
  readonly fixed = { problems: 0, files: 0 };
  readonly baseline = { accepted: 0, stale: 0 };
  private readonly fixable = { safe: 0, unsafe: 0 };
  private unmatchedLabelFiles = 0;
  private unreadableFolders = 0;
  private unmatchedMaps = 0;
  private readonly contents = {
    images: 0,
    objects: 0,
    rectangles: 0,
    puzzles: 0,
    skipped: 0,
    unchecked: 0,
  };
  private readonly bySeverity: Record<Severity, number> = {
    error: 0,
    warning: 0,
    information: 0,
    hint: 0,
  };
  private readonly problemsByCode = new Map<Code, number>();
  private readonly problemsByFile = new Map<string, number>();

  addSelection({ unreadable, unmatchedFiles }: Selection): void {
    this.unreadableFolders = unreadable.size;
    this.unmatchedMaps = unmatchedFiles.filter(isCertainByName).length;
    this.unmatchedLabelFiles = unmatchedFiles.length - this.unmatchedMaps;
  }

  /** `only` is the one field that is checked, if not all are. */
  addFile(document: Document | undefined, only?: DocumentField): void {
    const { contents } = this;
    this.files++;
    const counts = document?.imported?.counts;
    if (counts) {
      contents.images += only ? Math.min(counts.images, 1) : counts.images;
      if (!only) contents.objects += counts.objects;
      contents.skipped += counts.skipped;
      contents.unchecked += counts.unchecked;
    }
    for (const field of only ? [only] : (document?.fields ?? [])) {
      if (field.kind === 'puzzle') contents.puzzles++;
      else if (!counts) contents.rectangles += field.layout.rects.count;
      else if (only) contents.objects += field.layout.rects.count;
    }
  }

  add(file: string, { severity, code }: Diagnostic, fix?: 'safe' | 'unsafe'): void {
    this.bySeverity[severity]++;
    if (severity !== 'error' && severity !== 'warning') return;
    if (fix) this.fixable[fix]++;
    this.problemsByCode.set(code, (this.problemsByCode.get(code) ?? 0) + 1);
    this.problemsByFile.set(file, (this.problemsByFile.get(file) ?? 0) + 1);
  }

  get warnings(): number {
    return this.bySeverity.warning;
  }

  /** Says what `--fix` has done, and what more it could do. */
  fixLines(): string[] {
    const { problems, files } = this.fixed;
    const { safe, unsafe } = this.fixable;
    const offers = [
      safe > 0 && `--fix would fix ${counted(safe, 'problem')}`,
      unsafe > 0 &&
        `--fix --unsafe-fixes would fix ${safe > 0 ? `${withCommas(unsafe)} more` : counted(unsafe, 'problem')}`,
    ].filter((offer) => offer !== false);
    return [
      ...(problems > 0
        ? [`Fixed ${counted(problems, 'problem')} in ${counted(files, 'file')}.`]
        : []),
      ...(offers.length > 0 ? [`${offers.join(', and ')}.`] : []),
    ];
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

  /** `1 error and 3 warnings in 2 files with 9 objects (3 overlap, 1 syntax). Not checked: …` */
  summary(): string {
    const { error, warning } = this.bySeverity;
    const { images, objects, rectangles, puzzles, skipped, unchecked } = this.contents;
    const contents = countsOf(
      [images, 'image'],
      [objects, 'object'],
      [rectangles, 'rectangle'],
      [puzzles, 'puzzle'],
    );
    const checked = counted(this.files, 'file') + (contents && ` with ${contents}`);
    const problems = countsOf([error, 'error'], [warning, 'warning']);
    const codes = [...this.problemsByCode]
      .sort(([, a], [, b]) => b - a)
      .map(([code, count]) => `${withCommas(count)} ${code}`);
    const clean = hasFailed()
      ? `Incomplete check of ${checked}.`
      : `No errors or warnings in ${checked}.`;
    const notChecked = countsOf(
      [this.failedFiles, 'refused file'],
      [this.unreadableFolders, 'unreadable folder'],
      [this.unmatchedMaps, 'map that no rule matches', 'maps that no rule matches'],
      [
        this.unmatchedLabelFiles,
        'label file that no rule matches',
        'label files that no rule matches',
      ],
      [skipped, 'skipped object'],
      [unchecked, 'unsupported item'],
      [this.undecidedPuzzles, 'undecided puzzle'],
    );
    const first = problems ? `${problems} in ${checked} (${codes.join(', ')}).` : clean;
    const { accepted, stale } = this.baseline;
    const baseline = [
      accepted > 0 && `accepts ${counted(accepted, 'warning')}`,
      stale > 0 &&
        `has ${counted(stale, 'entry whose problem is', 'entries whose problems are')} gone`,
    ].filter((clause) => clause !== false);
    return [
      first,
      baseline.length > 0 && `The baseline ${baseline.join(', and ')}.`,
      notChecked && `Not checked: ${notChecked}.`,
    ]
      .filter(Boolean)
      .join(' ');
  }
}

/** Lists the counts that are not 0. */
function countsOf(...counts: Parameters<typeof counted>[]): string {
  return listed(counts.filter(([count]) => count > 0).map((it) => counted(...it)));
}
