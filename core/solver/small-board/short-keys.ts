import { xOf } from '../../puzzle';
import type { PieceSlots } from '../piece-slots';
import { mirrorAnchor } from '../mirror';
import { StepTable } from './step-table';
import { Row } from './offsets';

/** One bit is reserved, so that no key is 0. */
const KEY_BITS = 63;
export const ALWAYS_SET = 1 << 31;

/**
 * Two-word keys that are the XOR of one code for each piece, so that a move is two XORs. A unique
 * piece's code is the number of its place. Interchangeable pieces share one bit for each place, and
 * so need no sorting.
 */
export interface ShortKeys {
  /** The step table, which also holds the code of each slot and anchor. */
  readonly table: StepTable;
  /** For each slot, the anchors that have a row. */
  readonly places: readonly (readonly number[])[];
  /** Whether mirror images are merged. */
  readonly usesImages: boolean;
  /** A position is solved when its key has the `wanted` bits under the `mask`. */
  readonly goal: { readonly mask: readonly number[]; readonly wanted: readonly number[] };
}

/** The bits of a key that belong to one kind of piece. */
interface BitField {
  readonly first: number;
  readonly width: number;
  readonly isAlone: boolean;
}

/** Returns undefined if the pieces need too many bits, or the goals cannot be tested on a key. */
export function shortKeysOf(pieceSlots: PieceSlots): ShortKeys | undefined {
  const { size, kindEnd, shapes, puzzle } = pieceSlots;
  const places = shapes.map((_, slot) => placesOf(pieceSlots, slot));
  const fields: BitField[] = [];
  for (let kind = 0, first = 0; kind < size; kind = kindEnd[kind]) {
    const isAlone = kindEnd[kind] === kind + 1;
    const width = isAlone ? 32 - Math.clz32(places[kind].length) : places[kind].length;
    if (first + width > KEY_BITS) return undefined;
    while (fields.length < kindEnd[kind]) fields.push({ first, width, isAlone });
    first += width;
  }

  const table = new StepTable(pieceSlots, (slot) => places[slot]);
  const usesImages =
    shapes.every(({ piece }) => piece.axis === 'both') && pieceSlots.traits.symmetric;
  fields.forEach(({ first, isAlone }, slot) => {
    places[slot].forEach((anchor, place) => {
      const code = isAlone ? shifted(place + 1, first) : shifted(1, first + place);
      const image = usesImages ? mirrorAnchor(puzzle.board, anchor, shapes[slot].piece) : anchor;
      for (let word = 0; word < 2; word++) {
        table.sets[table.rowsOf[slot] + anchor * Row.Length + Row.Code + word] = code[word];
        table.sets[table.rowsOf[slot] + image * Row.Length + Row.Code + 2 + word] = code[word];
      }
    });
  });
  const goal = goalBitsOf(pieceSlots, table, fields);
  return goal && { table, places, usesImages, goal };
}

/** A piece with an axis stays in its lane, and is the only one of its kind. */
function placesOf(
  { puzzle: { board }, shapes, start }: PieceSlots,
  slot: number,
): readonly number[] {
  const { axis, width, height } = shapes[slot].piece;
  if (axis === 'both') return shapes[slot].places();
  const [first, stride, count] =
    axis === 'x'
      ? [start[slot] - xOf(board, start[slot]), 1, board.width - width + 1]
      : [xOf(board, start[slot]), board.width, board.height - height + 1];
  const places: number[] = [];
  for (let place = 0; place < count; place++) places.push(first + place * stride);
  return places;
}

function goalBitsOf(
  pieceSlots: PieceSlots,
  { sets, rowsOf }: StepTable,
  fields: readonly BitField[],
): ShortKeys['goal'] | undefined {
  const placements = placementsOf(pieceSlots);
  if (!placements) return undefined;
  const mask = [0, 0];
  const wanted = [0, 0];
  for (const { slot, anchor } of placements) {
    const at = rowsOf[slot] + anchor * Row.Length + Row.Code;
    const code = [sets[at], sets[at + 1]];
    const { first, width, isAlone } = fields[slot];
    const bits = isAlone ? shifted((1 << width) - 1, first) : code;
    const isPossible = code.some((word) => word !== 0);
    if (!isPossible || bits.some((word, i) => (word & mask[i]) !== 0)) return undefined;
    for (let word = 0; word < 2; word++) {
      mask[word] |= bits[word];
      wanted[word] |= code[word];
    }
  }
  return { mask, wanted };
}

/** Returns the goals as pairs of a slot's kind and an anchor, if they can all be put that way. */
function placementsOf(pieceSlots: PieceSlots): { slot: number; anchor: number }[] | undefined {
  const { puzzle, pieces, shapes, kindStart } = pieceSlots;
  const placements = [];
  for (const goal of puzzle.goals) {
    if (goal.form === 'anchor') {
      placements.push({ slot: pieceSlots.slots[goal.piece], anchor: goal.cell });
      continue;
    }
    if (goal.form !== 'cells') return undefined;
    for (const wanted of goal.cells) {
      if (wanted.holds !== 'label') return undefined;
      const slots = [...pieces.keys()].filter((it) => pieceSlots.labelOf(it) === wanted.label);
      const isOneKind = slots.length > 0 && slots.every((it) => kindStart[it] === slots[0]);
      if (!isOneKind || shapes[slots[0]].offsets.length > 1) return undefined;
      placements.push({ slot: slots[0], anchor: wanted.cell });
    }
  }
  return placements.length > 0 ? placements : undefined;
}

/** Shifts a small number left, and returns the low and high words. */
function shifted(value: number, bits: number): [number, number] {
  if (bits >= 32) return [0, value << (bits - 32)];
  return [value << bits, bits === 0 ? 0 : value >>> (32 - bits)];
}
