import type { Boxes } from '../../geometry';
import type { RectBlock, RectTraits } from '../../scene';
import type { PageRun } from '../../syntax';
import { nameOfCopy } from './copy-names';
import { indicesOf, type RepeatGrid } from './repeat-grid';
import { POSITION, SIZE, SLOTS } from '../graph/slots';

/** The rectangles that the lines of one page make. Lines go by their index in the page's run. */
export class CopiesBlock implements RectBlock {
  readonly boxes: Boxes;
  readonly mayHaveTraits: boolean;
  /** Where each line's copies start, and then their count. */
  readonly firsts: Int32Array;
  /** Each copy's line. A page has far fewer than 65,536 lines. */
  readonly lines: Uint16Array;

  /** An invalid line has no grid. */
  constructor(
    private readonly run: PageRun,
    numbers: Float64Array,
    hasError: Uint8Array,
    readonly grids: readonly (RepeatGrid | undefined)[],
  ) {
    const firsts = (this.firsts = new Int32Array(grids.length + 1));
    grids.forEach((grid, line) => (firsts[line + 1] = firsts[line] + (grid?.copies ?? 1)));
    const boxes = (this.boxes = new Float64Array(4 * firsts[grids.length]));
    this.lines = new Uint16Array(firsts[grids.length]);
    this.mayHaveTraits = run.block.mayHaveTraits;
    for (let line = 0; line < grids.length; line++) {
      const first = firsts[line];
      const base = SLOTS * line;
      const grid = grids[line];
      for (let axis = 0; axis < 2; axis++) {
        const start = hasError[line] ? NaN : numbers[base + POSITION + axis];
        boxes[4 * first + axis] = start;
        boxes[4 * first + axis + 2] = start + numbers[base + SIZE + axis];
      }
      this.lines[first] = line;
      if (!grid) continue;
      this.lines.fill(line, first, firsts[line + 1]);
      repeatFirstBox(boxes.subarray(4 * first, 4 * firsts[line + 1]), grid);
    }
  }

  traits(copy: number): RectTraits {
    return this.run.block.traits(this.placeOnPage(copy));
  }

  name(copy: number): string | undefined {
    const name = this.run.block.name(this.placeOnPage(copy));
    const line = this.lines[copy];
    const grid = this.grids[line];
    return name === undefined || !grid
      ? name
      : nameOfCopy(name, indicesOf(grid, copy - this.firsts[line]));
  }

  private placeOnPage(copy: number): number {
    return this.run.first + this.run.shift + this.lines[copy];
  }
}

/** From the innermost grid out, each repeats all that those before it made. */
function repeatFirstBox(boxes: Boxes, innermost: RepeatGrid): void {
  let filled = 4;
  for (let grid: RepeatGrid | undefined = innermost; grid; grid = grid.outerWithMany) {
    const { columns, cells, pitchX, pitchY } = grid;
    for (let cell = 1; cell < cells; cell++) {
      const dx = (cell % columns) * pitchX;
      const dy = Math.floor(cell / columns) * pitchY;
      for (let from = 0, to = cell * filled; from < filled; from += 2, to += 2) {
        boxes[to] = boxes[from] + dx;
        boxes[to + 1] = boxes[from + 1] + dy;
      }
    }
    filled *= cells;
  }
}
