import type { FileLine, Diagnostic } from '../../core/diagnostics';
import type { Tally } from './tally';

export interface ReportedFile {
  readonly path: string;
  /** The text of a line that a diagnostic points at. */
  line(line: FileLine): string;
}

/** One of the formats of `rects check`. It prints as it goes, so that it needs little memory. */
export interface Report {
  startFile(file: ReportedFile): void;
  /** A diagnostic in the file that was started last. */
  add(found: Diagnostic): void;
  end(tally: Tally): void;
}
