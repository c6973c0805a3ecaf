import { strideOf } from '../board';
import { floorCatching, floorsOf } from '../mechanics';
import { obstacleToLeaving } from '../mechanics/exits';
import { firstCollision, type Obstacle } from '../collisions';
import type { Simulation } from './simulation';

/**
 * Moves one piece by up to `maxSteps` steps while the others stand still. It ends early if the piece
 * falls, leaves or reaches a stop. Returns the obstacle if anything else blocks it.
 */
export function travel(
  simulation: Simulation,
  piece: number,
  maxSteps: number,
): Obstacle | undefined {
  const { state, direction } = simulation;
  const reach = firstCollision(state, piece, direction);
  const free = Math.min(reach.steps, maxSteps);
  const caughtAfter = stepsUntilCaught(simulation, piece, free);
  if (free > 0) simulation.advance([piece], caughtAfter ?? free);
  if (caughtAfter !== undefined || free === maxSteps) return undefined;
  if (reach.obstacle.by !== 'edge' || state.puzzle.board.exits.length === 0) {
    return reach.obstacle;
  }
  const obstacle = obstacleToLeaving(state, piece, direction);
  if (obstacle) return obstacle;
  simulation.remove(piece, 'leave');
  simulation.steps++;
  return undefined;
}

/** Returns the step, within `free` steps, at which a hole or stop catches the piece. */
function stepsUntilCaught(simulation: Simulation, piece: number, free: number): number | undefined {
  const { puzzle, position } = simulation.state;
  const { board, pieces } = puzzle;
  if (floorsOf(board).length === 0) return undefined;
  for (let steps = 1; steps <= free; steps++) {
    const anchor = position[piece] + steps * strideOf(board, simulation.direction);
    if (floorCatching(board, pieces[piece], anchor)) return steps;
  }
  return undefined;
}
