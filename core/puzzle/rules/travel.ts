import { strideOf } from '../board';
import { floorCatching, floorsOf } from '../mechanics';
import { obstacleToLeaving } from '../mechanics/exits';
import { reachOf, type Obstacle } from '../reach';
import type { Trial } from './trial';

/**
 * Moves one piece by up to `most` steps while the others stand still. It ends early if the piece
 * falls, leaves or reaches a stop. Returns the obstacle if anything else blocks it.
 */
export function travel(trial: Trial, piece: number, most: number): Obstacle | undefined {
  const { state, direction } = trial;
  const reach = reachOf(state, piece, direction);
  const free = Math.min(reach.steps, most);
  const caughtAfter = stepsUntilCaught(trial, piece, free);
  if (free > 0) trial.advance([piece], caughtAfter ?? free);
  if (caughtAfter !== undefined || free === most) return undefined;
  if (reach.obstacle.by !== 'edge' || state.puzzle.board.exits.length === 0) {
    return reach.obstacle;
  }
  const obstacle = obstacleToLeaving(state, piece, direction);
  if (obstacle) return obstacle;
  trial.remove(piece, 'leave');
  trial.steps++;
  return undefined;
}

/** Returns the step, within `free` steps, at which a hole or stop catches the piece. */
function stepsUntilCaught(trial: Trial, piece: number, free: number): number | undefined {
  const { puzzle, position } = trial.state;
  const { board, pieces } = puzzle;
  if (floorsOf(board).length === 0) return undefined;
  for (let steps = 1; steps <= free; steps++) {
    const anchor = position[piece] + steps * strideOf(board, trial.direction);
    if (floorCatching(board, pieces[piece], anchor)) return steps;
  }
  return undefined;
}
