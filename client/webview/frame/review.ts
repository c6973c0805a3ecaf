// Reviewing a file's problems: which the baseline accepts, and which image has the next one.
import { CancellationTokenSource, type MessageConnection } from 'vscode-jsonrpc';
import { isProblem, type Diagnostic } from '../../../core/diagnostics';
import type { Document, DocumentField } from '../../../core/document';
import { AcceptedWarnings, nameOf, parentOf, type BaselineEntry } from '../../../core/project';
import { pathOfUri, type ImageFiles } from '../../../protocol';
import { FromWebview } from '../../messages';
import type { Direction } from '../host';

export function isLabelSet(document: Document): boolean {
  const first = document.fields.at(0);
  return first?.kind === 'layout' && first.layout.scene.objects?.areLabels === true;
}

/** Whether the other images of its set are in the files beside it. */
function hasFileForEachImage(document: Document): boolean {
  const format = document.imported?.format;
  return format === 'yolo' || format === 'voc';
}

export class Review {
  private entries: readonly BaselineEntry[] = [];
  private accepted: AcceptedWarnings | undefined;
  private withProblems = new WeakMap<DocumentField, boolean>();
  /** The last list of a folder's label files. It is shown until the next one arrives. */
  private listing: { readonly folder: string | undefined; readonly files: ImageFiles } | undefined;
  private request: CancellationTokenSource | undefined;

  constructor(private readonly host: MessageConnection) {}

  /** Takes the shown file's entries in the baseline. Returns whether they have changed. */
  setAccepted(entries: readonly BaselineEntry[] = []): boolean {
    if (JSON.stringify(entries) === JSON.stringify(this.entries)) return false;
    const baselineFile = { path: '', folder: '', baseline: new Map([['', entries]]) };
    this.entries = entries;
    this.accepted = new AcceptedWarnings(baselineFile, '');
    this.withProblems = new WeakMap();
    return true;
  }

  /** Undefined if the baseline accepts nothing in this file. */
  get isAccepted(): ((document: Document, diagnostic: Diagnostic) => boolean) | undefined {
    const { accepted } = this;
    return accepted?.entries.length ? (document, it) => accepted.has(document, it) : undefined;
  }

  hasProblems(document: Document, field: DocumentField): boolean {
    // The fields of a .rects file outlive edits that can change their problems.
    const known = document.rects ? undefined : this.withProblems.get(field);
    const hasProblems = known ?? this.findProblem(document, field);
    this.withProblems.set(field, hasProblems);
    return hasProblems;
  }

  /** Returns the number of the next other field with a problem. It wraps around at the ends. */
  nextField(document: Document, from: number, direction: Direction): number | undefined {
    const { fields } = document;
    for (let steps = 1; steps < fields.length; steps++) {
      const field = fields[(from + direction * steps + fields.length) % fields.length];
      if (this.hasProblems(document, field)) return field.number;
    }
    return undefined;
  }

  /** Returns the label files of a file's folder, and its index among them, if they are known. */
  filesAround(uri: string): (ImageFiles & { readonly current: number }) | undefined {
    const path = pathOfUri(uri);
    if (!this.listing || this.listing.folder !== parentOf(path)) return undefined;
    const current = this.listing.files.names.indexOf(nameOf(path));
    return current < 0 ? undefined : { ...this.listing.files, current };
  }

  /** Whether F8 may lead from this file to another. One that cannot be read has no document. */
  isInFolderOfImages(uri: string, document: Document | undefined): boolean {
    return document ? hasFileForEachImage(document) : this.filesAround(uri) !== undefined;
  }

  /** Lists the label files beside a file that has just been read. Resolves to whether it did. */
  async listFiles(uri: string, document: Document | undefined): Promise<boolean> {
    this.request?.cancel();
    if (!this.isInFolderOfImages(uri, document)) return false;
    const { token } = (this.request = new CancellationTokenSource());
    const files = await this.host
      .sendRequest(FromWebview.imageFiles, { uri }, token)
      .catch(() => null);
    if (!files || token.isCancellationRequested) return false;
    this.listing = { folder: parentOf(pathOfUri(uri)), files };
    return true;
  }

  private findProblem(document: Document, field: DocumentField): boolean {
    // An error that is about no object is reported for every image of a set, and tells none apart.
    const isOwn = (it: Diagnostic): boolean =>
      !isLabelSet(document) ||
      document.fields.length === 1 ||
      (it.subject ?? it.object) !== undefined;
    const counts = (it: Diagnostic): boolean =>
      isProblem(it) && isOwn(it) && !this.accepted?.has(document, it);
    for (const diagnostic of document.diagnostics({ field, routes: 'quick' })) {
      if (counts(diagnostic)) return true;
    }
    return false;
  }
}
