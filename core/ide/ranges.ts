import type { Range } from 'vscode-languageserver-types';
import type { Place } from '../diagnostics';

/** Of a place in the file. */
export function rangeOf({ line, start, end }: Place): Range {
  return {
    start: { line, character: start },
    end: { line, character: end },
  };
}

export function isEmpty({ start, end }: Range): boolean {
  return start.line === end.line && start.character === end.character;
}
