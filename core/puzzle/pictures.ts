import { placeOf, type Place, type FieldLine } from '../diagnostics';
import type { PuzzleField } from '../model';
import {
  contentsOf,
  meantKind,
  type CellContent,
  type PictureCell,
  type Placed,
  type Statement,
} from '../syntax';

/** It asks for its statement's cells only when it must, as a long row parses them on demand. */
export class PictureRow {
  readonly line: FieldLine;
  private readonly statement: Statement;

  constructor({ line, statement }: Placed) {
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

  /** Its cells without their places. None if the line is broken. */
  get contents(): readonly CellContent[] {
    return this.statement.kind === 'row' ? contentsOf(this.statement) : [];
  }

  /** From its opening `|` to its last cell. */
  get place(): Place {
    const { start, end } = this.statement.keyword;
    return placeOf(this.line, { start, end: this.cells?.at(-1)?.end ?? end });
  }
}

export interface Picture {
  /** `spare` is a second start position, which is an error. */
  readonly role: 'start' | 'goal' | 'expect' | 'spare';
  /** The `goal` or `expect` line that it belongs to. */
  readonly owner: Placed | undefined;
  /** At least one. */
  readonly rows: readonly PictureRow[];
  /** A line that means nothing stands in or beside it, so rows may be missing or be another's. */
  readonly hasStrayLine: boolean;
}

interface RowRun {
  readonly owner: Placed | undefined;
  readonly rows: PictureRow[];
  hasStrayLine: boolean;
}

/** A field's pictures, in order. */
export function picturesOf(field: PuzzleField): Picture[] {
  const runs = rowRunsOf(field.statements);
  const start = runs.find((run) => !run.owner) ?? startBelowBrokenLine(field, runs);
  return runs.map((run): Picture => {
    if (run === start) return { ...run, role: 'start', owner: undefined };
    if (!run.owner) return { ...run, role: 'spare' };
    return { ...run, role: meantKind(run.owner.statement) === 'goal' ? 'goal' : 'expect' };
  });
}

function rowRunsOf(statements: readonly Placed[]): RowRun[] {
  const runs: RowRun[] = [];
  let run: RowRun | undefined;
  let above: Placed | undefined;
  let isAfterStrayLine = false;
  for (const placed of statements) {
    const kind = meantKind(placed.statement);
    if (kind === 'row') {
      if (!run) {
        const owner = above && mayOwnPicture(above) ? above : undefined;
        runs.push((run = { owner, rows: [], hasStrayLine: isAfterStrayLine }));
      }
      run.rows.push(new PictureRow(placed));
    } else if (kind === undefined) {
      if (run) run.hasStrayLine = true;
    } else {
      [run, above] = [undefined, placed];
    }
    isAfterStrayLine = kind === undefined;
  }
  return runs;
}

function mayOwnPicture({ statement }: Placed): boolean {
  if (statement.kind === 'broken')
    return statement.meant === 'goal' || statement.meant === 'expect';
  return 'clause' in statement && statement.clause.form === 'picture';
}

/** A half-typed `goal A at` must not take the start picture from a field that has no other pieces. */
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
