import { lineInField } from '../../diagnostics';
import type { Document, DocumentLayout } from '../../document';
import type { Exact } from '../../geometry';
import type { Layout } from '../../layout';
import { changedBetween, furthestFree, isFreeTransition } from '../../layout/arranging';
import { moveBy, NO_OFFSET, Rearrangement, Slider } from '../../layout/arranging';
import type { Axis, Offset } from '../../layout/arranging';
import type { Refusal } from '../../scene';
import type { Plan } from '../planner';
import { familyOf, oneOfEachLine } from './family';
import { isComputed, planRearrangement } from './rearranging';

/** A move of some rectangles, with their copies and descendants, in one version of a layout. */
export class Move<File extends Document = Document, Field extends DocumentLayout = DocumentLayout> {
  readonly moved: ReadonlySet<number>;
  /** The moved rectangles, and all whose formulas make them follow. */
  readonly changed: ReadonlySet<number>;
  /** One rectangle of each line whose numbers are rewritten. */
  readonly rewritten: readonly number[];
  private readonly slider: Slider;

  /** `unit` is the step that a slide goes by. */
  constructor(
    private readonly document: File,
    private readonly field: Field,
    chosen: Iterable<number>,
    private readonly unit: Exact,
  ) {
    const { layout, origins } = field;
    this.moved = this.changed = familyOf(field, chosen);
    this.rewritten = oneOfEachLine(origins, this.moved);
    // A trial step shows which lines change, and what follows.
    const trial = isComputed(field) ? this.plan({ x: unit, y: unit }) : undefined;
    if (trial && !('refusal' in trial)) {
      const lines = new Set(trial.edits.map(({ range }) => lineInField(field, range.start.line)));
      this.rewritten = this.rewritten.filter((n) => lines.has(origins.line(n)));
      this.changed = new Set([...this.moved, ...changedBetween(layout, trial.field.layout)]);
    }
    this.slider = new Slider(layout, this.moved, this.changed, unit);
  }

  by({ x, y }: Offset): Rearrangement {
    return new Rearrangement(this.field.layout, this.moved, moveBy(x, y));
  }

  plan(by: Offset): Plan<File, Field> | Refusal {
    return planRearrangement(this.document, this.field, this.by(by));
  }

  /** Returns how far they get from `from` toward `to` with no new or deeper collision on the way. */
  slide(from: Offset, to: Offset): Offset {
    const reached = this.slider.slide(from, to);
    if (!isComputed(this.field)) return reached;
    // The slider ignores what follows by a formula. Only the resulting layouts show where that goes.
    const layoutAt = (at: Offset): Layout | undefined => layoutOf(this.plan(at));
    const start = layoutAt(from);
    if (start && isFreeTransition(start, layoutAt(reached))) return reached;
    const along = (at: Offset, axis: Axis): Offset => {
      const atValue = (value: Exact): Offset => ({ ...at, [axis]: value });
      const limit = this.slider.slide(at, atValue(to[axis]))[axis];
      return atValue(furthestFree(at[axis], limit, this.unit, (it) => layoutAt(atValue(it))));
    };
    return (['x', 'y', 'x'] as const).reduce(along, from);
  }
}

/** Returns how much of `pull` a resize can take with no new or deeper collision on the way. */
export function furthestResize(
  document: Document,
  field: DocumentLayout,
  resize: (pull: Offset) => Rearrangement,
  pull: Offset,
  unit: Exact,
): Offset {
  const along = (at: Offset, axis: Axis): Offset => {
    const layoutAt = (value: Exact): Layout | undefined =>
      layoutOf(planRearrangement(document, field, resize({ ...at, [axis]: value })));
    return { ...at, [axis]: furthestFree(0, pull[axis], unit, layoutAt) };
  };
  return along(along(NO_OFFSET, 'x'), 'y');
}

function layoutOf(plan: Plan<Document, DocumentLayout> | Refusal): Layout | undefined {
  return 'refusal' in plan ? undefined : plan.field.layout;
}
