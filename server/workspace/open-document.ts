import type { TextDocumentItem } from 'vscode-languageserver';
import type { FileLine } from '../../core/diagnostics';
import { RectsDocument } from '../../core/document';
import { isRectsFile, isRulesFile } from '../../core/rules';
import { Source, type TextChange } from '../../core/syntax';
import { pathOfUri } from '../../protocol';

/**
 * A file that is open in the editor. Edits change its text at once, and it is parsed when needed.
 * The stock `TextDocument` would copy the whole text on each keystroke.
 */
export class OpenDocument {
  readonly uri: string;
  readonly path: string;
  readonly isRects: boolean;
  version: number;
  lastEditedLine: FileLine = 0;
  /** Another program has deleted or renamed the file, and the user has not typed in it since. */
  isDeleted = false;
  private source: Source;
  private parsed: RectsDocument | undefined;

  constructor({ uri, languageId, version, text }: TextDocumentItem) {
    this.uri = uri;
    this.path = pathOfUri(uri);
    this.isRects = languageId === 'rects' || isRectsFile(this.path);
    this.version = version;
    this.source = Source.of(text);
  }

  /** The newest text, parsed as `.rects`. */
  get document(): RectsDocument {
    const { parsed, source, path } = this;
    this.parsed =
      parsed?.withSource(source) ?? RectsDocument.of(source, { isRulesFile: isRulesFile(path) });
    return this.parsed;
  }

  getText(): string {
    return this.source.text();
  }

  update(changes: readonly TextChange[], version: number): void {
    const before = this.source;
    for (const change of changes) this.source = this.source.edit(change);
    this.lastEditedLine =
      changes.at(-1)?.range?.start.line ?? this.source.changedSince(before).start;
    this.version = version;
  }
}
