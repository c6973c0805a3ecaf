import {
  type DiagnosticQuery,
  queryDiagnostics,
  type DocumentField,
  type Document,
  type DocumentLayout,
  RectsDocument,
} from '../../document';
import { byPlace, type Diagnostic, type Place } from '../../diagnostics';
import { formatLines, Source, type TextChange, type TextPosition } from '../../syntax';
import { TextDraft } from './drafts/text-draft';
import {
  countsOf,
  type DraftedFile,
  type ReadCounts,
  draftFile,
  type ReadRequest,
  redraft,
  refusalFor,
  type Refused,
} from './drafts/drafted-file';
import { fieldNamesOf } from './drafts/field-contents';
import type { FileRules, MatchedWords } from './file-rules';
import { LayoutDraft } from './drafts/layout-draft';
import { noAreaDiagnostics } from './drafts/no-area';
import { notesOnShapes, printLayouts } from './drafts/print-layouts';
import { matchedIn, wordsIn, wordsOf } from './drafts/rule-words';
import { ImportedLayout, sceneRulesOf, type SceneSource } from './drafts/scenes';

export type ReadResult =
  { readonly outcome: 'read'; readonly document: ImportedDocument } | Refused;

export interface Imported {
  readonly outcome: 'imported';
  /** A formatted `.rects` file. */
  readonly text: string;
  /** What the text leaves out, as sentences. */
  readonly notes: readonly string[];
}

/** Reads another tool's file, of any format in the table. It does not throw for any text. */
export async function readDocument(request: ReadRequest): Promise<ReadResult> {
  const drafted = await draftFile(request);
  if (drafted.outcome === 'refused') return drafted;
  return { outcome: 'read', document: new ImportedDocument(drafted, drafted.rules) };
}

/** One version of a map, an atlas, a label set or a collection of puzzles. Immutable. */
export class ImportedDocument implements Document {
  readonly fields: readonly DocumentField[];
  /** The errors at single values, and the `no-area` and `skipped`. */
  private readonly strayDiagnostics: readonly Diagnostic[];
  /** For a collection of puzzles, the text that they were written as. Their lines are its lines. */
  readonly puzzles: RectsDocument | undefined;
  readonly rects = undefined;
  /** Each `no-area`, with the file's own name for its field. */
  private readonly withNoArea = new Map<Diagnostic, string>();

  constructor(
    private readonly drafted: DraftedFile,
    private readonly rules: FileRules,
  ) {
    const { draft, file } = drafted;
    if (draft instanceof TextDraft) {
      this.puzzles = RectsDocument.parse(`${draft.lines.join('\n')}\n`);
      this.fields = this.puzzles.fields;
    } else {
      const source = this.sceneSourceOf(draft);
      this.fields = fieldNamesOf(draft).map(
        (name, at) => new ImportedLayout(at, name || undefined, source),
      );
      this.withNoArea = noAreaDiagnostics(source);
    }
    this.strayDiagnostics = [...draft.diagnosticsIn(file.content), ...this.withNoArea.keys()].sort(
      byPlace,
    );
  }

  /** Its name for `--from`. JSON that is read through `boxes=` has none. */
  get format(): string | undefined {
    return this.drafted.format.name;
  }

  /** Without a byte order mark. */
  get text(): string {
    return this.drafted.file.content.text;
  }

  /** What was left out, and any doubts, as sentences. */
  get notes(): string[] {
    const { draft, file } = this.drafted;
    return draft.notesIn(file.content);
  }

  get counts(): ReadCounts {
    return countsOf(this.drafted);
  }

  /** The texts of the other files that it needed, by path. */
  get dependencies(): Record<string, string> {
    return this.drafted.file.dependencies.texts;
  }

  get dependencyPaths(): string[] {
    return this.drafted.file.dependencies.paths;
  }

  get readOnlyReason(): string | undefined {
    return this.layouts?.rewrite ? undefined : this.onlyRead;
  }

  get matchedWords(): MatchedWords {
    return matchedIn(this.layouts ?? new LayoutDraft(), wordsIn(this.rules));
  }

  lineText(line: number): string {
    return this.drafted.file.content.lineText(line);
  }

  diagnostics(query: DiagnosticQuery = {}): Iterable<Diagnostic> {
    const { puzzles, fields } = this;
    const { field, only, verdicts } = query;
    const outer =
      field && field !== 'none' ? this.strayDiagnosticsOf(field) : this.strayDiagnostics;
    if (!puzzles) return queryDiagnostics({ fields, outer, isInTextOrder: false }, query);
    const ofPuzzles = Array.from(puzzles.diagnostics({ field, only, verdicts }), (it) =>
      this.movedToFile(it),
    );
    return queryDiagnostics(
      { fields: [], outer: [...outer, ...ofPuzzles], isInTextOrder: false },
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
  rectNear({ line, character }: TextPosition): { placed: DocumentLayout; n: number } | undefined {
    const { content } = this.drafted.file;
    const span = content.spanOf(Math.min(line, content.lineCount - 1));
    const at = this.layouts?.rectNear(content.offsetOf(line, character), span);
    if (at === undefined) return undefined;
    const placed = this.fields.find((_, field) => this.layouts?.fields[field].rects.includes(at));
    return placed instanceof ImportedLayout
      ? { placed, n: placed.origins.inDraft.indexOf(at) }
      : undefined;
  }

  fieldAt(line: number, character = 0): DocumentField | undefined {
    if (!this.puzzles) return this.rectNear({ line, character })?.placed;
    return this.fields.findLast(({ firstLine }) => this.placeOfPuzzleLine(firstLine).line <= line);
  }

  /** Where a field's image may be, relative to the file's folder, the likeliest first. */
  imagePaths(field: number): string[] {
    const name = this.layouts?.fields.at(field)?.name;
    return name === undefined ? [] : (this.layouts?.imagePaths(name) ?? []);
  }

  /** The word by which a rule means this one rectangle: its name, unless others in the file answer to that. */
  wordFor(field: number, n: number): string | undefined {
    const [draft, placed] = [this.layouts, this.fields[field]];
    if (!draft || !(placed instanceof ImportedLayout)) return undefined;
    const own = placed.origins.inDraft[n];
    const { rects } = placed.layout;
    const { name } = draft.rect(own);
    const answers = (at: number): boolean =>
      at !== own && wordsOf(draft.rect(at), draft).includes(name);
    const isShared = name && draft.fields.some((it) => it.rects.some(answers));
    return name && !isShared ? name : (rects.alias(n) ?? rects.name(n));
  }

  /** Each change applies to the text that the one before it left, as in the protocol. */
  edit(changes: readonly TextChange[]): this {
    const text = changes
      .reduce((source, change) => source.edit(change), Source.of(this.text))
      .text();
    return new ImportedDocument(redraft(this.drafted, text), this.rules) as this;
  }

  /** What `rects import` prints. A file with an error has no such text. */
  toRects(): Imported | Refused {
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

  /** Returns a field's own `no-area` warnings, and every error, since any may be in that field. */
  private strayDiagnosticsOf({ number }: DocumentField): Diagnostic[] {
    const name = this.layouts?.fields[number].name;
    const isOwn = (found: Diagnostic): boolean =>
      name !== undefined && this.withNoArea.get(found) === name;
    return this.strayDiagnostics.filter((found) => found.severity === 'error' || isOwn(found));
  }

  /** Moves a diagnostic from the puzzles' text to the file that it was converted from. */
  private movedToFile(found: Diagnostic): Diagnostic {
    const moved = <It extends Place>(it: It): It => ({ ...it, ...this.placeOfPuzzleLine(it.line) });
    return { ...moved(found), related: found.related?.map(moved), suggestion: undefined };
  }

  private get layouts(): LayoutDraft | undefined {
    const { draft } = this.drafted;
    return draft instanceof LayoutDraft ? draft : undefined;
  }

  private get onlyRead(): string {
    return `This ${this.drafted.format.title} is only read. Rects writes to Tiled maps and tables.`;
  }

  private sceneSourceOf(draft: LayoutDraft): SceneSource {
    return {
      content: this.drafted.file.content,
      draft,
      rules: sceneRulesOf(this.rules),
      words: wordsIn(this.rules),
      rewrite: draft.rewrite ?? (() => this.onlyRead),
      keeping: [],
    };
  }
}
