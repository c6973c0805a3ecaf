import type { Budget } from '../budget';
import type { Anchors, PieceSlots } from '../piece-slots';
import { sortRange } from '../key-packer';
import type { Shape } from '../shape';
import type { Search } from '../verdict';
import { MAX_BOUND, UNREACHABLE, type Bound } from './bound';
import type { Requirement } from './requirements';
import { distancesTo } from './distances';
import { moveTypesOf, type MoveType } from './move-types';

/**
 * The most cells that the tables may visit. Further requirements are dropped, which only weakens
 * the bound.
 */
const MAX_TABLE_CELLS = 1 << 22;

interface MeasuredRequirement {
  readonly slots: readonly number[];
  readonly needed: number;
  /** For each slot, the distance to the goal from each anchor. */
  readonly tables: readonly Int32Array[];
}

/**
 * Builds bounds from the moves that the required pieces would need if none ever blocked another.
 */
export function* distanceBounds(
  pieceSlots: PieceSlots,
  requirements: readonly Requirement[],
  budget: Budget,
): Search<Bound[]> {
  const moveTypes = moveTypesOf(pieceSlots);
  let allowance = MAX_TABLE_CELLS / moveTypes.length / pieceSlots.puzzle.board.walls.length;
  const affordable = requirements.filter(({ slots }) => {
    let cost = 0;
    for (const shape of new Set(slots.map((slot) => pieceSlots.shapes[slot])))
      cost += shape.stepCost;
    if (cost > allowance) return false;
    allowance -= cost;
    return true;
  });

  const bounds: Bound[] = [];
  for (const moveType of moveTypes) {
    const measured: MeasuredRequirement[] = [];
    for (const requirement of affordable)
      measured.push(yield* measure(pieceSlots, requirement, moveType, budget));
    bounds.push(new DistanceBound(measured, moveType.piecesPerMove, budget));
  }
  return bounds;
}

function* measure(
  pieceSlots: PieceSlots,
  requirement: Requirement,
  moveType: MoveType,
  budget: Budget,
): Search<MeasuredRequirement> {
  const byShape = new Map<Shape, Int32Array>();
  const tables: Int32Array[] = [];
  for (const slot of requirement.slots) {
    const shape = pieceSlots.shapes[slot];
    let table = byShape.get(shape);
    if (!table) {
      table = yield* distancesTo(requirement.placesOf(shape), moveType.travelOf(shape), budget);
      if (pieceSlots.puzzle.count === 'pieces') table = table.map(inOneMove);
      byShape.set(shape, table);
    }
    tables.push(table);
  }
  return { slots: requirement.slots, needed: requirement.needed, tables };
}

function inOneMove(distance: number): number {
  return distance === UNREACHABLE ? distance : Math.min(distance, 1);
}

class DistanceBound implements Bound {
  private readonly distances: Int32Array;
  private readonly work: number;

  constructor(
    private readonly requirements: readonly MeasuredRequirement[],
    private readonly piecesPerMove: number,
    private readonly budget: Budget,
  ) {
    const pieces = requirements.reduce((sum, { slots }) => sum + slots.length, 0);
    this.distances = new Int32Array(pieces);
    this.work = 10 + 12 * pieces;
  }

  movesFrom(anchors: Anchors): number {
    const { requirements, distances } = this;
    let sum = 0;
    let farthest = 0;
    this.budget.spend(this.work);
    for (let requirement = 0; requirement < requirements.length; requirement++) {
      const { slots, needed, tables } = requirements[requirement];
      if (needed > slots.length) return UNREACHABLE;
      for (let i = 0; i < slots.length; i++) distances[i] = tables[i][anchors[slots[i]]];
      if (needed < slots.length) sortRange(distances, 0, slots.length);
      for (let i = 0; i < needed; i++) {
        if (distances[i] === UNREACHABLE) return UNREACHABLE;
        sum += distances[i];
        farthest = Math.max(farthest, distances[i]);
      }
    }
    return Math.min(MAX_BOUND, Math.max(farthest, Math.ceil(sum / this.piecesPerMove)));
  }
}
