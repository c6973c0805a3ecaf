import errorIcon from '@vscode/codicons/src/icons/error.svg';
import lockIcon from '@vscode/codicons/src/icons/lock.svg';
import type { JSX } from 'preact';
import { Icon } from '../controls/controls';
import './file-note.css';

interface Props {
  /** Why the picture is of an earlier version. */
  readonly error: string | undefined;
  readonly readOnlyReason: string | undefined;
}

/** Says what keeps another tool's file from being edited. */
export function FileNote({ error, readOnlyReason }: Props): JSX.Element | null {
  const text = error ?? readOnlyReason;
  if (text === undefined) return null;
  return (
    <p class={error ? 'file-note unreadable' : 'file-note'} role="status">
      <Icon markup={error ? errorIcon : lockIcon} />
      {text}
    </p>
  );
}
