import { stdout } from './output';

const MS_BETWEEN_UPDATES = 250;

/** One line on a terminal that says how far a long job has come. Elsewhere it shows nothing. */
export class ProgressLine {
  private shownAt = performance.now();
  private isShown = false;

  /** `describe` is called only when an update is due. */
  show(describe: () => string): void {
    if (!process.stderr.isTTY || performance.now() - this.shownAt < MS_BETWEEN_UPDATES) return;
    this.write(describe());
    this.shownAt = performance.now();
  }

  clear(): void {
    if (this.isShown) this.write('');
  }

  private write(text: string): void {
    const { stderr } = process;
    stdout.flush();
    stderr.cursorTo(0);
    // A line that wraps could not be wiped.
    stderr.write(stderr.columns > 0 ? text.slice(0, stderr.columns - 1) : text);
    stderr.clearLine(1);
    this.isShown = text !== '';
  }
}
