import { hasBoxAt, ONE } from '../../geometry';
import type { PageRun } from '../../syntax';
import type { CopiesBlock } from '../copies/copies-block';
import type { Problem } from '../errors/problems';
import { PENDING } from './resolver';
import { COUNT, POSITION, SIZE, SLOTS, SPACE, START } from './slots';

/**
 * The numbers of the `rect` lines on one page, by their index in its run. Once it is worked out it
 * never changes, and later versions keep it until an edit reaches one of its lines.
 */
export class WorkedPage {
  readonly numbers: Float64Array;
  /** The line has an error, or mentions one that has. */
  readonly isWrong: Uint8Array;
  readonly problems = new Map<number, Problem[]>();
  usesWrongFileValue = false;
  /** How many rectangles its sound lines make. */
  copies = 0;
  block: CopiesBlock | undefined;

  constructor(readonly run: PageRun) {
    const { block, first, end, shift } = run;
    const numbers = (this.numbers = new Float64Array(SLOTS * (end - first)));
    this.isWrong = new Uint8Array(end - first);
    for (let line = 0; line < end - first; line++) {
      const at = first + shift + line;
      const base = SLOTS * line;
      const computed = block.computed?.[at];
      numbers[base + COUNT] = numbers[base + COUNT + 1] = ONE;
      for (let slot = 0; slot < (computed?.length ?? POSITION); slot++) {
        const written = computed ? computed[slot] : typedNumber(run, at, slot);
        numbers[base + slot] = typeof written === 'number' ? written : PENDING;
      }
      numbers[base + POSITION] = numbers[base + POSITION + 1] = PENDING;
      this.isWrong[line] = Number(!computed && !hasBoxAt(block.boxes, at));
    }
  }

  /** Whether it was made for the same lines. */
  isFor({ block, first, end, shift }: PageRun): boolean {
    const { run } = this;
    const isSameStart = run.first + run.shift === first + shift;
    return run.block === block && isSameStart && run.end - run.first === end - first;
  }
}

/** A slot of a line that is not computed. `at` is its place in the block. */
export function typedNumber({ block: { boxes } }: PageRun, at: number, slot: number): number {
  const start = 4 * at + (slot & 1);
  if (slot < START + 2 || slot >= POSITION) return boxes[start];
  if (slot < SIZE + 2) return boxes[start + 2] - boxes[start];
  return Number.isNaN(boxes[start]) ? NaN : slot < SPACE ? ONE : 0;
}
