import type { JSX, TargetedEvent } from 'preact';
import { useMemo, useRef, useState } from 'preact/hooks';
import type { Value } from '../../../../core/evaluation';
import { shortened, withCommas } from '../../../../core/diagnostics';
import { fromExact, toExact, type Exact } from '../../../../core/geometry';
import { consume } from '../../controls/keys';
import type { PanelProps } from '../editor';
import { NumberBox } from './number-box';
import { sliderScaleFor, type SliderScale } from './slider-scale';

const MAX_LISTED = 100;

/** The `let`s that the field sees. */
export function ValuesPanel({ editor }: PanelProps): JSX.Element | null {
  const { model } = editor;
  const file = model.rectsFile;
  const values = useMemo(() => file?.document.valuesSeenBy(file.field) ?? [], [model.document]);
  if (values.length === 0) return null;
  return (
    <section class="values">
      <h2>Values</h2>
      <ul>
        {values.slice(0, MAX_LISTED).map((it, at) => (
          <ValueRow
            key={it.name}
            editor={editor}
            written={it}
            drafted={model.state.draft?.values?.[at].value}
          />
        ))}
        {values.length > MAX_LISTED && (
          <li class="row">
            <span class="text">and {withCommas(values.length - MAX_LISTED)} more</span>
          </li>
        )}
      </ul>
    </section>
  );
}

interface RowProps extends PanelProps {
  readonly written: Value;
  /** Its value while another value's slider is held. */
  readonly drafted: Exact | undefined;
}

function ValueRow({ editor, written, drafted }: RowProps): JSX.Element {
  const { model, actions } = editor;
  const { name, value, isTyped } = written;
  /** Where the slider is held, until the text has caught up. */
  const [held, setHeld] = useState<Exact>();
  const isCancelled = useRef(false);
  const scale = useRef<SliderScale>(undefined);
  const shown = held ?? drafted ?? value;
  const isWrong = Number.isNaN(shown);
  if (held === undefined)
    scale.current = sliderScaleFor(Number.isNaN(value) ? 0 : value, scale.current);

  const write = (wanted: Exact): void =>
    editor.run(async () => {
      await actions.setValue(name, wanted);
      setHeld((it) => (it === wanted ? undefined : it));
    });
  const letGo = (): void => {
    setHeld(undefined);
    editor.run(() => model.set({ draft: undefined }));
  };
  const slide = ({ currentTarget }: TargetedEvent<HTMLInputElement>): void => {
    if (isCancelled.current) currentTarget.valueAsNumber = fromExact(value);
    else {
      const wanted = toExact(currentTarget.valueAsNumber);
      setHeld(wanted);
      editor.run(() => actions.previewValue(name, wanted));
    }
  };
  const enter = (wanted: Exact | undefined): void => {
    if (wanted === undefined)
      model.refuse(`Nothing was done. ${name} needs a number, such as 2.5.`);
    else {
      setHeld(wanted);
      write(wanted);
    }
  };
  const cancel = (event: KeyboardEvent): void => {
    isCancelled.current = event.key === 'Escape' && held !== undefined;
    if (!isCancelled.current) return;
    letGo();
    consume(event);
  };
  const { least = 0, most = 0, step = 0 } = scale.current ?? {};
  // A formula goes by whole steps from where it is, so that it gets a round number.
  const offset = isTyped ? 0 : value % step || 0;
  return (
    <li class="row">
      <span class="text" title={name}>
        {shortened(name)}
      </span>
      <input
        type="range"
        aria-label={name}
        disabled={isWrong}
        min={fromExact(least + offset)}
        max={fromExact(most + offset)}
        step={fromExact(step)}
        value={isWrong ? 0 : fromExact(shown)}
        onPointerDown={() => (isCancelled.current = false)}
        // A slider that is let go where it started reports no change.
        onPointerUp={() => held === value && letGo()}
        onKeyDown={cancel}
        onInput={slide}
        onChange={({ currentTarget }) =>
          isCancelled.current || write(toExact(currentTarget.valueAsNumber))
        }
      />
      <NumberBox label={`${name}, as a number`} value={shown} onEnter={enter} />
    </li>
  );
}
