import { FoldingRangeKind, type FoldingRange } from 'vscode-languageserver-types';
import type { RectsDocument } from '../../document';
import { lineInFile, type FieldLine, type Positioned } from '../../diagnostics';
import type { Lines } from '../../syntax';
import { lastLineOf, lastLineOfRules, sectionsOf } from './sections';

/** VS Code's own default. */
const MAX_RANGES = 5000;

/** Finding comments takes a look at every line, which a long file cannot afford on each keystroke. */
const LINES_WITH_COMMENT_FOLDS = 5000;

/** Fields come first, so that they are the last to go where there is not room for all. */
export function foldingRangesOf(document: RectsDocument, limit = MAX_RANGES): FoldingRange[] {
  const ranges: FoldingRange[] = [];
  const maxRanges = Math.min(limit, MAX_RANGES);
  // VS Code keeps one range for each first line.
  const starts = new Set<number>();
  for (const range of candidates(document, maxRanges)) {
    if (ranges.length >= maxRanges) break;
    if (range.endLine <= range.startLine || starts.has(range.startLine)) continue;
    starts.add(range.startLine);
    ranges.push(range);
  }
  return ranges.sort((a, b) => a.startLine - b.startLine);
}

function* candidates(document: RectsDocument, maxFields: number): Generator<FoldingRange> {
  const fields = document.fields.slice(0, maxFields);
  for (const field of fields) {
    if (field.parsed.header) yield fold(field, 0, lastLineOf(field.parsed));
  }
  for (const section of document.sections.slice(0, maxFields)) {
    yield fold(section, 0, lastLineOfRules(section));
  }
  for (const field of fields) {
    for (const { place, lastLine } of sectionsOf(field)) {
      yield fold(field, place.line, lastLine);
    }
    for (const { owner, rows } of field.kind === 'puzzle' ? field.check.pictures : []) {
      const [first, last] = [owner ?? rows[0], rows[rows.length - 1]];
      yield fold(field, first.line, last.line);
    }
  }
  yield* commentBlocks(document.source);
}

function fold(part: Positioned, first: FieldLine, last: FieldLine): FoldingRange {
  return { startLine: lineInFile(part, first), endLine: lineInFile(part, last) };
}

function* commentBlocks(text: Lines): Generator<FoldingRange> {
  const end = Math.min(text.lineCount, LINES_WITH_COMMENT_FOLDS);
  let startLine = 0;
  for (let line = 0; line <= end; line++) {
    if (line < end && text.line(line).trimStart().startsWith('//')) continue;
    if (line > startLine) yield { startLine, endLine: line - 1, kind: FoldingRangeKind.Comment };
    startLine = line + 1;
  }
}
