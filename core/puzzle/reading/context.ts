import {
  diagnostic,
  placeOf,
  type Code,
  type Diagnostic,
  type Place,
  type FieldLine,
} from '../../diagnostics';
import type { PuzzleField } from '../../model';
import {
  CELL_LIMIT,
  endOfLastWord,
  optionOf,
  type CellTokens,
  type LineStatement,
  type Option,
  type StatementKind,
  type ValidStatement,
} from '../../syntax';
import { cellAt, type Grid } from '../board';
import { describeRulesFor, MECHANICS, supports, type MechanicName } from '../mechanics';
import type { Rule } from '../puzzle';
import {
  inheritBoard,
  withInherited,
  type EarlierPuzzles,
  type InheritedBoard,
} from './shared-board';

/** What an error can make uncertain. Errors that depend on it are then not reported. */
export type Uncertainty = 'size' | 'pieces' | 'rule';

type Details = Parameters<typeof diagnostic>[3];

/** The state shared while one puzzle is read: its options, its rule and the diagnostics so far. */
export class ReadContext {
  readonly diagnostics: Diagnostic[] = [];
  /** The board's number of cells, even if that exceeds the file's limit. */
  cells = 0;
  /** The board inherited through `like=`. */
  inherited: InheritedBoard | undefined;
  /** The options of the `field` line, and the inherited ones. */
  readonly options: readonly Option[];
  readonly rule: Rule;
  private readonly uncertainties = new Set<Uncertainty>();
  private readonly rejectedMechanics = new Set<MechanicName>();

  constructor(
    readonly field: PuzzleField,
    private readonly spareCells: number,
    earlier: EarlierPuzzles,
  ) {
    const { board, error } = inheritBoard(field.options, earlier);
    this.inherited = board;
    if (error) {
      this.diagnostics.push(error);
      this.uncertainties.add('size').add('rule');
    }
    this.options = withInherited(field.options, this.inherited?.options);
    const slide = optionOf(this.options, 'slide');
    if (field.header?.kind === 'broken' && !optionOf(field.options, 'slide'))
      this.markUncertain('rule');
    this.rule = slide?.value ?? 'step';
  }

  /** Returns whether the rule supports a mechanic, and reports an error if not. */
  allows(mechanic: MechanicName, place: Place, prefix = ''): boolean {
    if (supports(this.rule, mechanic)) return true;
    const { title } = MECHANICS[mechanic];
    const message = title.endsWith('=')
      ? `${title} has no meaning with slide=${this.rule}. It needs ${describeRulesFor(mechanic)}.`
      : `With slide=${this.rule} there are no ${title}. They need ${describeRulesFor(mechanic)}.`;
    this.reportUnless('rule', 'wrong-rule', place, prefix + message);
    return false;
  }

  allowsLine({ line, statement }: LineStatement<ValidStatement & { kind: MechanicName }>): boolean {
    return this.allows(statement.kind, placeOf(line, statement.keyword));
  }

  /** Like `allows`, for a mechanic of the inherited board. Each is reported only once. */
  allowsInherited(mechanic: MechanicName): boolean {
    const { inherited, rejectedMechanics } = this;
    if (!inherited || rejectedMechanics.has(mechanic)) return false;
    const prefix = `${inherited.title} has ${MECHANICS[mechanic].title}. `;
    if (!this.allows(mechanic, inherited.place, prefix)) rejectedMechanics.add(mechanic);
    return !rejectedMechanics.has(mechanic);
  }

  /** Returns whether the board fits in the file's cell limit, and reports an error if not. */
  claimCells({ width, height }: Grid): boolean {
    this.cells = width * height;
    if (this.cells <= this.spareCells) return true;
    this.report('limit', this.field.place, CELL_LIMIT);
    return false;
  }

  /** Returns the field's valid statements of one kind. */
  all<Kind extends StatementKind>(kind: Kind): LineStatement<ValidStatement & { kind: Kind }>[] {
    return this.field.statements.filter(
      (lineStatement): lineStatement is LineStatement<ValidStatement & { kind: Kind }> =>
        lineStatement.statement.kind === kind,
    );
  }

  report(code: Code, place: Place, message: string, details?: Details): void {
    this.diagnostics.push(diagnostic(code, place, message, details));
  }

  /** Call this only for a mistake that has been reported, here or by the parser. */
  markUncertain(what: Uncertainty): void {
    this.uncertainties.add(what);
  }

  isUncertain(what: Uncertainty): boolean {
    return this.uncertainties.has(what);
  }

  /**
   * Skips errors that may only be a consequence of an earlier one, so that one mistake is one
   * error.
   */
  reportUnless(
    uncertain: Uncertainty,
    code: Code,
    place: Place,
    message: string,
    details?: Details,
  ): void {
    if (!this.isUncertain(uncertain)) this.report(code, place, message, details);
  }

  /** Returns the span from a statement's keyword to its last word. */
  placeOfLine({ line, statement }: LineStatement): Place {
    const end = endOfLastWord(this.field.text.line(line));
    return { line, start: statement.keyword.start, end };
  }

  /** Returns the cell at `X Y`, or reports that it is off the board. */
  cellOf(grid: Grid, line: FieldLine, tokens: CellTokens): number | undefined {
    const cell = cellAt(grid, tokens.x.value, tokens.y.value);
    if (cell === undefined) {
      const problem = `Cell ${tokens.x.value} ${tokens.y.value} is off the board`;
      this.reportOffBoard(grid, placeOfCell(line, tokens), problem);
    }
    return cell;
  }

  reportOffBoard({ width, height }: Grid, place: Place, problem: string): void {
    const message = `${problem}, whose cells run from 0 0 to ${width - 1} ${height - 1}.`;
    this.reportUnless('size', 'out-of-bounds', place, message, { severity: 'error' });
  }
}

export function placeOfCell(line: FieldLine, { x, y }: CellTokens): Place {
  return placeOf(line, { start: x.start, end: y.end });
}
