import { copyOf, type CopiedLines } from '../../../core/edits/layout';
import type { InputQueue } from './input/queue';
import type { LineActions } from './line-actions';
import type { LayoutModel } from './model';

/** Puts text on the system's clipboard. It rejects if that is not permitted. */
export type WriteClipboard = (text: string) => Promise<void> | void;

/** The system's clipboard holds plain `rect` lines. Their layers are kept here, for every layout. */
let lastCopy: CopiedLines | undefined;

export class Clipboard {
  private queuedCopies = 0;

  constructor(
    private readonly queue: InputQueue,
    private readonly model: LayoutModel,
    private readonly lines: LineActions,
  ) {}

  /** Copies what is selected when its turn comes. A cut deletes only what has been copied. */
  copy(write: WriteClipboard, isCut = false): void {
    this.queuedCopies++;
    this.queue.run(async () => {
      const isCopied = await this.copySelection(write, isCut);
      this.queuedCopies--;
      if (isCopied && isCut) await this.lines.deleteSelection({ withComments: true });
    });
  }

  paste(text: string): void {
    // While a copy is still queued, the system's clipboard holds something older.
    const [isOutdated, copyBefore] = [this.queuedCopies > 0, lastCopy];
    this.queue.run(() => {
      const isOurs =
        (isOutdated && lastCopy !== copyBefore) || lastCopy?.text === text.replaceAll('\r\n', '\n');
      return this.lines.paste(isOurs && lastCopy ? lastCopy : { text });
    });
  }

  /** Makes the next paste go on the layer that is picked, rather than the one that it came from. */
  forgetLayers(): void {
    lastCopy &&= { text: lastCopy.text };
  }

  private async copySelection(write: WriteClipboard, isCut: boolean): Promise<boolean> {
    const { model, lines } = this;
    const family = lines.selectedFamily();
    const file = family.length > 0 ? lines.editableFile() : undefined;
    if (!file) return false;
    const copy = copyOf(file.field, family);
    try {
      await write(copy.text);
    } catch {
      model.refuse(`Nothing was ${isCut ? 'cut' : 'copied'}: the clipboard could not be written.`);
      return false;
    }
    lastCopy = copy;
    model.host.announce(`Copied ${lines.describe(family)}.`);
    return true;
  }
}
