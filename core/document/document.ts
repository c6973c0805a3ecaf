import { finding, type Finding } from '../findings/finding';
import { bisect } from '../geometry/bisect';
import { Layout } from '../layout/layout';
import type { OverlapRule } from '../layout/overlap-rule';
import type { LayoutField, PuzzleField } from '../model/field';
import { fieldStarts, hasStatements, readField } from '../model/read-field';
import { checkPuzzle, holdsWith, type PuzzleCheck } from '../puzzle/check';
import { FILE_LIMITS, MAX_FILE_CELLS } from '../syntax/limits';
import type { Lines } from '../syntax/lines';
import { Source, type TextChange } from '../syntax/source';

interface Placement {
  readonly number: number;
  /** Add it to any line inside the field to get the line in the file. */
  readonly firstLine: number;
}

export interface PlacedLayout extends Placement {
  readonly kind: 'layout';
  readonly field: LayoutField;
  readonly layout: Layout;
}

export interface PlacedPuzzle extends Placement {
  readonly kind: 'puzzle';
  readonly field: PuzzleField;
  readonly check: PuzzleCheck;
}

/**
 * Its `field`, `layout` and `check` stay the same objects until an edit touches its lines, or
 * moves a puzzle across the file's limit of cells.
 */
export type PlacedField = PlacedLayout | PlacedPuzzle;

/** One version of a `.rects` file. Immutable; an edit reads again only the fields that it touches. */
export class RectsDocument {
  readonly fields: readonly PlacedField[];
  /** Errors in no field: stray text above the first `field` line, or a file past the limits. */
  readonly strayErrors: readonly Finding[];

  /** `parts` cover all lines. The first may be only comments, and so no field. */
  private constructor(
    readonly source: Source,
    private readonly parts: readonly PlacedField[],
    private readonly rule: OverlapRule | undefined,
  ) {
    const top = parts.at(0);
    const hasPreamble = top !== undefined && top.number < 0;
    this.fields = hasPreamble ? parts.slice(1) : parts;
    this.strayErrors = top ? (hasPreamble ? top.field.errors : []) : [TOO_LARGE];
  }

  /** `rule` replaces each layout's own `touching=`, `tolerance=` or `gap=`. */
  static parse(text: string, rule?: OverlapRule): RectsDocument {
    return RectsDocument.of(Source.of(text), rule);
  }

  static of(source: Source, rule?: OverlapRule): RectsDocument {
    const parts = source.isTooLarge ? [] : placed(readParts(source, rule, []));
    return new RectsDocument(source, parts, rule);
  }

  /** Each change applies to the text that the one before it left, as in the protocol. */
  edit(changes: readonly TextChange[]): RectsDocument {
    return this.withSource(changes.reduce((source, change) => source.edit(change), this.source));
  }

  withSource(source: Source): RectsDocument {
    if (source === this.source) return this;
    const { parts, rule } = this;
    if (parts.length === 0 || source.isTooLarge) return RectsDocument.of(source, rule);

    const { start, removed, added } = source.changedSince(this.source);
    // From the line above, since a `field` line that goes joins two fields.
    const first = partAt(parts, Math.max(start - 1, 0));
    const end = partAt(parts, Math.max(start + removed - 1, 0)) + 1;
    const from = parts[first].firstLine;
    const to = (parts.at(end)?.firstLine ?? this.source.lineCount) + added - removed;
    const reread = readParts(source.excerpt(from, to), rule, parts.slice(first, end));
    const all = [...parts.slice(0, first), ...reread, ...parts.slice(end)];
    return new RectsDocument(source, placed(all), rule);
  }

  /** The field that a line is in. */
  fieldAt(line: number): PlacedField | undefined {
    const at = partAt(this.fields, line);
    return at < 0 ? undefined : this.fields[at];
  }
}

export const TOO_LARGE = finding('limit', { line: 0, start: 0, end: 0 }, FILE_LIMITS);

/** A puzzle that was just read is checked once it is placed, when the room for it is known. */
type Part =
  | Omit<PlacedLayout, keyof Placement>
  | (Pick<PlacedPuzzle, 'kind' | 'field'> & { readonly check?: PuzzleCheck });

/** `replaced` are the parts that stood here before, whose layouts give the new ones a head start. */
function readParts(text: Lines, rule: OverlapRule | undefined, replaced: readonly Part[]): Part[] {
  return fieldStarts(text).map((start, at, starts): Part => {
    const earlier = replaced.at(at);
    const field = readField(
      text.excerpt(start, starts.at(at + 1) ?? text.lineCount),
      earlier?.field,
    );
    if (field.kind === 'puzzle') return { kind: 'puzzle', field };
    const layout = new Layout(field, rule, earlier?.kind === 'layout' ? earlier.layout : undefined);
    return { kind: 'layout', field, layout };
  });
}

function placed(parts: readonly Part[]): PlacedField[] {
  const firstNumber = hasStatements(parts[0].field) ? 0 : -1;
  let nextLine = 0;
  let spareCells = MAX_FILE_CELLS;
  return parts.map((part, at) => {
    const [number, firstLine] = [firstNumber + at, nextLine];
    nextLine += part.field.text.lineCount;
    if (part.kind === 'layout') {
      return { kind: 'layout', number, firstLine, field: part.field, layout: part.layout };
    }
    const { field, check: earlier } = part;
    const check =
      earlier && holdsWith(earlier, spareCells) ? earlier : checkPuzzle(field, spareCells);
    spareCells -= check.cells;
    return { kind: 'puzzle', number, firstLine, field, check };
  });
}

function partAt(parts: readonly PlacedField[], line: number): number {
  return bisect(parts.length, (at) => parts[at].firstLine > line) - 1;
}
