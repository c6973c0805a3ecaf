import type { Label } from '../syntax';
import type { Piece, Puzzle, Rule } from './puzzle';
import { remembered } from './remembered';

/** Whether a label is a colour code. In a `shift` field a name works as one. */
export function isCode(rule: Rule, label: Label): boolean {
  return typeof label === 'number' || rule === 'shift';
}

/** A piece's colour code, if it has one. */
export function codeOf(puzzle: Pick<Puzzle, 'rule' | 'pieces'>, piece: number): Label | undefined {
  const { label } = puzzle.pieces[piece];
  return label !== undefined && isCode(puzzle.rule, label) ? label : undefined;
}

/** The pieces with a name or code, gone or not. Undefined stands for `*`, which is all of them. */
export function piecesCalled(
  { pieces }: Pick<Puzzle, 'pieces'>,
  label: Label | undefined,
): readonly number[] {
  return piecesByLabel(pieces).get(label) ?? [];
}

const piecesByLabel = remembered((pieces: readonly Piece[]) => {
  const byLabel = new Map<Label | undefined, number[]>([[undefined, [...pieces.keys()]]]);
  pieces.forEach(({ label }, piece) => {
    if (label === undefined) return;
    const others = byLabel.get(label);
    if (others) others.push(piece);
    else byLabel.set(label, [piece]);
  });
  return byLabel;
});
