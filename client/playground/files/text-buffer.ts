import { TextDocument } from 'vscode-languageserver-textdocument';
import type { TextChange } from '../../../core/syntax';

const BYTE_ORDER_MARK = '\ufeff';

/**
 * An open file's exact text. The editor has only `\n` and no byte order mark, so its changes are
 * replayed here, and a save leaves every line that was not edited as it was.
 */
export class TextBuffer {
  /** The text in the store, as it was last read or written. Undefined for a file that is not there. */
  saved: string | undefined;
  /** Whether the file has gone from the store since then. */
  isMissing = false;
  private mark = '';
  private lineBreak = '\n';
  private document = TextDocument.create('', '', 0, '');

  constructor(
    readonly path: string,
    saved: string | undefined,
  ) {
    this.saved = saved;
    this.reset(saved ?? '');
  }

  /** What a save writes. */
  get text(): string {
    return this.mark + this.document.getText();
  }

  /** What the editor shows. */
  get editorText(): string {
    return this.document.getText().replace(/\r\n?/g, '\n');
  }

  get isDirty(): boolean {
    return this.text !== this.saved;
  }

  reset(text: string): void {
    this.mark = text.startsWith(BYTE_ORDER_MARK) ? BYTE_ORDER_MARK : '';
    this.lineBreak = /\r\n?|\n/.exec(text)?.[0] ?? '\n';
    this.document = TextDocument.create('', '', 0, text.slice(this.mark.length));
  }

  /** The changes all refer to the present text, and do not overlap. */
  apply(changes: readonly Required<TextChange>[]): void {
    const edits = changes.map(({ range, text }) => ({
      range,
      newText: text.replace(/\r\n?|\n/g, this.lineBreak),
    }));
    this.document = TextDocument.create('', '', 0, TextDocument.applyEdits(this.document, edits));
  }
}
