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
          // Or the key of the next tool would pick another option.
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
}

/** For a whole number. What is being typed is left alone until it is entered. */
export function NumberBox({ label, value, least, most, onChange }: NumberBoxProps): JSX.Element {
  const enter = (box: HTMLInputElement): void => {
    const [typed, isValid] = [box.valueAsNumber, box.reportValidity()];
    box.value = String(value);
    if (isValid && typed !== value) onChange(typed);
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
          if (box && box.dataset.value !== String(value))
            box.value = box.dataset.value = String(value);
        }}
        onChange={({ currentTarget }) => enter(currentTarget)}
      />
    </label>
  );
}
