// Turns a press on the board into the gesture that the puzzle's rule uses.
import {
  canSlide,
  cellAt,
  DIRECTIONS,
  EMPTY,
  GONE,
  RULES,
  slideOf,
  soleMover,
  STEPS,
  type BoardState,
  type SlideRule,
} from '../../../../core/puzzle';
import type { Point } from '../../viewport/camera';
import type { Gesture, Pointer } from '../../viewport/content';
import { ahead } from '../animation/pose';
import type { Player } from '../player';
import { mainDirectionOf, SWIPE_PIXELS, travel } from './directions';
import { PieceDrag } from './piece-drag';
import { RunDrag } from './run-drag';

/** A touch that misses a piece by less than this still grabs it. */
const REACH_PIXELS = 22;

/** The piece and cell that a press grabs. A gesture uses whichever its rule needs. */
export interface PressTarget {
  readonly piece: number;
  readonly cell: number;
}

const GESTURES: Readonly<
  Record<SlideRule['gesture'], (player: Player, target: PressTarget, from: Pointer) => Gesture>
> = {
  'drag-piece': (player, { piece }, from) => new PieceDrag(player, piece, from),
  'drag-run': (player, { cell }, from) => new RunDrag(player, cell, from),
  'swipe-piece': swipe,
  'swipe-board': swipe,
};

export function gestureFor(player: Player, target: PressTarget, from: Pointer): Gesture {
  return GESTURES[RULES[player.game.puzzle.rule].gesture](player, target, from);
}

/** If there is no piece to choose, `isAnywhere` accepts a press at any point. */
export function pressTargetAt(
  state: BoardState,
  pointer: Pointer,
  isAnywhere: boolean,
): PressTarget | undefined {
  const { puzzle, occupancy, position } = state;
  const { subject } = RULES[puzzle.rule];
  const mover = soleMover(puzzle);
  if (isAnywhere && mover !== undefined && position[mover] !== GONE)
    return { piece: mover, cell: 0 };
  if (isAnywhere && subject === 'board') return { piece: EMPTY, cell: 0 };

  const targets = pointsNear(pointer).flatMap(({ x, y }): PressTarget[] => {
    const cell = cellAt(puzzle.board, Math.floor(x), Math.floor(y));
    if (cell === undefined) return [];
    const isThere = subject === 'piece' ? occupancy[cell] !== EMPTY : !puzzle.board.walls[cell];
    return isThere ? [{ piece: occupancy[cell], cell }] : [];
  });
  return targets.find(({ piece }) => piece === EMPTY || canSlide(puzzle, piece)) ?? targets.at(0);
}

/** Returns the pointer's position and, for a touch, some points around it, nearest first. */
function pointsNear(pointer: Pointer): Point[] {
  if (pointer.event.pointerType !== 'touch') return [pointer];
  const reach = Math.min(REACH_PIXELS / pointer.scale, 0.45);
  const around = [1 / 3, 2 / 3, 1].flatMap((share) =>
    DIRECTIONS.map((direction) => ahead(pointer, STEPS[direction], share * reach)),
  );
  return [pointer, ...around];
}

/** Slides once, as soon as the pointer has clearly gone one way. */
function swipe(player: Player, target: PressTarget, from: Pointer): Gesture {
  let isDone = false;
  const move = (pointer: Pointer): void => {
    const direction = mainDirectionOf(travel(from, pointer), SWIPE_PIXELS / pointer.scale);
    if (isDone || direction === undefined) return;
    isDone = true;
    player.play(slideOf(player.game.puzzle.rule, { ...target, direction, cells: 1 }));
  };
  return { move, end: move, cancel: () => (isDone = true) };
}
