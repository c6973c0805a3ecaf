import type { FileLine, Finding } from '../../core/findings';
import type { Tally } from './tally';

export interface CheckedFile {
  readonly path: string;
  /** The text of a line that a finding points at. */
  line(line: FileLine): string;
}

/** One of the formats of `rects check`. It prints as it goes, so that it needs little memory. */
export interface Report {
  startFile(file: CheckedFile): void;
  /** A finding in the file that was started last. */
  add(found: Finding): void;
  end(tally: Tally): void;
}
