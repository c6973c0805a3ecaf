import { listIn } from '../../geometry';
import { touchesEdge } from '../board';
import { floorCatching } from '../mechanics';
import { exitAt, exitTakes, obstacleToLeaving } from '../mechanics/exits';
import { collisionsAhead } from '../collisions';
import type { Simulation } from './simulation';

// A piece's state in one round. A piece that waits at an exit may still leave, and free those
// behind it.
const STEPS = 0;
const WAITS = 1;
const RESTS = 2;

/** Plays a tilt step by step, for boards on which pieces can fall, stop or leave on the way. */
export function tiltInRounds(simulation: Simulation): void {
  const { board, pieces } = simulation.state.puzzle;
  const { position } = simulation.state;
  const states = new Uint8Array(pieces.length);
  // Pieces that have come to rest are never looked at again.
  let active = [...pieces.keys()].filter((piece) => !simulation.isGone(piece));
  for (;;) {
    const staying = board.exits.length > 0 ? afterLeaving(simulation, active) : active;
    holdBack(simulation, staying, states);
    const stepping = staying.filter((piece) => states[piece] === STEPS);
    if (stepping.length === 0 && staying.length === active.length) return;
    simulation.advance(stepping, 1);
    for (const piece of stepping) {
      if (simulation.isGone(piece) || floorCatching(board, pieces[piece], position[piece])) {
        states[piece] = RESTS;
      }
    }
    active = staying.filter((piece) => states[piece] !== RESTS);
  }
}

/** Removes pieces through exits until no more can leave, and returns the others. */
function afterLeaving(simulation: Simulation, active: readonly number[]): readonly number[] {
  const { state, direction } = simulation;
  const { board, pieces } = state.puzzle;
  let atEdge = active.filter((piece) =>
    touchesEdge(board, pieces[piece], state.position[piece], direction),
  );
  for (let before = Infinity; atEdge.length < before;) {
    before = atEdge.length;
    for (const piece of atEdge) {
      if (!obstacleToLeaving(state, piece, direction)) simulation.remove(piece, 'leave');
    }
    atEdge = atEdge.filter((piece) => !simulation.isGone(piece));
  }
  return active.filter((piece) => !simulation.isGone(piece));
}

/**
 * Marks the pieces that the board blocks in this round, and the pieces that those block in turn.
 */
function holdBack(simulation: Simulation, active: readonly number[], states: Uint8Array): void {
  const { state, direction } = simulation;
  const { board, pieces } = state.puzzle;
  const followers = new Map<number, number[]>();
  const held: number[] = [];
  const hold = (piece: number, next: number): void => {
    if (next <= states[piece]) return;
    states[piece] = next;
    held.push(piece);
  };

  for (const piece of active) states[piece] = STEPS;
  for (const piece of active) {
    for (const { obstacle } of collisionsAhead(state, piece, direction, 1)) {
      if (obstacle.by !== 'piece') {
        const exit = obstacle.by === 'edge' ? exitAt(board, obstacle.cell, direction) : undefined;
        hold(piece, exitTakes(exit, pieces[piece]) ? WAITS : RESTS);
      } else if (states[obstacle.piece] === RESTS) hold(piece, RESTS);
      else listIn(followers, obstacle.piece).push(piece);
    }
  }
  // The list grows during the loop.
  for (const leader of held) {
    for (const piece of followers.get(leader) ?? []) hold(piece, states[leader]);
  }
}
