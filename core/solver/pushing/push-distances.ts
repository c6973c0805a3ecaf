import { DIRECTIONS, opposite, WALL } from '../../puzzle';
import { UNREACHABLE } from '../bounds/bound';
import type { Sokoban } from './sokoban';
import { NO_ZONE, Zones } from './zones';

/** The pushes from each cell to each target, for a box that is alone except for frozen ones. */
export class PushDistances {
  /** The work of building the tables. */
  readonly work: number;
  private readonly zones: Zones;
  /** Indexed by target, and then by `boxCell << 2 | moverZone`. */
  private readonly tables: readonly Int32Array[];

  constructor(
    private readonly sokoban: Sokoban,
    frozen: readonly number[],
  ) {
    const links = sokoban.links.slice();
    for (const cell of frozen) {
      for (const side of DIRECTIONS) {
        const next = links[4 * cell + side];
        if (next !== WALL) links[4 * next + opposite(side)] = links[4 * cell + side] = WALL;
      }
    }
    this.zones = new Zones(links);
    const zoneAt = links.map((next, link) =>
      next === WALL ? NO_ZONE : this.zones.zoneOf(link >> 2, next),
    );
    this.tables = sokoban.targets.map(({ cell }) => pullFrom(cell, links, zoneAt));
    this.work = 2000 + links.length * (40 + 10 * sokoban.targets.length);
  }

  zoneOf(box: number, mover: number): number {
    return this.zones.zoneOf(box, mover);
  }

  /** Returns UNREACHABLE if the box cannot get to the target. */
  between(box: number, zone: number, target: number): number {
    if (zone !== NO_ZONE) return this.tables[target][4 * box + zone];
    return box === this.sokoban.targets[target].cell ? 0 : UNREACHABLE;
  }
}

/** Searches breadth first and backwards, by pulling the box away from the target. */
function pullFrom(target: number, links: Int32Array, zoneAt: Int32Array): Int32Array {
  const distances = new Int32Array(links.length).fill(UNREACHABLE);
  const queue = DIRECTIONS.map((side) => 4 * target + side);
  for (const state of queue) distances[state] = 0;
  for (const state of queue) {
    for (let side = 0; side < 4; side++) {
      const link = (state & ~3) + side;
      if (zoneAt[link] !== (state & 3)) continue;
      const pulledTo = 4 * links[link];
      const zone = zoneAt[pulledTo + side];
      if (zone === NO_ZONE || distances[pulledTo + zone] !== UNREACHABLE) continue;
      distances[pulledTo + zone] = distances[state] + 1;
      queue.push(pulledTo + zone);
    }
  }
  return distances;
}
