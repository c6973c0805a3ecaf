import type { Range } from 'vscode-languageserver-types';
import type { Place } from '../findings';

/** `firstLine` is that of the field, for a place inside one. */
export function rangeOf({ line, start, end }: Place, firstLine = 0): Range {
  return {
    start: { line: firstLine + line, character: start },
    end: { line: firstLine + line, character: end },
  };
}

export function isEmpty({ start, end }: Range): boolean {
  return start.line === end.line && start.character === end.character;
}
