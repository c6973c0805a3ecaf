import type { TextDocumentContentChangeEvent, TextDocumentItem } from 'vscode-languageserver';
import { TextDocument } from 'vscode-languageserver-textdocument';
import type { FileLine } from '../../core/diagnostics';
import { readRuled, unreadable, type RuledReading } from './reading';
import type { SavedChange, Workspace } from '../workspace/workspace';

/** An open map, atlas or label set. It is read again when it is needed after a change. */
export class RuledDocument {
  readonly uri: string;
  lastEditedLine: FileLine = 0;
  private readonly text: TextDocument;
  private reading: Promise<RuledReading | undefined> | undefined;
  /** The last reading that has ended. Undefined while a newer one is under way. */
  private settled: RuledReading | undefined;
  private savedRefusal: Promise<string | undefined> | undefined;

  constructor(
    private readonly workspace: Workspace,
    { uri, languageId, version, text }: TextDocumentItem,
  ) {
    this.uri = uri;
    this.text = TextDocument.create(uri, languageId, version, text);
  }

  get version(): number {
    return this.text.version;
  }

  getText(): string {
    return this.text.getText();
  }

  update(changes: TextDocumentContentChangeEvent[], version: number): void {
    TextDocument.update(this.text, changes, version);
    const last = changes.at(-1);
    if (last && 'range' in last) this.lastEditedLine = last.range.start.line;
    this.forget();
  }

  /** Undefined if no rule names it. */
  read(): Promise<RuledReading | undefined> {
    const reading = (this.reading ??= this.readNow(this.getText()).then((result) => {
      if (this.reading === reading) this.settled = result;
      return result;
    }));
    return reading;
  }

  /** Whether it has to be read again. */
  follow({ touches, rulesFiles }: SavedChange): boolean {
    const { settled } = this;
    if (touches(this.uri)) this.savedRefusal = undefined;
    const sources = settled && [this.uri, settled.ruling.rulesFile.uri, ...settled.neighbours];
    const isStale = sources ? sources.some(touches) || rulesFiles.length > 0 : true;
    if (isStale) this.forget();
    return isStale;
  }

  forget(): void {
    this.reading = this.settled = undefined;
  }

  private async readNow(text: string): Promise<RuledReading | undefined> {
    const { workspace, uri } = this;
    const ruling = await workspace.rules.rulingOf(uri);
    if (!ruling) return undefined;
    // The editor makes some text of any bytes, where the command refuses them.
    const refusal = await (this.savedRefusal ??= workspace
      .read(uri)
      .then((saved) => ('refusal' in saved && !saved.isMissing ? saved.refusal : undefined)));
    if (refusal) return { ruling, neighbours: [], refusal: unreadable(refusal) };
    return readRuled(workspace, uri, text, ruling);
  }
}
