/** A key, click or other input. One that edits returns a promise, which settles when the text has changed. */
export type Command = () => Promise<void> | void;

/**
 * Runs input in the order in which it was given. A command runs at once, unless an earlier one is
 * still waiting for its edit, since it must act on the text and the selection that this leaves.
 */
export class InputQueue {
  isBusy = false;
  /** Resolves when every command so far has finished. */
  idle: Promise<void> = Promise.resolve();
  private readonly waiting: Command[] = [];

  run(command: Command): void {
    this.waiting.push(command);
    if (!this.isBusy) this.idle = this.drain();
  }

  private async drain(): Promise<void> {
    this.isBusy = true;
    for (let command = this.waiting.shift(); command; command = this.waiting.shift()) {
      try {
        const edit = command();
        if (edit) await edit;
      } catch (error) {
        // The error is reported as uncaught, and later input still runs.
        queueMicrotask(() => {
          throw error;
        });
      }
    }
    this.isBusy = false;
  }
}
