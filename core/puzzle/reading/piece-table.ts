import { didYouMean, nearestSpelling, placeOf, type FieldLine } from '../../diagnostics';
import { listIn } from '../../geometry';
import { writeName } from '../../scene';
import { optionOf, type Label, type Option, type Token } from '../../syntax';
import { resolveAxis, xOf, yOf, type Grid } from '../board';
import { showLabel } from '../labels';
import { EMPTY, type Occupancy } from '../occupancy';
import type { Piece } from '../puzzle';
import { PieceSources } from './piece-sources';
import type { ReadContext } from './context';

export interface NewPiece {
  readonly label: Label | undefined;
  /** In ascending order. */
  readonly cells: readonly number[];
  readonly options: readonly Option[];
}

/** With more names than this, looking for a similar spelling would slow down typing. */
const MAX_NAMES_TO_SUGGEST = 1000;

const ONE_CELL: readonly number[] = [0];

/** Collects a puzzle's pieces as they are read, and looks them up by name or code. */
export class PieceTable {
  readonly pieces: Piece[] = [];
  readonly sources: PieceSources;
  readonly anchors: number[] = [];
  readonly occupancy: Occupancy;
  private readonly byLabel = new Map<Label, number[]>();

  constructor(
    private readonly context: ReadContext,
    readonly grid: Grid,
  ) {
    this.sources = new PieceSources(grid);
    this.occupancy = new Int32Array(grid.width * grid.height).fill(EMPTY);
  }

  /** Adds a piece. Its cells must be free. */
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
    const written = optionOf(options, 'axis') ?? optionOf(this.context.options, 'axis');
    const axis = resolveAxis(written?.value, { width, height });
    const push = optionOf(options, 'push')?.value;
    const own = { label, width, height, offsets, axis };
    this.pieces.push(push === undefined ? own : { ...own, push });
    this.anchors.push(anchor);
    if (label !== undefined) this.declare(label).push(piece);
  }

  /**
   * Adds another piece with a code, sharing the first one's data. Returns false if there is no
   * first.
   */
  addWithSameCode(code: Label, cell: number): boolean {
    const sameCode = this.byLabel.get(code);
    if (!sameCode) return false;
    this.occupancy[cell] = this.pieces.length;
    sameCode.push(this.pieces.push(this.pieces[sameCode[0]]) - 1);
    this.anchors.push(cell);
    return true;
  }

  /**
   * Registers a label even if its piece cannot be placed, so that its uses get no further errors.
   */
  declare(label: Label): number[] {
    return listIn(this.byLabel, label);
  }

  withLabel(label: Label): readonly number[] | undefined {
    return this.byLabel.get(label);
  }

  /** Returns the pieces that a name or code refers to, and reports an unknown one. */
  find(line: FieldLine, word: Token<Label>): readonly number[] {
    const pieces = this.withLabel(word.value);
    if (pieces) return pieces;
    const suggestion = typeof word.value === 'string' ? this.nearestName(word.value) : undefined;
    const kind = typeof word.value === 'string' ? 'name' : 'code';
    const message = `No piece has the ${kind} ${showLabel(word.value)}.${didYouMean(suggestion)}`;
    const details = suggestion === undefined ? undefined : { suggestion };
    this.context.reportUnless('pieces', 'unknown-name', placeOf(line, word), message, details);
    return [];
  }

  private nearestName(name: string): string | undefined {
    if (this.byLabel.size > MAX_NAMES_TO_SUGGEST) return undefined;
    const names = [...this.byLabel.keys()].filter((label) => typeof label === 'string');
    const nearest = nearestSpelling(name, names);
    return nearest === undefined ? undefined : writeName(nearest);
  }
}
