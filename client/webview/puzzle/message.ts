export interface Action {
  readonly label: string;
  readonly run: () => void;
  /** The way on, which gets the focus. */
  readonly isPrimary?: boolean;
}

/** What the bar below the board says. */
export interface Message {
  readonly tone: 'info' | 'win' | 'success' | 'warning' | 'error';
  readonly text: string;
  readonly actions?: readonly Action[];
}
