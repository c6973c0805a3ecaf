import type { ComponentChildren, JSX } from 'preact';
import '../theme.css';
import './controls.css';

/** `markup` is an imported `.svg` file, never a user's text. */
export function Icon({ markup }: { readonly markup: string }): JSX.Element {
  return <span class="icon" aria-hidden="true" dangerouslySetInnerHTML={{ __html: markup }} />;
}

interface ButtonProps {
  readonly label: string;
  /** With an icon, the label is only a tooltip, unless `showsLabel`. */
  readonly icon?: string;
  readonly showsLabel?: boolean;
  /** Its shortcut, for the tooltip. */
  readonly keys?: string;
  /** Given for a button that is on or off. */
  readonly pressed?: boolean;
  readonly disabled?: boolean;
  readonly primary?: boolean;
  readonly onClick: () => void;
}

export function Button(props: ButtonProps): JSX.Element {
  const { label, icon, showsLabel = !icon, keys, pressed, disabled, primary, onClick } = props;
  return (
    <button
      type="button"
      class={['button', showsLabel && 'labelled', primary && 'primary'].filter(Boolean).join(' ')}
      title={keys ? `${label} (${keys})` : label}
      aria-label={label}
      aria-pressed={pressed}
      // Unlike `disabled`, this lets a button keep the focus when its last use disables it.
      aria-disabled={disabled}
      onClick={() => disabled === true || onClick()}
    >
      {icon && <Icon markup={icon} />}
      {showsLabel && label}
    </button>
  );
}

interface GroupProps {
  readonly label: string;
  readonly children: ComponentChildren;
}

/** A row of groups, which wraps in a narrow panel. */
export function Toolbar({ label, children }: GroupProps): JSX.Element {
  return (
    <div class="toolbar" role="group" aria-label={label}>
      {children}
    </div>
  );
}

/** Controls that stay on one row. */
export function Group({ label, children }: GroupProps): JSX.Element {
  return (
    <div class="group" role="group" aria-label={label}>
      {children}
    </div>
  );
}

/** Stands in the place of a picture. */
export function Notice({ children }: { readonly children: ComponentChildren }): JSX.Element {
  return <div class="notice">{children}</div>;
}
