import { type Span, withCommas } from '../../diagnostics';
import { ImportError } from './import-error';

export const MEGABYTE = 1_000_000;

/** For a file that is read a piece at a time. A JavaScript string cannot be much longer. */
export const MAX_IMPORT_BYTES = 500 * MEGABYTE;
export const MAX_TABLE_BYTES = 200 * MEGABYTE;
/** For a file that is read as a whole tree. */
export const MAX_TREE_BYTES = 50 * MEGABYTE;
/** For all the tilesets, templates or levels that one file needs. */
export const MAX_DEPENDENCY_BYTES = 100 * MEGABYTE;

/** Indented JSON has a line for each number. */
export const MAX_IMPORT_LINES = 50_000_000;
const MAX_OBJECTS = 2_000_000;
const MAX_NESTING = 500;

export function tooLarge(bytes: number): string {
  return `The file exceeds the limit of ${bytes / MEGABYTE} MB for its format.`;
}

/** Bounds the stack and the memory that an XML or JSON tree takes. */
export function checkTreeLimits(nesting: number, elements: number, span: Span): void {
  if (nesting > MAX_NESTING) {
    throw new ImportError(
      `The file is nested deeper than the limit of ${MAX_NESTING} levels.`,
      span,
    );
  }
  checkCount(elements, 'elements', span);
}

export function checkCount(count: number, things: string, span: Span): void {
  if (count <= MAX_OBJECTS) return;
  throw new ImportError(
    `The file exceeds the limit of ${withCommas(MAX_OBJECTS)} ${things}.`,
    span,
  );
}
