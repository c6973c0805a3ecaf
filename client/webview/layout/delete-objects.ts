import type { LayoutEditor } from './editor';
import { Selection } from './selection';

/** Deletes the selected objects from another tool's file. */
export async function deleteObjects({ model, actions, lines }: LayoutEditor): Promise<void> {
  const { document, visible, state } = model;
  const { objects } = visible.layout.scene;
  const selected = [...state.selection.rects];
  if (!objects || selected.length === 0 || !actions.mayEdit(selected)) return;
  const referenced = selected.find((n) => objects.isReferenced(n));
  const edits =
    referenced === undefined
      ? document.deletionOf(selected.map((n) => objects.indexOf(n)).sort((a, b) => a - b))
      : {
          refusal: `Deleting ${lines.describe([referenced])} would break a reference in a property or a rule.`,
        };
  const what = lines.describe(selected);
  if (!(await actions.write('refusal' in edits ? edits : { edits }))) return;
  model.set({ selection: new Selection(model.visible) });
  model.host.announce(`Deleted ${what}.`);
}
