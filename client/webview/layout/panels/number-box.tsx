import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { formatExact, parseExact, type Exact } from '../../../../core/geometry';
import { consume, historyStepOf, isChord } from '../../controls/keys';

interface Props {
  readonly label: string;
  /** NaN for a value that has an error. */
  readonly value: Exact;
  readonly readOnly?: boolean;
  /** Called on Enter, or when the box is left. The number is undefined if the text is not one. */
  readonly onEnter: (value: Exact | undefined) => void;
}

/** Escape and Undo take back typing that has not been entered, and leave the file alone. */
export function NumberBox({ label, value, readOnly, onEnter }: Props): JSX.Element {
  const [typed, setTyped] = useState<string>();
  const isWrong = Number.isNaN(value);
  const text = typed ?? (isWrong ? 'error' : formatExact(value));
  const enter = (entered: string): void => {
    if (typed === undefined) return;
    setTyped(undefined);
    onEnter(parseExact(entered.trim()));
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const step = isChord(event) ? historyStepOf(event) : undefined;
    if (typed === undefined || (!step && event.key !== 'Escape')) return;
    if (step !== 'redo') setTyped(undefined);
    consume(event);
  };
  return (
    <input
      type="text"
      class="number"
      inputMode="decimal"
      aria-label={label}
      disabled={isWrong}
      readOnly={readOnly}
      value={text}
      title={text}
      onKeyDown={onKeyDown}
      onInput={({ currentTarget }) => setTyped(currentTarget.value)}
      onChange={({ currentTarget }) => enter(currentTarget.value)}
      onBlur={() => setTyped(undefined)}
    />
  );
}
