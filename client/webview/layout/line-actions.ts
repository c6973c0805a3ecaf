import { counted } from '../../../core/diagnostics';
import { familyOf, linesOf, planDeletion, planDuplicate } from '../../../core/edits/layout';
import { planNewProbe, planNewRect, planPaste } from '../../../core/edits/layout';
import type { Addition, CopiedLines } from '../../../core/edits/layout';
import type { Box } from '../../../core/geometry';
import type { Refusal } from '../../../core/scene';
import type { Actions } from './actions';
import type { LayoutModel, RectsFile } from './model';
import { Selection } from './selection';

const ALL_HIDDEN: Refusal = { refusal: 'Every layer is hidden.' };

/** The actions that add or remove lines, which only a `.rects` file allows. */
export class LineActions {
  constructor(
    private readonly model: LayoutModel,
    private readonly actions: Actions,
  ) {}

  addRect(box: Box): Promise<void> {
    const { activeLayer } = this.model;
    return this.add(({ document, field }) =>
      activeLayer === undefined ? ALL_HIDDEN : planNewRect(document, field, activeLayer, box),
    );
  }

  async keepProbe(): Promise<void> {
    const { probe } = this.model.state;
    if (probe) await this.add(({ document, field }) => planNewProbe(document, field, probe));
  }

  async duplicate(): Promise<void> {
    const [family, { unit }] = [this.selectedFamily(), this.model];
    if (family.length === 0) return;
    await this.add(({ document, field }) => planDuplicate(document, field, family, unit));
  }

  /** A line returns to the layer that it was copied from, if this layout shows one of that name. */
  paste(copy: CopiedLines): Promise<void> {
    const { activeLayer, unit, visible } = this.model;
    if (activeLayer === undefined) return this.add(() => ALL_HIDDEN);
    const layerOf = (index: number): number => {
      const name = copy.layers?.[index];
      const layer = name === undefined ? undefined : visible.layerNamed(name);
      return layer !== undefined && visible.isLayerShown(layer) ? layer : activeLayer;
    };
    return this.add(({ document, field }) => planPaste(document, field, layerOf, copy.text, unit));
  }

  /** Children are deleted with their parent. */
  async deleteSelection({ withComments = false } = {}): Promise<void> {
    const { model, actions } = this;
    const { probe, rects, isEmpty } = model.state.selection;
    const family = [...familyOf(model.field, rects)];
    const file = isEmpty ? undefined : this.editableFile();
    if (!file || !actions.mayEdit(family)) return;
    const what = probe ? 'the probe' : this.describe(family);
    const lines = probe ? [probe.line] : linesOf(file.field, family);
    const plan = planDeletion(file.document, file.field, lines, withComments);
    if (!(await actions.write(plan))) return;
    model.set({ selection: new Selection(model.visible) });
    model.host.announce(`Deleted ${what}.`);
  }

  /** Returns the file if lines can be added to it and removed, and otherwise shows why not. */
  editableFile(): RectsFile | undefined {
    const { model } = this;
    if (model.canAddLines) return model.rectsFile;
    if (this.actions.mayEdit())
      model.refuse('In this file, objects can only be moved, resized and deleted.');
    return undefined;
  }

  /** The selected rectangles with their copies and descendants, less those that are hidden. */
  selectedFamily(): number[] {
    const { field, state, visible } = this.model;
    return [...familyOf(field, state.selection.rects)].filter(visible.isShown);
  }

  describe(numbers: readonly number[]): string {
    const { rects } = this.model.visible.layout;
    return numbers.length === 1 ? rects.title(numbers[0]) : counted(numbers.length, 'rectangle');
  }

  /** Writes the lines that `plan` returns, and selects them. */
  async add(plan: (file: RectsFile) => Addition | Refusal): Promise<void> {
    const { model, actions } = this;
    const file = this.editableFile();
    const addition = file && plan(file);
    if (!addition || !(await actions.write(addition)) || 'refusal' in addition) return;
    actions.select(Selection.ofLines(model.visible, addition.lines), 'Added ');
    actions.keepSelectionInSight();
  }
}
