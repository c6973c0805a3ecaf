import type { TextEdit } from 'vscode-languageserver-types';
import { rangeOf, type FileLine, type Place } from '../diagnostics';
import type { Source } from '../syntax';

export function replace(place: Place, newText: string): TextEdit {
  return { range: rangeOf(place), newText };
}

export function insertAt(line: FileLine, character: number, newText: string): TextEdit {
  return replace({ line, start: character, end: character }, newText);
}

/** Inserts a line that gets this number, even after a last line that has no line end. */
export function insertLine(source: Source, line: FileLine, text: string): TextEdit {
  if (line > 0) return insertAt(line - 1, source.line(line - 1).length, source.lineEnd + text);
  return insertAt(0, Number(source.line(0).startsWith('\uFEFF')), text + source.lineEnd);
}
