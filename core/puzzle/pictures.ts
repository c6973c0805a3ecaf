import { placeOf, type Place } from '../findings/finding';
import type { PuzzleField } from '../model/field';
import { meantKind, type PictureCell, type Placed } from '../syntax/statements';

export interface PictureRow {
  readonly line: number;
  /** From its opening `|` to its last cell. */
  readonly place: Place;
  /** Undefined if the line is broken. */
  readonly cells: readonly PictureCell[] | undefined;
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
      run.rows.push(rowOf(placed));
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

export function isWildcard(cell: PictureCell): boolean {
  return cell.kind === 'anything' || cell.kind === 'any-piece';
}

function rowOf({ line, statement }: Placed): PictureRow {
  const cells = statement.kind === 'row' ? statement.cells : undefined;
  const { start, end } = statement.keyword;
  return { line, cells, place: placeOf(line, { start, end: cells?.at(-1)?.end ?? end }) };
}
