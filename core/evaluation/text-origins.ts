import type { FieldLine, Place } from '../diagnostics';
import { numbersOf, type Box, type Exact } from '../geometry';
import type { LayoutField } from '../model';
import { Origins, type Copies, type Refusal, type Replacement } from '../scene';
import { numberTokensOf } from '../syntax';
import { indicesOf } from './copies/repeat-grid';
import { numberEdit } from './number-edit';
import type { Pin } from './graph/number-graph';
import type { EvaluatedValues } from './graph/evaluated-values';

/** Maps rectangles to their `rect` lines. Without `evaluated`, each line is one typed rectangle. */
export class TextOrigins extends Origins {
  override readonly hasCopies: boolean;

  constructor(
    private readonly field: LayoutField,
    private readonly evaluated: EvaluatedValues | undefined,
  ) {
    super((evaluated?.rects ?? field.rectLines).count);
    this.hasCopies = this.count > field.rectLines.count;
  }

  place(n: number): Place {
    return this.field.rectLines.place(this.lineIndexOf(n));
  }

  override line(n: number): FieldLine {
    return this.field.rectLines.line(this.lineIndexOf(n));
  }

  override copiesOf(n: number): Copies {
    return this.evaluated?.rects.copiesOf(this.lineIndexOf(n)) ?? super.copiesOf(n);
  }

  /** Of several copies of one line, the first that is given decides. */
  rewrite(
    wanted: ReadonlyMap<number, Box>,
    roundTerm?: (term: Exact) => Exact,
  ): Replacement[] | Refusal {
    const { field, evaluated } = this;
    const rects = evaluated?.rects ?? field.rectLines;
    const pins = new Map<number, Pin>();
    for (const [n, box] of wanted) {
      const at = this.lineIndexOf(n);
      if (pins.has(at)) continue;
      if (!rects.hasBox(n)) return { refusal: `The line of ${rects.title(n)} has an error.` };
      const indices = indicesOf(evaluated?.rects.gridOf(at), n - this.copiesOf(n).first);
      const now = numbersOf(rects.box(n));
      pins.set(at, { box, indices, changes: numbersOf(box).map((it, slot) => it - now[slot]) });
    }
    // A rectangle that follows another by a formula may need a smaller change, or none.
    evaluated?.solvePins(pins);

    const replacements: Replacement[] = [];
    for (const [at, { changes }] of pins) {
      const line = field.rectLines.line(at);
      const statement = changes.some((it) => it !== 0) ? field.text.statementAt(line) : undefined;
      if (statement?.kind !== 'rect') continue;
      if (changes.some(Number.isNaN)) {
        return { refusal: `A formula of ${field.rectLines.title(at)} would be invalid there.` };
      }
      const tokens = numberTokensOf(statement);
      changes.forEach((exact, slot) => {
        const change = roundTerm && tokens[slot].formula ? roundTerm(exact) : exact;
        if (change !== 0)
          replacements.push({ line, ...numberEdit(field.text.line(line), tokens[slot], change) });
      });
    }
    return replacements;
  }

  private lineIndexOf(n: number): number {
    return this.hasCopies && this.evaluated ? this.evaluated.rects.lineOf(n) : n;
  }
}
