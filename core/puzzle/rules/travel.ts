import { strideOf } from '../board';
import { floorCatching, floorsOf } from '../mechanics';
import { obstacleToLeaving } from '../mechanics/exits';
import { reachOf, type Obstacle } from '../reach';
import type { Trial } from './trial';

/**
 * Takes one piece up to so many steps while the others stand still. It ends early where it falls,
 * leaves or meets a stop. If anything else holds it, that is the answer.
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

/** The first of so many free steps after which the floor keeps the piece. */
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
