import { placeOf, type Place, type FieldLine } from '../diagnostics';
import type { PuzzleField } from '../model';
import {
  contentsOf,
  meantKind,
  type CellContent,
  type PictureCell,
  type LineStatement,
  type Statement,
} from '../syntax';

/**
 * One row of a picture. Long rows parse their cells on demand, so `cells` is read only when needed.
 */
export class PictureRow {
  readonly line: FieldLine;
  private readonly statement: Statement;

  constructor({ line, statement }: LineStatement) {
    this.line = line;
    this.statement = statement;
  }

  /** Undefined if the line is broken. */
  get width(): number | undefined {
    return this.statement.kind === 'row' ? this.statement.width : undefined;
  }

  /** Undefined if the line is broken. */
  get cells(): readonly PictureCell[] | undefined {
    return this.statement.kind === 'row' ? this.statement.cells : undefined;
  }

  /** The row's cells without their text positions. Empty if the line is broken. */
  get contents(): readonly CellContent[] {
    return this.statement.kind === 'row' ? contentsOf(this.statement) : [];
  }

  /** The span from the opening `|` to the last cell. */
  get place(): Place {
    const { start, end } = this.statement.keyword;
    return placeOf(this.line, { start, end: this.cells?.at(-1)?.end ?? end });
  }
}

export interface Picture {
  /** `extra` is a second start position, which is an error. */
  readonly role: 'start' | 'goal' | 'expect' | 'extra';
  /** The `goal` or `expect` line that it belongs to. */
  readonly owner: LineStatement | undefined;
  /** Never empty. */
  readonly rows: readonly PictureRow[];
  /** An unrecognised line is in or next to the picture, so rows may be missing or misattributed. */
  readonly hasStrayLine: boolean;
}

interface RowRun {
  readonly owner: LineStatement | undefined;
  readonly rows: PictureRow[];
  hasStrayLine: boolean;
}

/** Returns a field's pictures in file order. */
export function picturesOf(field: PuzzleField): Picture[] {
  const runs = rowRunsOf(field.statements);
  const start = runs.find((run) => !run.owner) ?? startBelowBrokenLine(field, runs);
  return runs.map((run): Picture => {
    if (run === start) return { ...run, role: 'start', owner: undefined };
    if (!run.owner) return { ...run, role: 'extra' };
    return { ...run, role: meantKind(run.owner.statement) === 'goal' ? 'goal' : 'expect' };
  });
}

function rowRunsOf(statements: readonly LineStatement[]): RowRun[] {
  const runs: RowRun[] = [];
  let run: RowRun | undefined;
  let above: LineStatement | undefined;
  let isAfterStrayLine = false;
  for (const lineStatement of statements) {
    const kind = meantKind(lineStatement.statement);
    if (kind === 'row') {
      if (!run) {
        const owner = above && mayOwnPicture(above) ? above : undefined;
        runs.push((run = { owner, rows: [], hasStrayLine: isAfterStrayLine }));
      }
      run.rows.push(new PictureRow(lineStatement));
    } else if (kind === undefined) {
      if (run) run.hasStrayLine = true;
    } else {
      [run, above] = [undefined, lineStatement];
    }
    isAfterStrayLine = kind === undefined;
  }
  return runs;
}

function mayOwnPicture({ statement }: LineStatement): boolean {
  if (statement.kind === 'broken')
    return statement.meant === 'goal' || statement.meant === 'expect';
  return 'clause' in statement && statement.clause.form === 'picture';
}

/**
 * Keeps a half-typed `goal A at` from claiming the start picture of a field with no other pieces.
 */
function startBelowBrokenLine(field: PuzzleField, runs: readonly RowRun[]): RowRun | undefined {
  if (field.statements.some(({ statement }) => meantKind(statement) === 'rect')) return undefined;
  return runs.find(
    ({ owner, rows }) =>
      owner?.statement.kind === 'broken' && !rows.some((row) => row.cells?.some(isWildcard)),
  );
}

export function isWildcard(cell: CellContent): boolean {
  return cell.kind === 'anything' || cell.kind === 'any-piece';
}
