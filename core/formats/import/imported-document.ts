import type { TextEdit } from 'vscode-languageserver-types';
import {
  type DiagnosticQuery,
  queryDiagnostics,
  type DocumentField,
  type Document,
  type DocumentLayout,
  type FieldRect,
  type ImportedFile,
  type ImportResult,
  type ReadCounts,
  RectsDocument,
  type TextRange,
} from '../../document';
import { byPlace, type Diagnostic, type Place } from '../../diagnostics';
import { areTooFewToPile, findPileOfShapes } from '../../layout';
import type { Refusal } from '../../scene';
import { formatLines, Source, type TextChange, type TextPosition } from '../../syntax';
import { TextDraft } from './drafts/text-draft';
import {
  countsOf,
  type DraftedFile,
  draftFile,
  type ReadRequest,
  redraft,
  refusalFor,
  type Refused,
  withOnlyError,
} from './drafts/drafted-file';
import { fieldNamesOf } from './drafts/field-contents';
import type { FileRules, MatchedSelectors } from './file-rules';
import { ImportError } from './import-error';
import { LayoutDraft } from './drafts/layout-draft';
import { noAreaDiagnostics } from './drafts/objects';
import { notesOnShapes, printLayouts } from './drafts/print-layouts';
import { matchedIn, selectorsIn } from './drafts/selectors';
import { ImportedLayout, sceneRulesOf, type SceneSource } from './drafts/scenes';

export type ReadResult =
  { readonly outcome: 'read'; readonly document: ImportedDocument } | Refused;

/** Reads another tool's file, of any format in the table. It does not throw for any text. */
export async function readDocument(request: ReadRequest): Promise<ReadResult> {
  const drafted = await draftFile(request);
  if (drafted.outcome === 'refused') return drafted;
  const document = new ImportedDocument(drafted, drafted.rules);
  const error = pileError(drafted, document);
  if (!error) return { outcome: 'read', document };
  return { ...refusalFor(error, drafted.file.content), dependencyPaths: document.dependencyPaths };
}

/** Only the layouts can tell, since the rules decide which shapes are compared. */
function pileError({ draft }: DraftedFile, { fields }: Document): ImportError | undefined {
  if (draft instanceof TextDraft) return undefined;
  for (const field of fields) {
    if (!(field instanceof ImportedLayout)) continue;
    const { rects } = draft.fields[field.number];
    const n = areTooFewToPile(rects.length) ? undefined : findPileOfShapes(field.layout);
    if (n === undefined) continue;
    return new ImportError(
      'Too many shapes around this one have bounding boxes that meet, so comparing them would ' +
        'take too long. Leave some out with an allow or skip rule.',
      draft.spanOf(field.origins.inDraft[n]),
    );
  }
  return undefined;
}

/** One version of a map, an atlas, a label set or a collection of puzzles. Immutable. */
export class ImportedDocument implements Document, ImportedFile {
  readonly fields: readonly DocumentField[];
  /** The errors at single values, and the reader's warnings. */
  private readonly strayDiagnostics: readonly Diagnostic[];
  /** For a collection of puzzles, the text that they were written as. Their lines are its lines. */
  readonly puzzles: RectsDocument | undefined;
  readonly rects = undefined;

  constructor(
    private readonly drafted: DraftedFile,
    private readonly rules: FileRules,
  ) {
    const { draft, file } = drafted;
    let noArea: Diagnostic[] = [];
    if (draft instanceof TextDraft) {
      this.puzzles = RectsDocument.parse(`${draft.lines.join('\n')}\n`);
      this.fields = this.puzzles.fields;
    } else {
      const source = this.sceneSourceOf(draft);
      this.fields = fieldNamesOf(draft).map(
        (name, at) => new ImportedLayout(at, name || undefined, source),
      );
      noArea = noAreaDiagnostics(source);
    }
    this.strayDiagnostics = [...draft.diagnosticsIn(file.content), ...noArea].sort(byPlace);
  }

  get imported(): ImportedFile {
    return this;
  }

  get format(): string | undefined {
    return this.drafted.format.name;
  }

  /** Without a byte order mark. */
  get text(): string {
    return this.drafted.file.content.text;
  }

  get notes(): string[] {
    const { draft, file } = this.drafted;
    return draft.notesIn(file.content);
  }

  get lacksObjects(): boolean {
    return this.drafted.draft.lacksObjects;
  }

  get counts(): ReadCounts {
    return countsOf(this.drafted);
  }

  get dependencies(): Record<string, string> {
    return this.drafted.file.dependencies.texts;
  }

  get dependencyPaths(): string[] {
    return this.drafted.file.dependencies.paths;
  }

  get readOnlyReason(): string | undefined {
    return this.layouts?.rewrite ? undefined : this.onlyRead;
  }

  get matchedSelectors(): MatchedSelectors {
    return matchedIn(this.layouts ?? new LayoutDraft(), selectorsIn(this.rules));
  }

  lineText(line: number): string {
    return this.drafted.file.content.lineText(line);
  }

  diagnostics(query: DiagnosticQuery = {}): Iterable<Diagnostic> {
    const { puzzles, fields } = this;
    const { field, only, verdicts } = query;
    const outer =
      field && field !== 'none' ? this.strayDiagnosticsOf(field) : this.strayDiagnostics;
    if (!puzzles) {
      const rectsIn = (range: TextRange): FieldRect[] => this.rectsIn(range);
      const inRange = query.range ? outer.filter(this.meets(query.range)) : outer;
      return queryDiagnostics({ fields, outer: inRange, rectsIn }, query);
    }
    const ofPuzzles = Array.from(puzzles.diagnostics({ field, only, verdicts }), (it) =>
      this.movedToFile(it),
    );
    return queryDiagnostics(
      { fields: [], outer: [...outer, ...ofPuzzles] },
      { ...query, field: 'none' },
    );
  }

  hasValue(): boolean {
    return false;
  }

  /** A layout starts at its first rectangle. */
  startOf(field: DocumentField): Place | undefined {
    if (field.kind === 'puzzle') return this.placeOfPuzzleLine(field.firstLine);
    return field.layout.rects.count > 0 ? field.origins.place(0) : undefined;
  }

  /** The rectangle at a position, or else the first on its line, or else the nearest above. */
  rectNear({ line, character }: TextPosition): { field: DocumentLayout; n: number } | undefined {
    const { content } = this.drafted.file;
    const span = content.spanOf(Math.min(line, content.lineCount - 1));
    const at = this.layouts?.rectNear(content.offsetOf(line, character), span);
    if (at === undefined) return undefined;
    const field = this.fields.find(({ number }) => this.layouts?.fields[number].rects.includes(at));
    return field instanceof ImportedLayout
      ? { field, n: field.origins.inDraft.indexOf(at) }
      : undefined;
  }

  fieldAt(line: number, character = 0): DocumentField | undefined {
    if (!this.puzzles) return this.rectNear({ line, character })?.field;
    return this.fields.findLast(({ firstLine }) => this.placeOfPuzzleLine(firstLine).line <= line);
  }

  /** Where a field's image may be, relative to the file's folder, the likeliest first. */
  imagePaths(field: number): string[] {
    const name = this.layouts?.fields.at(field)?.name;
    return name === undefined ? [] : (this.layouts?.imagePaths(name) ?? []);
  }

  /** Each change applies to the text that the one before it left, as in the protocol. */
  edit(changes: readonly TextChange[]): this {
    const text = changes
      .reduce((source, change) => source.edit(change), Source.of(this.text))
      .text();
    return this.withText(text);
  }

  /** Makes one pass over the text, which may be one long line with thousands of edits. */
  withEdits(edits: readonly TextEdit[]): this {
    const { content } = this.drafted.file;
    const offsetOf = ({ line, character }: TextPosition): number =>
      content.offsetOf(line, character);
    const spans = edits
      .map(({ range, newText }) => ({
        start: offsetOf(range.start),
        end: offsetOf(range.end),
        newText,
      }))
      .sort((a, b) => a.start - b.start);
    const pieces = spans.map(
      ({ start, newText }, at) =>
        content.text.slice(at > 0 ? spans[at - 1].end : 0, start) + newText,
    );
    return this.withText(pieces.join('') + content.text.slice(spans.at(-1)?.end ?? 0));
  }

  deletionOf(objects: readonly number[]): TextEdit[] | Refusal {
    const { content } = this.drafted.file;
    const positionOf = (offset: number): TextPosition => {
      const { line, start } = content.placeOf({ start: offset, end: offset });
      return { line, character: start };
    };
    const edits = this.layouts?.remove?.(objects) ?? this.onlyRead;
    if (typeof edits === 'string') return { refusal: edits };
    return edits.map(({ start, end, text }) => ({
      range: { start: positionOf(start), end: positionOf(end) },
      newText: text,
    }));
  }

  toRects(): ImportResult {
    const { draft, file } = this.drafted;
    const error = this.strayDiagnostics.find(({ severity }) => severity === 'error');
    if (error) return { outcome: 'refused', message: error.message, place: error };
    try {
      const { lines } = draft instanceof TextDraft ? draft : printLayouts(draft);
      const notes = [...this.notes, ...(draft instanceof TextDraft ? [] : notesOnShapes(draft))];
      return { outcome: 'imported', text: `${formatLines(lines).join('\n')}\n`, notes };
    } catch (thrown) {
      return refusalFor(thrown, file.content);
    }
  }

  placeOfPuzzleLine(line: number): Place {
    const { draft, file } = this.drafted;
    const origins = draft instanceof TextDraft ? draft.origins : [];
    return file.content.placeOf(origins[Math.min(line, origins.length - 1)]);
  }

  /** Returns a field's own `no-area` warnings, and every error that could be in that field. */
  private strayDiagnosticsOf({ number }: DocumentField): Diagnostic[] {
    // A puzzle with an error was left out whole, so the error is in none of the others.
    if (this.puzzles) return [];
    const name = this.layouts?.fields[number].name;
    return this.strayDiagnostics.filter(
      ({ severity, object }) => severity === 'error' || (object && object.field === name),
    );
  }

  /** Returns the rectangles whose text meets a range, or else the nearest on its first line. */
  private rectsIn(range: TextRange): FieldRect[] {
    const meets = this.extentMeets(range);
    const found = this.fields.flatMap((field, number) => {
      const indexes = this.layouts?.fields[number].rects.filter(meets) ?? [];
      if (!(field instanceof ImportedLayout)) return [];
      return indexes.map((at) => ({ field, n: field.origins.inDraft.indexOf(at) }));
    });
    const isInObject = found.length > 0 || this.layouts?.withNoArea.some(({ at }) => meets(at));
    const near = isInObject ? undefined : this.rectNear(range.start);
    const isOnLine = near?.field.origins.line(near.n) === range.start.line;
    return isOnLine ? [{ field: near.field, n: near.n }] : found;
  }

  /** A whole label set may be one line, so an object's diagnostic must meet the range itself. */
  private meets(range: TextRange): (diagnostic: Diagnostic) => boolean {
    const meets = this.extentMeets(range);
    return ({ object }) => !object || meets(object.index);
  }

  private extentMeets(range: TextRange): (object: number) => boolean {
    const { content } = this.drafted.file;
    const [from, to] = [range.start, range.end].map((it) =>
      content.offsetOf(it.line, it.character),
    );
    return (object) => {
      const extent = this.layouts?.extentOf(object);
      return extent !== undefined && extent.start <= to && from <= extent.end;
    };
  }

  /** Moves a diagnostic from the puzzles' text to the file that it was converted from. */
  private movedToFile(found: Diagnostic): Diagnostic {
    const moved = <It extends Place>(it: It): It => ({ ...it, ...this.placeOfPuzzleLine(it.line) });
    return { ...moved(found), related: found.related?.map(moved), suggestion: undefined };
  }

  private withText(text: string): this {
    const drafted = redraft(this.drafted, text);
    const document = new ImportedDocument(drafted, this.rules);
    const error = pileError(drafted, document);
    return (
      error ? new ImportedDocument(withOnlyError(drafted, error), this.rules) : document
    ) as this;
  }

  private get layouts(): LayoutDraft | undefined {
    const { draft } = this.drafted;
    return draft instanceof LayoutDraft ? draft : undefined;
  }

  private get onlyRead(): string {
    return `This ${this.drafted.format.title} is read-only. Rects writes to Tiled maps, COCO, Pascal VOC, YOLO, CVAT and tables.`;
  }

  private sceneSourceOf(draft: LayoutDraft): SceneSource {
    return {
      content: this.drafted.file.content,
      draft,
      rules: sceneRulesOf(this.rules),
      areLabels: this.drafted.format.kind === 'labels' || draft.hasImages,
      selectors: selectorsIn(this.rules),
      rewrite: draft.rewrite ?? (() => this.onlyRead),
      keeping: [],
    };
  }
}
