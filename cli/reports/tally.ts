import {
  counted,
  listed,
  withCommas,
  type Code,
  type Diagnostic,
  type Severity,
} from '../../core/diagnostics';
import type { Document, DocumentField } from '../../core/document';
import { ImportedDocument } from '../../core/formats';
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
  private unreadableFolders = 0;
  private unmatchedFiles = 0;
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
    this.unmatchedFiles = unmatchedFiles.length;
  }

  /** `only` is the one field that is checked, if not all are. */
  addFile(document: Document | undefined, only?: DocumentField): void {
    const { contents } = this;
    this.files++;
    const counts = document instanceof ImportedDocument ? document.counts : undefined;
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
      [this.unmatchedFiles, 'map that no rule matches', 'maps that no rule matches'],
      [skipped, 'skipped object'],
      [unchecked, 'unsupported item'],
      [this.undecidedPuzzles, 'undecided puzzle'],
    );
    const first = problems ? `${problems} in ${checked} (${codes.join(', ')}).` : clean;
    return notChecked ? `${first} Not checked: ${notChecked}.` : first;
  }
}

/** Lists the counts that are not 0. */
export function countsOf(...counts: Parameters<typeof counted>[]): string {
  return listed(counts.filter(([count]) => count > 0).map((it) => counted(...it)));
}
