import type { TextEdit } from 'vscode-languageserver-types';
import type { Document } from '../../core/document';
import type { HistoryStep } from '../messages';
import type { PreviewHost } from './host';

/** A host with no editor behind it: the document, its undo history and the view state live in memory. */
export class MemoryHost implements PreviewHost {
  private readonly steps: Record<HistoryStep, Document[]> = { undo: [], redo: [] };
  private readonly saved = new Map<string, unknown>();

  /** `onChange` must hand the new document to the view before it returns. */
  constructor(
    public document: Document,
    private readonly onChange: () => void,
    readonly announce: (text: string) => void,
  ) {}

  load(key: string): unknown {
    return this.saved.get(key);
  }

  save(key: string, value: unknown): void {
    this.saved.set(key, value);
  }

  edit(document: Document, edits: readonly TextEdit[]): Promise<boolean> {
    const isCurrent = document === this.document;
    if (isCurrent) this.replace(document.withEdits(edits));
    return Promise.resolve(isCurrent);
  }

  history(step: HistoryStep): Promise<boolean> {
    const document = this.steps[step].pop();
    if (document) this.show(document, step === 'undo' ? 'redo' : 'undo');
    return Promise.resolve(document !== undefined);
  }

  reveal(): void {
    // There is no text editor.
  }

  onImagesChanged(): () => void {
    return () => undefined;
  }

  findImage(): Promise<null> {
    return Promise.resolve(null);
  }

  solve(): Promise<null> {
    return Promise.resolve(null);
  }

  /** Replaces the document, as one undo step. */
  replace(document: Document): void {
    this.steps.redo = [];
    this.show(document, 'undo');
  }

  private show(document: Document, wayBack: HistoryStep): void {
    this.steps[wayBack].push(this.document);
    this.document = document;
    this.onChange();
  }
}
