import { listIn } from '../geometry';
import { memoize } from '../memoize';
import { showName, writeName } from '../scene';
import type { Label } from '../syntax';
import { largePieces } from './mechanics/pieces';
import type { Piece, Puzzle, Rule } from './puzzle';

/** Under a rule whose pieces are all one cell, a name is a colour code that many pieces can share. */
export function namesAreCodes(rule: Rule): boolean {
  return !largePieces.rules.includes(rule);
}

export function isCode(rule: Rule, label: Label): boolean {
  return typeof label === 'number' || namesAreCodes(rule);
}

/** A piece's colour code, if it has one. */
export function codeOf(puzzle: Pick<Puzzle, 'rule' | 'pieces'>, piece: number): Label | undefined {
  const { label } = puzzle.pieces[piece];
  return label !== undefined && isCode(puzzle.rule, label) ? label : undefined;
}

/** Returns the pieces with a name or code, including gone ones. Undefined means `*`: all pieces. */
export function piecesWithLabel(
  { pieces }: Pick<Puzzle, 'pieces'>,
  label: Label | undefined,
): readonly number[] {
  return piecesByLabel(pieces).get(label) ?? [];
}

const piecesByLabel = memoize((pieces: readonly Piece[]) => {
  const byLabel = new Map<Label | undefined, number[]>([[undefined, [...pieces.keys()]]]);
  pieces.forEach(({ label }, piece) => {
    if (label !== undefined) listIn(byLabel, label).push(piece);
  });
  return byLabel;
});

export function writeLabel(label: Label): string {
  return typeof label === 'number' ? String(label) : writeName(label);
}

/** Formats a name or code for a message. */
export function showLabel(label: Label): string {
  return typeof label === 'number' ? String(label) : showName(label);
}
