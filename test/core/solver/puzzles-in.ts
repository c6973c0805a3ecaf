import assert from 'node:assert/strict';
import { RectsDocument } from '../../../core/document';
import { puzzleToSolve } from '../../../core/puzzle/check';

/** The puzzles of a file that has no error, with what it claims of each. */
export function puzzlesIn(text: string) {
  const lines = text.split('\n');
  return RectsDocument.parse(text).fields.map((field) => {
    assert.ok(field.kind === 'puzzle');
    const { parsed, check, firstLine } = field;
    const puzzle = puzzleToSolve(check);
    assert.ok(puzzle, JSON.stringify([...parsed.errors, ...check.diagnostics]));
    const positions = /positions: (\d+)/.exec(lines[firstLine - 1] ?? '')?.[1];
    return { name: parsed.name, puzzle, par: check.par?.moves, positions: positions && +positions };
  });
}

export const puzzleIn = (text: string) => puzzlesIn(text)[0].puzzle;
