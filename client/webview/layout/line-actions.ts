import type { RectsLayout, RectsDocument } from '../../../core/document';
import { copyOf, familyOf, linesOf, planDeletion, planDuplicate } from '../../../core/edits/layout';
import { planNewProbe, planNewRect, planPaste, type Addition } from '../../../core/edits/layout';
import { counted } from '../../../core/diagnostics';
import type { Box } from '../../../core/geometry';
import type { Refusal } from '../../../core/scene';
import type { Actions } from './actions';
import { Selection } from './selection';
import type { Workbench } from './workbench';

const ALL_HIDDEN: Refusal = { refusal: 'Every layer is hidden.' };

/** What adds or removes lines. Only a `.rects` file allows that. */
export class LineActions {
  /** `onAdded` is told once the new lines are selected. */
  constructor(
    private readonly bench: Workbench,
    private readonly actions: Actions,
    private readonly onAdded: () => void,
  ) {}

  addRect(box: Box): Promise<void> {
    const { openLayer } = this.bench;
    return this.add((document, placed) =>
      openLayer === undefined ? ALL_HIDDEN : planNewRect(document, placed, openLayer, box),
    );
  }

  async keepProbe(): Promise<void> {
    const { probe } = this.bench.state;
    if (probe) await this.add((document, placed) => planNewProbe(document, placed, probe));
  }

  async duplicate(): Promise<void> {
    const [family, { unit }] = [this.shownFamily(), this.bench];
    if (family.length === 0) return;
    await this.add((document, placed) => planDuplicate(document, placed, family, unit));
  }

  /** The lines of the selection, for the clipboard. */
  copy(): string | undefined {
    const family = this.shownFamily();
    const written = family.length > 0 ? this.written() : undefined;
    if (written) this.bench.host.announce(`Copied ${this.describe(family)}.`);
    return written && copyOf(written.placed, family);
  }

  paste(clipboard: string): Promise<void> {
    const { openLayer, unit } = this.bench;
    return this.add((document, placed) =>
      openLayer === undefined
        ? ALL_HIDDEN
        : planPaste(document, placed, openLayer, clipboard, unit),
    );
  }

  /** Children go with their parent, as they could not stay in one that is gone. */
  async deleteSelection(): Promise<void> {
    const { bench, actions } = this;
    const { probe, rects, isEmpty } = bench.state.selection;
    const family = [...familyOf(bench.placed, rects)];
    const written = isEmpty ? undefined : this.written();
    if (!written || !actions.mayEdit(family)) return;
    const what = probe ? 'the probe' : this.describe(family);
    const lines = probe ? [probe.line] : linesOf(written.placed, family);
    if (!(await actions.write(planDeletion(written.document, written.placed, lines)))) return;
    bench.set({ selection: new Selection(bench.visible) });
    bench.host.announce(`Deleted ${what}.`);
  }

  private async add(
    planned: (document: RectsDocument, placed: RectsLayout) => Addition | Refusal,
  ): Promise<void> {
    const { bench, actions } = this;
    const written = this.written();
    const plan = written && planned(written.document, written.placed);
    if (!plan || !(await actions.write(plan)) || 'refusal' in plan) return;
    actions.select(Selection.ofLines(bench.visible, plan.lines), 'Added ');
    this.onAdded();
  }

  private written(): Workbench['written'] {
    const { bench } = this;
    if (!bench.written && this.actions.mayEdit()) {
      bench.complain("In another tool's file, rectangles can only be moved and resized.");
    }
    return bench.written;
  }

  private shownFamily(): number[] {
    const { placed, state, visible } = this.bench;
    return [...familyOf(placed, state.selection.rects)].filter(visible.isShown);
  }

  private describe(numbers: readonly number[]): string {
    const { rects } = this.bench.visible.layout;
    return numbers.length === 1 ? rects.title(numbers[0]) : counted(numbers.length, 'rectangle');
  }
}
