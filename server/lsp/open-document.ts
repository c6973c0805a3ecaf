import type { TextDocumentsConfiguration } from 'vscode-languageserver';
import { RectsDocument } from '../../core/document';
import type { FileLine } from '../../core/diagnostics';
import { isRulesFile } from '../../core/rules';
import { Source, type TextChange } from '../../core/syntax';

/** A file that is open in the editor. Edits change its text at once, and are parsed when needed. */
export class OpenDocument {
  lastEditedLine: FileLine = 0;
  private source: Source;
  private parsed: RectsDocument | undefined;

  constructor(
    readonly uri: string,
    public version: number,
    text: string,
  ) {
    this.source = Source.of(text);
  }

  /** As of `version`. */
  get document(): RectsDocument {
    const { parsed, source, uri } = this;
    this.parsed =
      parsed?.withSource(source) ?? RectsDocument.of(source, { isRulesFile: isRulesFile(uri) });
    return this.parsed;
  }

  getText(): string {
    return this.source.text();
  }

  update(changes: readonly TextChange[], version: number): this {
    const before = this.source;
    for (const change of changes) this.source = this.source.edit(change);
    const range = changes.at(-1)?.range;
    this.lastEditedLine = range?.start.line ?? this.source.changedSince(before).start;
    this.version = version;
    return this;
  }
}

/** The stock `TextDocument` would copy the whole text on each keystroke. */
export const openDocuments: TextDocumentsConfiguration<OpenDocument> = {
  create: (uri, _languageId, version, text) => new OpenDocument(uri, version, text),
  update: (open, changes, version) => open.update(changes, version),
};
