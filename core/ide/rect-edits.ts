// The smallest text edits that change a layout's rectangles. All keep comments and spacing.
import type { TextEdit } from 'vscode-languageserver-types';
import type { PlacedLayout } from '../document/document';
import { numbersOf, type Box } from '../geometry/box';
import { formatExact, MAX_EXACT } from '../geometry/exact';
import { wordsOf } from '../syntax/words';
import { rangeOf } from './ranges';

/** Whether a line can hold a box, as its numbers are within the language's limit. */
export function isWritable(box: Box): boolean {
  return numbersOf(box).every((number) => Math.abs(number) <= MAX_EXACT);
}

/** Adds a line below `line`, which counts from the field's first, indented like its neighbour. */
export function addBoxLine(
  { field, firstLine }: PlacedLayout,
  line: number,
  keyword: 'rect' | 'probe',
  box: Box,
  lineEnd: string,
): TextEdit {
  const above = field.text.line(line);
  const isUnderHeader = line === 0 && field.header !== undefined;
  const indent = `${/^[ \t]*/.exec(above)?.[0] ?? ''}${isUnderHeader ? '  ' : ''}`;
  return {
    range: rangeOf({ line, start: above.length, end: above.length }, firstLine),
    newText: `${lineEnd}${indent}${keyword} ${numbersOf(box).map(formatExact).join(' ')}`,
  };
}

/** Removes the statements on these lines of a field. A line goes too, unless it has a comment. */
export function removeStatements(
  { field, firstLine }: PlacedLayout,
  lines: readonly number[],
): TextEdit[] {
  return lines.map((line) => {
    const { words, comment } = wordsOf(field.text.line(line));
    // At the end of a file with no last line end, an editor takes this for the end of the text.
    const wholeLine = {
      start: { line: firstLine + line, character: 0 },
      end: { line: firstLine + line + 1, character: 0 },
    };
    const statement = comment && { line, start: words[0].start, end: comment.start };
    return { range: statement ? rangeOf(statement, firstLine) : wholeLine, newText: '' };
  });
}
