import checkIcon from '@vscode/codicons/src/icons/check.svg';
import errorIcon from '@vscode/codicons/src/icons/error.svg';
import infoIcon from '@vscode/codicons/src/icons/info.svg';
import starIcon from '@vscode/codicons/src/icons/star-full.svg';
import warningIcon from '@vscode/codicons/src/icons/warning.svg';
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { Button, Icon } from '../../controls/controls';
import type { Message } from '../message';

const ICONS = {
  info: infoIcon,
  win: starIcon,
  success: checkIcon,
  warning: warningIcon,
  error: errorIcon,
};

interface MessageBarProps {
  readonly message: Message;
  /** While this is true, the primary button does not take the focus. */
  readonly leavesFocus?: boolean;
  /**
   * Called after an action's button is pressed, so that the focus is not lost when the button
   * disappears.
   */
  readonly onDone: () => void;
  /** Controls that stay when the message changes. */
  readonly children?: ComponentChildren;
}

export function MessageBar({
  message,
  leavesFocus,
  onDone,
  children,
}: MessageBarProps): JSX.Element {
  const { tone, text, actions = [] } = message;
  const buttons = useRef<HTMLDivElement>(null);
  const primary = leavesFocus ? undefined : actions.find(({ isPrimary }) => isPrimary)?.label;
  useLayoutEffect(
    () => buttons.current?.querySelector<HTMLElement>('.primary')?.focus(),
    [primary],
  );
  return (
    <div class={`message-bar ${tone}`}>
      <Icon markup={ICONS[tone]} />
      <p>{text}</p>
      <div
        class="actions"
        ref={buttons}
        // The second click of a double click would hit whatever button the first one revealed.
        onClickCapture={(event) => event.detail > 1 && event.stopPropagation()}
        // Nor may a key that is still held down press the button that has just got the focus.
        onKeyDown={(event) => event.repeat && event.key === 'Enter' && event.preventDefault()}
      >
        {actions.map(({ label, run, isPrimary }) => (
          <Button
            key={label}
            label={label}
            primary={isPrimary}
            onClick={() => {
              run();
              onDone();
            }}
          />
        ))}
      </div>
      {children}
    </div>
  );
}
