import type { JSX, TargetedEvent } from 'preact';
import { useRef, useState } from 'preact/hooks';
import type { Value } from '../../../../core/evaluation';
import { shortened, withCommas } from '../../../../core/diagnostics';
import { formatExact, fromExact, parseExact, toExact, type Exact } from '../../../../core/geometry';
import { consume } from '../../controls/keys';
import type { Actions } from '../actions';
import type { Workbench } from '../workbench';
import { sliderScaleFor, type SliderScale } from './slider-scale';

const MAX_LISTED = 100;

interface Props {
  readonly bench: Workbench;
  readonly actions: Actions;
  readonly values: readonly Value[];
}

/** The `let`s that the field sees. */
export function ValueList({ bench, actions, values }: Props): JSX.Element {
  return (
    <section class="values">
      <h2>Values</h2>
      <ul>
        {values.slice(0, MAX_LISTED).map((it, at) => (
          <ValueRow
            key={it.name}
            bench={bench}
            actions={actions}
            written={it}
            drafted={bench.state.draft?.values?.[at].value}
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

interface RowProps extends Omit<Props, 'values'> {
  readonly written: Value;
  /** What it comes to while another's slider is held. */
  readonly drafted: Exact | undefined;
}

function ValueRow({ bench, actions, written, drafted }: RowProps): JSX.Element {
  const { name, value, isTyped } = written;
  /** Where the slider is held, until the text has caught up. */
  const [held, setHeld] = useState<Exact>();
  const [typed, setTyped] = useState<string>();
  const isCancelled = useRef(false);
  const scale = useRef<SliderScale>(undefined);
  const shown = held ?? drafted ?? value;
  const isWrong = Number.isNaN(shown);
  if (held === undefined)
    scale.current = sliderScaleFor(Number.isNaN(value) ? 0 : value, scale.current);

  const write = (wanted: Exact): void =>
    actions.inTurn(async () => {
      await actions.setValue(name, wanted);
      setHeld((it) => (it === wanted ? undefined : it));
    });
  const letGo = (): void => {
    setHeld(undefined);
    bench.set({ draft: undefined });
  };
  const slide = ({ currentTarget }: TargetedEvent<HTMLInputElement>): void => {
    if (isCancelled.current) currentTarget.valueAsNumber = fromExact(value);
    else {
      const wanted = toExact(currentTarget.valueAsNumber);
      setHeld(wanted);
      actions.previewValue(name, wanted);
    }
  };
  const enter = ({ currentTarget }: TargetedEvent<HTMLInputElement>): void => {
    setTyped(undefined);
    const wanted = parseExact(currentTarget.value.trim());
    if (wanted === undefined)
      bench.complain(`Nothing was done. ${name} needs a number, such as 2.5.`);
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
  const dropTyped = (event: KeyboardEvent): void => {
    if (event.key !== 'Escape' || typed === undefined) return;
    setTyped(undefined);
    consume(event);
  };
  const { least = 0, most = 0, step = 0 } = scale.current ?? {};
  // A formula goes by whole steps from where it is, so that it gets a round number.
  const offset = isTyped ? 0 : value % step || 0;
  const text = typed ?? (isWrong ? 'error' : formatExact(shown));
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
      <input
        type="text"
        inputMode="decimal"
        aria-label={`${name}, as a number`}
        disabled={isWrong}
        value={text}
        title={text}
        onKeyDown={dropTyped}
        onInput={({ currentTarget }) => setTyped(currentTarget.value)}
        onChange={enter}
      />
    </li>
  );
}
