export interface Action {
  readonly label: string;
  readonly run: () => void;
  /** The main action, which gets the focus. */
  readonly isPrimary?: boolean;
}

/** A message for the bar below the board. */
export interface Message {
  readonly tone: 'info' | 'win' | 'success' | 'warning' | 'error';
  readonly text: string;
  readonly actions?: readonly Action[];
}
