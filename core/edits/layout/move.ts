import type { DocumentLayout } from '../../document';
import { lineInField } from '../../diagnostics';
import { isSameBox, type Exact } from '../../geometry';
import type { Layout } from '../../layout';
import { AXES, moveBy, Rearrangement, roundTo, Slider, worsens } from '../../layout/arranging';
import type { Axis, Offset } from '../../layout/arranging';
import type { Refusal } from '../../scene';
import type { Editable, Plan } from '../planner';
import { familyOf, oneOfEachLine } from './family';
import { isComputed, planRearrangement } from './rearranging';

/** Some rectangles of one version of a layout, on their way somewhere with their families. */
export class Move<File extends Editable = Editable, Field extends DocumentLayout = DocumentLayout> {
  readonly moved: ReadonlySet<number>;
  /** Those, and all whose formulas make them follow. */
  readonly changed: ReadonlySet<number>;
  /** One rectangle of each line whose numbers are rewritten. */
  readonly rewritten: readonly number[];
  private readonly isComputed: boolean;
  private readonly slider: Slider;

  /** `unit` is the step that a slide goes by. */
  constructor(
    private readonly document: File,
    private readonly placed: Field,
    chosen: Iterable<number>,
    private readonly unit: Exact,
  ) {
    const { layout, origins } = placed;
    this.isComputed = isComputed(placed);
    this.moved = this.changed = familyOf(placed, chosen);
    this.rewritten = oneOfEachLine(origins, this.moved);
    // A first step shows what follows, and what of that keeps pace.
    const trial = this.isComputed ? this.plan({ x: unit, y: unit }) : undefined;
    let carried = { x: this.moved, y: this.moved };
    if (trial && !('refusal' in trial)) {
      const lines = new Set(trial.edits.map(({ range }) => lineInField(placed, range.start.line)));
      this.rewritten = this.rewritten.filter((n) => lines.has(origins.line(n)));
      const after = trial.placed.layout.rects;
      const followers = followersIn(layout, trial.placed.layout);
      const keepingPace = (axis: Axis): number[] =>
        followers.filter((n) =>
          AXES[axis].every((edge) => after.box(n)[edge] === layout.rects.box(n)[edge] + unit),
        );
      this.changed = new Set([...this.moved, ...followers]);
      const [x, y] = (['x', 'y'] as const).map(
        (axis) => new Set([...this.moved, ...keepingPace(axis)]),
      );
      carried = { x, y };
    }
    this.slider = new Slider(layout, carried, this.changed, unit);
  }

  by({ x, y }: Offset): Rearrangement {
    return new Rearrangement(this.placed.layout, this.moved, moveBy(x, y));
  }

  plan(by: Offset): Plan<File, Field> | Refusal {
    return planRearrangement(this.document, this.placed, this.by(by));
  }

  /** How far they get from `from` toward `to` with no diagnostic that is new, or deeper than there. */
  slide(from: Offset, to: Offset): Offset {
    const reached = this.slider.slide(from, to);
    if (!this.isComputed) return reached;
    // What follows by a formula may go any way, so only the result can tell.
    const start = this.layoutAt(from);
    const isSafe = (at: Offset): boolean => {
      const layout = this.layoutAt(at);
      return start !== undefined && layout !== undefined && !worsens(start, layout);
    };
    if (isSafe(reached)) return reached;
    const along = (axis: Axis, at: Offset): Offset => {
      const free = this.slider.slide(at, { ...at, [axis]: to[axis] });
      if (isSafe(free)) return free;
      let [safe, unsafe] = [at[axis], free[axis]];
      for (;;) {
        const middle = safe + roundTo((unsafe - safe) / 2, this.unit);
        if (middle === safe || Math.abs(middle - safe) >= Math.abs(unsafe - safe)) break;
        if (isSafe({ ...at, [axis]: middle })) safe = middle;
        else unsafe = middle;
      }
      return { ...at, [axis]: safe };
    };
    return along('y', along('x', from));
  }

  private layoutAt(at: Offset): Layout | undefined {
    const plan = this.plan(at);
    return 'refusal' in plan ? undefined : plan.placed.layout;
  }
}

/** None can be told where the number of copies has changed. */
function followersIn({ rects: before }: Layout, { rects: after }: Layout): number[] {
  const followers: number[] = [];
  for (let n = 0; before.count === after.count && n < before.count; n++) {
    if (before.hasBox(n) && !isSameBox(before.box(n), after.box(n))) followers.push(n);
  }
  return followers;
}
