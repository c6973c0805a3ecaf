import { DIRECTIONS, WALL } from '../../puzzle';
import { UNREACHABLE } from '../bounds/bound';
import type { Anchors } from '../piece-slots';
import { PushDistances } from './push-distances';
import type { Sokoban } from './sokoban';

// What a cell means for a box that stands on it.
/** The box must reach a target, and cannot from here. */
export const DEAD = 0;
/** The box must move on. */
const ON_THE_WAY = 1;
/** The box may stay. */
export const AT_REST = 2;

/** Finds boxes that will never reach their targets. */
export class Deadlocks {
  /** The push distances on the empty board. */
  readonly distances: PushDistances;
  /** DEAD, ON_THE_WAY or AT_REST, for each slot and cell. */
  readonly prospects: readonly Uint8Array[];
  /** The slots of the frozen boxes that `freeze` found. */
  readonly frozen: Int32Array;
  frozenCount = 0;
  private readonly isHeld: Uint8Array;

  constructor(private readonly sokoban: Sokoban) {
    const { pieceSlots, links } = sokoban;
    const byKind = new Map<number, Uint8Array>();
    this.distances = new PushDistances(sokoban, []);
    this.prospects = Array.from(pieceSlots.kindStart, (kind) => {
      const prospects = byKind.get(kind) ?? this.prospectsOf(kind);
      byKind.set(kind, prospects);
      return prospects;
    });
    this.frozen = new Int32Array(pieceSlots.size);
    this.isHeld = new Uint8Array(links.length / 4);
  }

  /**
   * Finds the boxes that can never move, and returns whether they may all stay where they are. It
   * starts with all boxes frozen, and repeatedly releases those that have room to move.
   */
  freeze(anchors: Anchors): boolean {
    const { frozen, isHeld, prospects } = this;
    const { boxes } = this.sokoban;
    let count = boxes.length;
    for (let i = 0; i < count; i++) isHeld[anchors[(frozen[i] = boxes[i])]] = 1;
    for (let before = -1; count !== before;) {
      before = count;
      count = 0;
      for (let i = 0; i < before; i++) {
        const slot = frozen[i];
        const cell = anchors[slot];
        if (this.hasRoom(slot, 4 * cell) || this.hasRoom(slot, 4 * cell + 1)) isHeld[cell] = 0;
        else frozen[count++] = slot;
      }
    }
    let mayStay = true;
    for (let i = 0; i < count; i++) {
      isHeld[anchors[frozen[i]]] = 0;
      mayStay &&= prospects[frozen[i]][anchors[frozen[i]]] === AT_REST;
    }
    this.frozenCount = count;
    return mayStay;
  }

  /** Whether a box can be pushed along the axis of one of its links. */
  private hasRoom(slot: number, link: number): boolean {
    const one = this.sokoban.links[link];
    const other = this.sokoban.links[link + 2];
    if (one === WALL || other === WALL || this.isHeld[one] || this.isHeld[other]) return false;
    return this.prospects[slot][one] !== DEAD || this.prospects[slot][other] !== DEAD;
  }

  private prospectsOf(slot: number): Uint8Array {
    const { links, targets, isNeeded } = this.sokoban;
    const prospects = new Uint8Array(links.length / 4).fill(isNeeded[slot] ? DEAD : AT_REST);
    if (!isNeeded[slot]) return prospects;
    targets.forEach(({ cell: place, takes }, target) => {
      if (!takes[slot]) return;
      prospects[place] = AT_REST;
      for (let cell = 0; cell < prospects.length; cell++) {
        if (prospects[cell] !== DEAD) continue;
        const leadsThere = (zone: number): boolean =>
          this.distances.between(cell, zone, target) < UNREACHABLE;
        if (DIRECTIONS.some(leadsThere)) prospects[cell] = ON_THE_WAY;
      }
    });
    return prospects;
  }
}
