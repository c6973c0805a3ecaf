import { touchesEdge } from '../board';
import { floorCatching } from '../mechanics';
import { exitAt, exitTakes, obstacleToLeaving } from '../mechanics/exits';
import { haltsAhead } from '../reach';
import type { Trial } from './trial';

// A piece's state in one round. A piece that waits at an exit may still leave, and free those
// behind it.
const STEPS = 0;
const WAITS = 1;
const RESTS = 2;

/** Plays a tilt step by step, for boards on which pieces can fall, stop or leave on the way. */
export function tiltInRounds(trial: Trial): void {
  const { board, pieces } = trial.state.puzzle;
  const { position } = trial.state;
  const fares = new Uint8Array(pieces.length);
  // Pieces that have come to rest are never looked at again.
  let restless = [...pieces.keys()].filter((piece) => !trial.isGone(piece));
  for (;;) {
    const staying = board.exits.length > 0 ? afterLeaving(trial, restless) : restless;
    holdBack(trial, staying, fares);
    const stepping = staying.filter((piece) => fares[piece] === STEPS);
    if (stepping.length === 0 && staying.length === restless.length) return;
    trial.advance(stepping, 1);
    for (const piece of stepping) {
      if (trial.isGone(piece) || floorCatching(board, pieces[piece], position[piece])) {
        fares[piece] = RESTS;
      }
    }
    restless = staying.filter((piece) => fares[piece] !== RESTS);
  }
}

/** Removes pieces through exits until no more can leave, and returns the others. */
function afterLeaving(trial: Trial, restless: readonly number[]): readonly number[] {
  const { state, direction } = trial;
  const { board, pieces } = state.puzzle;
  let atEdge = restless.filter((piece) =>
    touchesEdge(board, pieces[piece], state.position[piece], direction),
  );
  for (let before = Infinity; atEdge.length < before;) {
    before = atEdge.length;
    for (const piece of atEdge) {
      if (!obstacleToLeaving(state, piece, direction)) trial.remove(piece, 'leave');
    }
    atEdge = atEdge.filter((piece) => !trial.isGone(piece));
  }
  return restless.filter((piece) => !trial.isGone(piece));
}

/**
 * Marks the pieces that the board blocks in this round, and the pieces that those block in turn.
 */
function holdBack(trial: Trial, restless: readonly number[], fares: Uint8Array): void {
  const { state, direction } = trial;
  const { board, pieces } = state.puzzle;
  const followers = new Map<number, number[]>();
  const held: number[] = [];
  const hold = (piece: number, fare: number): void => {
    if (fare <= fares[piece]) return;
    fares[piece] = fare;
    held.push(piece);
  };

  for (const piece of restless) fares[piece] = STEPS;
  for (const piece of restless) {
    for (const { obstacle } of haltsAhead(state, piece, direction, 1)) {
      if (obstacle.by !== 'piece') {
        const exit = obstacle.by === 'edge' ? exitAt(board, obstacle.cell, direction) : undefined;
        hold(piece, exitTakes(exit, pieces[piece]) ? WAITS : RESTS);
      } else if (fares[obstacle.piece] === RESTS) hold(piece, RESTS);
      else if (!followers.get(obstacle.piece)?.push(piece)) followers.set(obstacle.piece, [piece]);
    }
  }
  // The list grows during the loop.
  for (const leader of held) {
    for (const piece of followers.get(leader) ?? []) hold(piece, fares[leader]);
  }
}
