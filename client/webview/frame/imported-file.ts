import {
  readDocument,
  type ImportedDocument,
  type DependencyHost,
  type Refused,
} from '../../../core/formats';
import { errorsOf } from '../../../core/document';
import { Source, type TextChange } from '../../../core/syntax';
import type { ImportSettings } from '../../messages';

/** A file's document, or why it cannot be read. */
export interface Reading {
  readonly document?: ImportedDocument;
  readonly error?: string;
}

/** Reads another tool's file again whenever its text changes. */
export class ImportedFile {
  private source: Source;
  /** Undefined while the text as it is now has not been read, or cannot be. */
  private document: ImportedDocument | undefined;

  constructor(
    text: string,
    private readonly settings: ImportSettings,
    private readonly host: DependencyHost,
    private readonly onRead: (reading: Reading) => void,
  ) {
    this.source = Source.of(text);
    void this.read();
  }

  /** Whether a document is that of the text as it is now. */
  holds(document: unknown): boolean {
    return document === this.document;
  }

  /** Reads synchronously where it can, since the answer to the preview's own edit comes next. */
  change(changes: readonly TextChange[]): void {
    this.source = changes.reduce((source, change) => source.edit(change), this.source);
    const edited = this.document?.edit(changes);
    const errorsIn = (it: ImportedDocument | undefined): number =>
      it ? errorsOf(it, 'none').length : 0;
    // A new error may only be for lack of a dependency, which takes a while to fetch.
    const isValid =
      edited !== undefined &&
      edited.fields.length > 0 &&
      errorsIn(edited) <= errorsIn(this.document);
    this.document = isValid ? edited : undefined;
    if (isValid) this.onRead({ document: edited });
    else void this.read();
  }

  private async read(): Promise<void> {
    const { source, settings, host } = this;
    const { fileName, rules, refusal } = settings;
    const result = await (refusal === undefined
      ? readDocument({ ...host, fileName, rules, withArt: true, text: source.text() })
      : Promise.resolve<Refused>({ outcome: 'refused', message: refusal }));
    if (source !== this.source) return;
    this.document = result.outcome === 'read' ? result.document : undefined;
    this.onRead(result.outcome === 'read' ? result : { error: describeRefusal(result) });
  }
}

function describeRefusal({ place, message }: Refused): string {
  return place ? `Line ${place.line + 1}: ${message}` : message;
}
