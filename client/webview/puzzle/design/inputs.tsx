import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { focusBoard } from '../parts/board-stage';

interface InputProps<Value> {
  readonly label: string;
  readonly value: Value;
  readonly onChange: (value: Value) => void;
}

interface ChoiceProps<Value> extends InputProps<Value> {
  readonly choices: readonly (readonly [value: Value, text: string])[];
}

export function Choice<const Value>({
  label,
  value,
  choices,
  onChange,
}: ChoiceProps<Value>): JSX.Element {
  const isByPointer = useRef(false);
  return (
    <label>
      <span>{label}</span>
      <select
        aria-label={label}
        value={Math.max(
          choices.findIndex(([it]) => it === value),
          0,
        )}
        onPointerDown={() => (isByPointer.current = true)}
        onBlur={() => (isByPointer.current = false)}
        onChange={({ currentTarget }) => {
          onChange(choices[currentTarget.selectedIndex][0]);
          // Otherwise the next tool's shortcut key would select another option.
          if (isByPointer.current) focusBoard();
        }}
      >
        {choices.map(([, text], at) => (
          <option key={at} value={at}>
            {text}
          </option>
        ))}
      </select>
    </label>
  );
}

interface NumberBoxProps extends InputProps<number> {
  readonly least: number;
  readonly most: number;
  /**
   * `value` is about to change. Until then the box keeps what was entered, so that quick steps add
   * up.
   */
  readonly isPending?: boolean;
}

/** An input for a whole number. It reports a value only once the user has entered it. */
export function NumberBox(props: NumberBoxProps): JSX.Element {
  const { label, value, least, most, isPending, onChange } = props;
  /** The value that the box was last set to. Undefined once the user has entered another. */
  const shown = useRef<number | undefined>(undefined);
  const isByPointer = useRef(false);
  const show = (box: HTMLInputElement): void => void (box.valueAsNumber = shown.current = value);
  const enter = (box: HTMLInputElement): void => {
    if (!box.reportValidity()) {
      show(box);
      return;
    }
    shown.current = undefined;
    onChange(box.valueAsNumber);
    if (isByPointer.current) focusBoard();
  };
  return (
    <label>
      <span>{label}</span>
      <input
        type="number"
        aria-label={label}
        required
        min={least}
        max={most}
        ref={(box) => {
          if (box && !isPending && shown.current !== value) show(box);
        }}
        onPointerDown={() => (isByPointer.current = true)}
        onKeyDown={({ key, currentTarget }) => {
          isByPointer.current = false;
          // Return the focus, because tool shortcuts and undo do not work inside the box.
          if (key === 'Enter' && currentTarget.validity.valid) focusBoard();
        }}
        onChange={({ currentTarget }) => enter(currentTarget)}
      />
    </label>
  );
}
