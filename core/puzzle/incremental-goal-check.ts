import { listIn } from '../geometry';
import { cellGoalHolds, goalHolds } from './goals';
import { piecesWithLabel } from './labels';
import { piecesInMatches } from './mechanics/matches';
import { cellsOf } from './occupancy';
import { GONE, type Puzzle } from './puzzle';
import { stateOf, type BoardState } from './state';

/** The part of a goal that concerns one cell or one piece. */
type Condition = (state: BoardState) => boolean;

/** Checks whether a position is solved, looking only at what differs from the start. */
export class IncrementalGoalCheck {
  private readonly byCell = new Map<number, Condition[]>();
  private readonly byPiece = new Map<number, Condition[]>();
  private readonly unmetAtStart: Condition[] = [];
  private readonly matchLength: number = 0;
  private readonly matchedAtStart: readonly number[];

  constructor(private readonly puzzle: Puzzle) {
    const start = stateOf(puzzle, puzzle.start);
    const watch = (index: Map<number, Condition[]>, key: number, holds: Condition): void => {
      listIn(index, key).push(holds);
      if (!holds(start)) this.unmetAtStart.push(holds);
    };
    const fates = { gone: new Set<unknown>(), kept: new Set<unknown>() };
    for (const goal of puzzle.goals) {
      if (goal.form === 'match') this.matchLength = Math.max(this.matchLength, goal.length);
      else if (goal.form === 'anchor') watch(this.byPiece, goal.piece, (it) => goalHolds(it, goal));
      else if (goal.form === 'cells') {
        for (const wanted of goal.cells) {
          watch(this.byCell, wanted.cell, (it) => cellGoalHolds(it, wanted));
        }
      } else if (!fates[goal.form].has(goal.label)) {
        fates[goal.form].add(goal.label);
        for (const piece of piecesWithLabel(puzzle, goal.label)) {
          watch(
            this.byPiece,
            piece,
            (it) => (it.position[piece] === GONE) === (goal.form === 'gone'),
          );
        }
      }
    }
    this.matchedAtStart = this.matchLength > 0 ? this.matchesThrough(start, puzzle.start) : [];
  }

  /** `moved` must list every piece that has left its start cell. */
  goalsHold(state: BoardState, moved: readonly number[]): boolean {
    const { puzzle, byCell, byPiece } = this;
    const allHold = (conditions: readonly Condition[] = []): boolean =>
      conditions.every((holds) => holds(state));
    const holdAround = (piece: number): boolean =>
      allHold(byPiece.get(piece)) &&
      [puzzle.start, state.position].every((position) =>
        cellsOf(puzzle, position, piece).every((cell) => allHold(byCell.get(cell))),
      );
    return allHold(this.unmetAtStart) && moved.every(holdAround) && this.hasMatch(state, moved);
  }

  private hasMatch(state: BoardState, moved: readonly number[]): boolean {
    const { position } = state;
    return (
      this.matchLength === 0 ||
      this.matchedAtStart.some((it) => this.matchesThrough(state, [position[it]]).length > 0) ||
      this.matchesThrough(
        state,
        moved.map((piece) => position[piece]),
      ).length > 0
    );
  }

  private matchesThrough({ occupancy }: BoardState, anchors: Iterable<number>): number[] {
    return piecesInMatches(this.puzzle, occupancy, anchors, this.matchLength);
  }
}
