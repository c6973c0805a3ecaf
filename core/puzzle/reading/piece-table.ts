import { didYouMean, nearestSpelling, placeOf, type FieldLine } from '../../diagnostics';
import { writeName } from '../../scene';
import { optionOf, type Label, type Option, type Token } from '../../syntax';
import { resolveAxis, xOf, yOf, type Grid } from '../board';
import { showLabel } from '../labels';
import { EMPTY, type Occupancy } from '../occupancy';
import type { Piece } from '../puzzle';
import { PieceSources } from './piece-sources';
import type { Reading } from './reading';

export interface NewPiece {
  readonly label: Label | undefined;
  /** Ascending. */
  readonly cells: readonly number[];
  readonly options: readonly Option[];
}

/** Looking for the nearest spelling among more names than this would hold up each keystroke. */
const MAX_NAMES_TO_SUGGEST = 1000;

const ONE_CELL: readonly number[] = [0];

/** A puzzle's pieces as they are read, and which of them a name or code means. */
export class PieceTable {
  readonly pieces: Piece[] = [];
  readonly sources: PieceSources;
  readonly anchors: number[] = [];
  readonly occupancy: Occupancy;
  private readonly byLabel = new Map<Label, number[]>();

  constructor(
    private readonly reading: Reading,
    readonly grid: Grid,
  ) {
    this.sources = new PieceSources(grid);
    this.occupancy = new Int32Array(grid.width * grid.height).fill(EMPTY);
  }

  /** Its cells must be free. */
  add({ label, cells, options }: NewPiece): void {
    const { grid } = this;
    const piece = this.pieces.length;
    let [left, right] = [grid.width, 0];
    for (const cell of cells) {
      this.occupancy[cell] = piece;
      left = Math.min(left, xOf(grid, cell));
      right = Math.max(right, xOf(grid, cell));
    }
    const top = yOf(grid, cells[0]);
    const anchor = top * grid.width + left;
    const [width, height] = [right - left + 1, yOf(grid, cells[cells.length - 1]) - top + 1];
    const offsets = cells.length === 1 ? ONE_CELL : cells.map((cell) => cell - anchor);
    const written = optionOf(options, 'axis') ?? optionOf(this.reading.options, 'axis');
    const axis = resolveAxis(written?.value, { width, height });
    const push = optionOf(options, 'push')?.value;
    const own = { label, width, height, offsets, axis };
    this.pieces.push(push === undefined ? own : { ...own, push });
    this.anchors.push(anchor);
    if (label !== undefined) this.declare(label).push(piece);
  }

  /** Adds one more piece with a code, which shares all but its place. False if it is the first. */
  addTwin(code: Label, cell: number): boolean {
    const twins = this.byLabel.get(code);
    if (!twins) return false;
    this.occupancy[cell] = this.pieces.length;
    twins.push(this.pieces.push(this.pieces[twins[0]]) - 1);
    this.anchors.push(cell);
    return true;
  }

  /** A name stays known when its piece cannot be placed, so that its uses are no errors. */
  declare(label: Label): number[] {
    const pieces = this.byLabel.get(label) ?? [];
    this.byLabel.set(label, pieces);
    return pieces;
  }

  withLabel(label: Label): readonly number[] | undefined {
    return this.byLabel.get(label);
  }

  /** The pieces that a word means. One that means nothing is reported. */
  find(line: FieldLine, word: Token<Label>): readonly number[] {
    const pieces = this.withLabel(word.value);
    if (pieces) return pieces;
    const suggestion = typeof word.value === 'string' ? this.nearestName(word.value) : undefined;
    const kind = typeof word.value === 'string' ? 'name' : 'code';
    const message = `No piece has the ${kind} ${showLabel(word.value)}.${didYouMean(suggestion)}`;
    const details = suggestion === undefined ? undefined : { suggestion };
    this.reading.reportUnless('pieces', 'unknown-name', placeOf(line, word), message, details);
    return [];
  }

  private nearestName(name: string): string | undefined {
    if (this.byLabel.size > MAX_NAMES_TO_SUGGEST) return undefined;
    const names = [...this.byLabel.keys()].filter((label) => typeof label === 'string');
    const nearest = nearestSpelling(name, names);
    return nearest === undefined ? undefined : writeName(nearest);
  }
}
