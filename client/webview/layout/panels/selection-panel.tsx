import type { JSX } from 'preact';
import { numbersOf, type Exact } from '../../../../core/geometry';
import { BOX_NUMBERS } from '../actions';
import type { PanelProps } from '../editor';
import { NumberBox } from './number-box';

/** The numbers of the one selected rectangle, or else of the probe. */
export function SelectionPanel({ editor }: PanelProps): JSX.Element | null {
  const { model, actions } = editor;
  const { shown, selection } = model.drawn;
  const [n] = selection.rects;
  const box = selection.rects.size === 1 ? shown.box(n) : selection.rects.size === 0 && model.probe;
  if (!box) return null;
  const name = selection.rects.size === 1 ? shown.layout.rects.title(n) : 'probe';
  const enter = (slot: number, value: Exact | undefined): void =>
    editor.run(() => actions.setNumber(slot, value));
  return (
    <section class="selection" aria-label="Selection">
      <h2>
        Selection <span class="count">{name}</span>
      </h2>
      <div class="numbers">
        {numbersOf(box).map((value, slot) => (
          // Typing for one rectangle must not be entered for the next.
          <label key={`${n} ${slot}`}>
            {BOX_NUMBERS[slot]}
            <NumberBox
              label={BOX_NUMBERS[slot]}
              value={value}
              readOnly={
                selection.rects.size > 0 &&
                (model.readOnlyReason !== undefined || (slot >= 2 && shown.shape(n) !== undefined))
              }
              onEnter={(entered) => enter(slot, entered)}
            />
          </label>
        ))}
      </div>
    </section>
  );
}
