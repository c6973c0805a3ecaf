import { barrierAt, BOTTOM, linkOf, opposite, RIGHT, runThrough } from '../board';
import { EMPTY } from '../occupancy';
import { GONE, WALL } from '../puzzle';
import type { SlideOf, SlideRule } from './rule';
import type { Simulation } from './simulation';

/** A run rotates by a number of cells: what drops off one end enters at the other. */
export const shift: SlideRule<SlideOf<'shift'>> = {
  subject: 'run',
  takesCells: true,
  counts: ['slides', 'cells'],
  traits: ['reversible', 'keepsPieces', 'stepwise', 'symmetric'],
  gesture: 'drag-run',
  howToPlay: 'Drag a row or column, and it wraps around.',
  slideOf: ({ cell, direction, cells }) => ({ rule: 'shift', cell, direction, cells }),

  make(simulation, { cell, direction, cells }) {
    const { board } = simulation.state.puzzle;
    if (cell === GONE) return simulation.blockedBy({ by: 'gone', cell: 0, side: direction });
    const run = runThrough(board, cell, direction);
    if (run.length < 2) {
      const by = run.length > 0 ? barrierAt(board, cell, direction) : undefined;
      return simulation.blockedBy(by && { by, cell, side: direction });
    }
    // If a full rotation clears nothing, no later one will.
    for (
      let quiet = 0;
      simulation.clearsEachStep && quiet < run.length && simulation.steps < cells;
    ) {
      turn(simulation, run, 1);
      quiet = simulation.clearMatches() ? 0 : quiet + 1;
    }
    if (simulation.steps < cells) turn(simulation, run, cells - simulation.steps);
    return undefined;
  },

  /**
   * Lists each rotation of a run once, in the shorter direction. With `clear=`, a full rotation
   * counts too.
   */
  *legalSlides({ puzzle: { board, clear } }) {
    for (let cell = 0; cell < board.walls.length; cell++) {
      for (const direction of [RIGHT, BOTTOM] as const) {
        const back = opposite(direction);
        if (linkOf(board, cell, back) !== WALL) continue;
        const { length } = runThrough(board, cell, direction);
        for (let cells = 1; 2 * cells <= length; cells++) {
          yield { rule: 'shift', cell, direction, cells };
          if (2 * cells < length) yield { rule: 'shift', cell, direction: back, cells };
        }
        if (clear && length > 1) yield { rule: 'shift', cell, direction, cells: length };
      }
    }
  },
};

function turn(simulation: Simulation, run: readonly number[], cells: number): void {
  const { occupancy } = simulation.state;
  const arrivals = run
    .map((from, i) => ({ piece: occupancy[from], anchor: run[(i + cells) % run.length] }))
    .filter(({ piece }) => piece !== EMPTY);
  simulation.carry(arrivals, () => cells);
  simulation.steps += cells;
}
