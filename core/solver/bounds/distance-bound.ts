import type { Budget } from '../budget';
import type { Anchors, Lineup } from '../lineup';
import { sortRange } from '../packing';
import type { Shape } from '../shape';
import type { Search } from '../verdict';
import { FARTHEST, UNREACHABLE, type Bound } from './bound';
import type { Demand } from './demands';
import { distancesTo } from './distances';
import { moveTypesOf, type MoveType } from './move-types';

/**
 * The most cells that the tables may visit. Further requirements are dropped, which only weakens
 * the bound.
 */
const ALLOWANCE = 1 << 22;

interface MeasuredDemand {
  readonly slots: readonly number[];
  readonly needed: number;
  /** For each slot, the distance to the goal from each anchor. */
  readonly tables: readonly Int32Array[];
}

/**
 * Builds bounds from the moves that the required pieces would need if none ever blocked another.
 */
export function* distanceBounds(
  lineup: Lineup,
  demands: readonly Demand[],
  budget: Budget,
): Search<Bound[]> {
  const moveTypes = moveTypesOf(lineup);
  let allowance = ALLOWANCE / moveTypes.length / lineup.puzzle.board.walls.length;
  const affordable = demands.filter(({ slots }) => {
    let cost = 0;
    for (const shape of new Set(slots.map((slot) => lineup.shapes[slot]))) cost += shape.stepCost;
    if (cost > allowance) return false;
    allowance -= cost;
    return true;
  });

  const bounds: Bound[] = [];
  for (const moveType of moveTypes) {
    const measured: MeasuredDemand[] = [];
    for (const demand of affordable)
      measured.push(yield* measure(lineup, demand, moveType, budget));
    bounds.push(new DistanceBound(measured, moveType.carries, budget));
  }
  return bounds;
}

function* measure(
  lineup: Lineup,
  demand: Demand,
  moveType: MoveType,
  budget: Budget,
): Search<MeasuredDemand> {
  const byShape = new Map<Shape, Int32Array>();
  const tables: Int32Array[] = [];
  for (const slot of demand.slots) {
    const shape = lineup.shapes[slot];
    let table = byShape.get(shape);
    if (!table) {
      table = yield* distancesTo(demand.placesOf(shape), moveType.travelOf(shape), budget);
      if (lineup.puzzle.count === 'pieces') table = table.map(inOneMove);
      byShape.set(shape, table);
    }
    tables.push(table);
  }
  return { slots: demand.slots, needed: demand.needed, tables };
}

function inOneMove(distance: number): number {
  return distance === UNREACHABLE ? distance : Math.min(distance, 1);
}

class DistanceBound implements Bound {
  private readonly distances: Int32Array;
  private readonly work: number;

  constructor(
    private readonly demands: readonly MeasuredDemand[],
    private readonly carries: number,
    private readonly budget: Budget,
  ) {
    const pieces = demands.reduce((sum, { slots }) => sum + slots.length, 0);
    this.distances = new Int32Array(pieces);
    this.work = 10 + 12 * pieces;
  }

  movesFrom(anchors: Anchors): number {
    const { demands, distances } = this;
    let sum = 0;
    let farthest = 0;
    this.budget.spend(this.work);
    for (let demand = 0; demand < demands.length; demand++) {
      const { slots, needed, tables } = demands[demand];
      if (needed > slots.length) return UNREACHABLE;
      for (let i = 0; i < slots.length; i++) distances[i] = tables[i][anchors[slots[i]]];
      if (needed < slots.length) sortRange(distances, 0, slots.length);
      for (let i = 0; i < needed; i++) {
        if (distances[i] === UNREACHABLE) return UNREACHABLE;
        sum += distances[i];
        farthest = Math.max(farthest, distances[i]);
      }
    }
    return Math.min(FARTHEST, Math.max(farthest, Math.ceil(sum / this.carries)));
  }
}
