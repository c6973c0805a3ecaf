import type { TextEdit } from 'vscode-languageserver-types';
import type { DocumentPuzzle, RectsDocument } from '../../document';
import type { FieldLine } from '../../diagnostics';
import { ONE } from '../../geometry';
import {
  EMPTY,
  FLOORS,
  isSamePuzzle,
  occupancyOf,
  type Picture,
  type PieceSource,
  type Puzzle,
  type PuzzleCheck,
  type PuzzleTest,
} from '../../puzzle';
import {
  optionOf,
  type Option,
  type OptionKey,
  type LineStatement,
  type Quantity,
  type ValidStatement,
  type StatementKind,
  type Token,
} from '../../syntax';
import { showName, type Refusal } from '../../scene';
import { LineEdits } from './line-edits';
import { PictureEditor } from './picture-editor';

/** Applies a change to a puzzle's text, and returns a one-sentence summary or a refusal. */
export type PuzzleChange = (editor: PuzzleEditor) => string | Refusal;

/** A change that has been tried on a copy of the file, and leaves the puzzle valid. */
export interface PuzzleEdit {
  /** Empty if the change makes no difference. */
  readonly edits: readonly TextEdit[];
  readonly summary: string;
  /** The puzzle after the edit. */
  readonly after: DocumentPuzzle;
  /** The tests that pass now and would fail, in this puzzle or in one that shares its board. */
  readonly brokenTests: readonly PuzzleTest[];
  /** The other levels that the edit changes, because they share this board through `like=`. */
  readonly changedLevels: readonly DocumentPuzzle[];
}

export function planPuzzleEdit(
  document: RectsDocument,
  puzzleField: DocumentPuzzle,
  change: PuzzleChange,
): PuzzleEdit | Refusal {
  const { puzzle, isValid } = puzzleField.check;
  if (!puzzle || !isValid) return { refusal: 'The puzzle has an error. Fix that first.' };
  const editor = new PuzzleEditor(puzzleField, puzzle);
  const summary = change(editor);
  if (typeof summary !== 'string') return summary;

  const edits = editor.toEdits(document.source.lineEnd);
  const { fields } = document.withEdits(edits);
  const after = fields.at(puzzleField.number);
  if (after?.kind !== 'puzzle') return { refusal: 'That would leave no puzzle.' };
  if (after.check.blockingError) return { refusal: after.check.blockingError.message };

  const brokenTests = newlyFailing(puzzleField, after);
  const changedLevels: DocumentPuzzle[] = [];
  for (const level of document.fields.slice(puzzleField.number + 1)) {
    const edited = fields.at(level.number);
    if (level.kind !== 'puzzle' || edited?.kind !== 'puzzle' || edited.check === level.check)
      continue;
    if (!level.check.isValid || !level.check.puzzle) continue;
    const error = edited.check.blockingError;
    if (error) return { refusal: `That would break ${titleOfLevel(level)}: ${error.message}` };
    if (edited.check.puzzle && isSamePuzzle(level.check.puzzle, edited.check.puzzle)) continue;
    changedLevels.push(level);
    brokenTests.push(...newlyFailing(level, edited));
  }
  return { edits, summary, after, brokenTests, changedLevels };
}

export function titleOfLevel({ parsed, number }: DocumentPuzzle): string {
  return parsed.name === undefined ? `field ${number}` : showName(parsed.name);
}

function newlyFailing(before: DocumentPuzzle, after: DocumentPuzzle): PuzzleTest[] {
  const passes = (test: PuzzleTest): boolean => test.result.outcome === 'passed';
  return before.check.tests.filter((test, at) => passes(test) && !passes(after.check.tests[at]));
}

/** The order in which a field's statements are usually written. */
const ORDER = [
  'rect',
  'piece',
  'wall',
  ...FLOORS.map(({ name }) => name),
  'fence',
  'door',
  'exit',
  'goal',
] as const;

export type StatementLine<Kind extends StatementKind> = LineStatement<
  ValidStatement & { readonly kind: Kind }
>;

/**
 * Collects edits to a valid puzzle's text. Its getters always describe the text before the edits.
 */
export class PuzzleEditor {
  readonly lines: LineEdits;
  readonly sources: readonly PieceSource[];
  private readonly occupancy: Int32Array;
  private readonly pictureEditors = new Map<Picture, PictureEditor>();

  constructor(
    readonly puzzleField: DocumentPuzzle,
    readonly puzzle: Puzzle,
  ) {
    this.lines = new LineEdits(puzzleField.parsed.text);
    this.sources = puzzleField.check.sources;
    this.occupancy = occupancyOf(puzzle, puzzle.start);
  }

  /** Undefined if all pieces come from `rect` lines. */
  get start(): PictureEditor | undefined {
    return this.pictures('start').at(0);
  }

  pictures(role: Picture['role']): PictureEditor[] {
    const { check, parsed } = this.puzzleField;
    return check.pictures
      .filter((picture) => picture.role === role)
      .map((picture) => {
        const editor = this.pictureEditors.get(picture) ?? new PictureEditor(parsed.text, picture);
        this.pictureEditors.set(picture, editor);
        return editor;
      });
  }

  /** What this puzzle inherits through `like=`. That is written in another field, so it cannot be edited here. */
  get inherited(): PuzzleCheck['inherited'] {
    return this.puzzleField.check.inherited;
  }

  /** Refuses an edit to something inherited. `subject` starts the sentence. */
  refuseInherited(subject: string): Refusal {
    const source = showName(this.puzzleField.check.like ?? '');
    return { refusal: `${subject} comes from the shared board ${source}. Change it there.` };
  }

  pieceOn(cell: number): number | undefined {
    return this.occupancy[cell] === EMPTY ? undefined : this.occupancy[cell];
  }

  all<Kind extends StatementKind>(...kinds: Kind[]): StatementLine<Kind>[] {
    return this.puzzleField.parsed.statements.filter((it): it is StatementLine<Kind> =>
      kinds.some((kind) => kind === it.statement.kind),
    );
  }

  /** Adds a statement below the others of its kind, or where that kind belongs in `ORDER`. */
  add(kind: (typeof ORDER)[number], ...words: (string | number)[]): void {
    const { pictures } = this.puzzleField.check;
    const rows = pictures
      .filter(({ role }) => role === 'start' || (role === 'goal' && kind === 'goal'))
      .map((picture) => picture.rows[picture.rows.length - 1]);
    const earlier = this.all(...ORDER.slice(0, ORDER.indexOf(kind) + 1));
    const line = [...rows, ...earlier].reduce((last, it) => Math.max(last, it.line), 0);
    this.lines.addBelow(line, this.indent + [kind, ...words].join(' '));
  }

  /** Sets a number. If the value is unchanged, so is its spelling. */
  setNumber(line: FieldLine, token: Token<number>, value: number): void {
    if (value !== token.value) this.lines.replace(line, token, String(value));
  }

  /** Like `setNumber`, for a number of a `rect` or `field` line, which is stored in millionths. */
  setQuantity(line: FieldLine, token: Quantity, cells: number): void {
    this.setNumber(line, { ...token, value: token.value / ONE }, cells);
  }

  /** Sets an option, or removes it if `value` is undefined. */
  setOption(
    { line, statement }: LineStatement,
    key: OptionKey,
    value: string | number | undefined,
  ): void {
    const { lines } = this;
    const option = optionOf(statement.options, key);
    if (value === undefined) {
      if (option) this.removeOption(line, option);
    } else if (option) {
      lines.replace(line, option, String(value));
    } else {
      const end = lines.endOf(line);
      lines.replace(line, { start: end, end }, ` ${key}=${value}`);
    }
  }

  removeOption(line: FieldLine, { keySpan, end }: Pick<Option, 'keySpan' | 'end'>): void {
    const before = this.puzzleField.parsed.text.line(line).slice(0, keySpan.start);
    this.lines.replace(line, { start: before.trimEnd().length, end }, '');
  }

  /** The indentation of the field's first statement. */
  get indent(): string {
    const first = this.puzzleField.parsed.statements.at(0);
    return first ? this.lines.indentOf(first.line) : '  ';
  }

  toEdits(lineEnd: string): TextEdit[] {
    for (const picture of this.pictureEditors.values()) picture.writeTo(this.lines);
    return this.lines.toEdits(this.puzzleField, lineEnd);
  }
}
