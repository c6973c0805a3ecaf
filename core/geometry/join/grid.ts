/**
 * Each pass over the boxes is a function that ends with its loop. V8 compiles a long loop while it
 * runs, and throws that code away on reaching a statement after it that it has not yet seen.
 */
import { copyBox, type Boxes } from '../box';
import type { Exact } from '../exact';
import { roomFor, type Axis, type Join, type Members } from './region';
import { bandsAcross, stepOf, type Spread } from './spread';

const CELLS_PER_BOX = 2;

/** A region laid out in bands, and each band in columns. A box is in the cell where it starts. */
export class Grid {
  /** The axis along which the bands run. */
  readonly axis: Axis;
  readonly bands: number;
  readonly columns: number;
  readonly fromAlong: Exact;
  private readonly fromAcross: Exact;
  /** Columns and bands to a unit of length. */
  readonly perColumn: number;
  private readonly perBand: number;

  private readonly cellOfBox: Int32Array;
  /** After `sort`: where each cell's boxes begin, and then their number. */
  readonly cellStarts: Int32Array;
  /** After `sort`: each band's longest reach along it, and its earliest start across. */
  readonly longest: Float64Array;
  readonly earliest: Float64Array;

  constructor(
    private readonly join: Join,
    private readonly members: Members,
    [along, across]: readonly [Spread, Spread],
  ) {
    const count = members.numbers.length;
    this.axis = along.axis;
    this.bands = bandsAcross(across, count);
    this.columns = Math.ceil((CELLS_PER_BOX * count) / this.bands);
    this.fromAlong = along.from;
    this.fromAcross = across.from;
    this.perColumn = this.columns / along.length;
    this.perBand = this.bands / across.length;
    this.cellOfBox = join.scratch.take(Int32Array, count);
    this.cellStarts = join.scratch.take(Int32Array, this.bands * this.columns + 2).fill(0);
    this.longest = join.scratch.take(Float64Array, this.bands);
    this.earliest = join.scratch.take(Float64Array, this.bands);
  }

  /** The first half of a counting sort. Returns how many pairs of boxes share a cell. */
  count(): number {
    const { axis, bands, columns, fromAlong, fromAcross, perColumn, perBand } = this;
    const { cellOfBox, cellStarts } = this;
    const { boxes } = this.members;
    let cellmates = 0;
    for (let i = 0; i < cellOfBox.length; i++) {
      const at = (i << 2) | axis;
      const band = stepOf((boxes[at ^ 1] - fromAcross) * perBand, bands);
      const cell = Math.imul(band, columns) + stepOf((boxes[at] - fromAlong) * perColumn, columns);
      cellOfBox[i] = cell;
      cellmates += cellStarts[cell + 2]++;
    }
    return cellmates;
  }

  /** The second half. Returns the boxes in the order of their cells. */
  sort(): Members {
    const sorted = roomFor(this.cellOfBox.length, this.join.scratch);
    this.sumCounts();
    this.copyIntoCells(sorted);
    this.measureBands(sorted.boxes);
    return sorted;
  }

  /** Each cell's start stands one place late, and moves up to the next one's as it is filled. */
  private sumCounts(): void {
    const { cellStarts } = this;
    for (let at = 2, end = 0; at < cellStarts.length; at++) {
      end = (end + cellStarts[at]) | 0;
      cellStarts[at] = end;
    }
  }

  private copyIntoCells({ boxes, numbers }: Members): void {
    const { cellOfBox, cellStarts } = this;
    const { boxes: fromBoxes, numbers: fromNumbers } = this.members;
    for (let i = 0; i < cellOfBox.length; i++) {
      const place = cellStarts[cellOfBox[i] + 1]++;
      numbers[place] = fromNumbers[i];
      copyBox(fromBoxes, i, boxes, place);
    }
  }

  /** No box looks ahead into the first band, so it needs no measures. */
  private measureBands(boxes: Boxes): void {
    const { axis, columns, cellStarts } = this;
    // So that a box stops at the first band that it does not reach, an empty one takes the next's.
    let earliest = Infinity;
    for (let band = this.bands - 1; band > 0; band--) {
      let longest = -Infinity;
      const end = cellStarts[(band + 1) * columns] << 2;
      for (let at = (cellStarts[band * columns] << 2) | axis; at < end; at += 4) {
        const length = boxes[at | 2] - boxes[at];
        if (length > longest) longest = length;
        if (boxes[at ^ 1] < earliest) earliest = boxes[at ^ 1];
      }
      this.longest[band] = longest - this.join.deeperThan;
      this.earliest[band] = earliest;
    }
  }
}
