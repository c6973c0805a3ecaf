import type { Range } from 'vscode-languageserver-types';
import type { Place } from '../diagnostics';

/** The place must count its line from the start of the file. */
export function rangeOf({ line, start, end }: Place): Range {
  return {
    start: { line, character: start },
    end: { line, character: end },
  };
}

export function isEmpty({ start, end }: Range): boolean {
  return start.line === end.line && start.character === end.character;
}
