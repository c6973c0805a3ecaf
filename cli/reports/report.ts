import type { Diagnostic } from '../../core/diagnostics';
import type { CheckedFile } from '../../core/project';
import type { Tally } from './tally';

export interface ReportedFile {
  /** The path as the user would write it. */
  readonly path: string;
  readonly checked: CheckedFile;
}

/** One of the formats of `rects check`. It prints as it goes, so that it needs little memory. */
export interface Report {
  startFile(file: ReportedFile): void;
  /** A diagnostic in the file that was started last. */
  add(found: Diagnostic): void;
  end(tally: Tally): void;
}
