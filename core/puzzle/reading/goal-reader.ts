import { placeOf, type FieldLine } from '../../diagnostics';
import {
  meantKind,
  type AtClause,
  type FateClause,
  type GoalStatement,
  type Label,
  type LineStatement,
} from '../../syntax';
import { xOf, yOf } from '../board';
import { isCode } from '../labels';
import type { Picture } from '../pictures';
import type { CellGoal, Goal } from '../puzzle';
import type { PieceTable } from './piece-table';
import { placeOfCell, type ReadContext } from './context';
import { isSameSize, showSize, sizeOfPicture } from './size';

/** Turns `goal` and `expect` lines into goals. */
export class GoalReader {
  private readonly picturesByOwner: Map<number | undefined, Picture>;
  private readonly aboveStrayLines = new Set<number>();

  constructor(
    private readonly context: ReadContext,
    private readonly table: PieceTable,
    pictures: readonly Picture[],
  ) {
    this.picturesByOwner = new Map(pictures.map((picture) => [picture.owner?.line, picture]));
    context.field.statements.forEach(({ statement }, at, all) => {
      if (at > 0 && !meantKind(statement)) this.aboveStrayLines.add(all[at - 1].line);
    });
  }

  /** Returns undefined if the line, or something that it refers to, has an error. */
  read(lineStatement: LineStatement, clause: GoalStatement['clause']): Goal | undefined {
    switch (clause.form) {
      case 'at':
        return this.readAt(lineStatement.line, clause);
      case 'picture':
        return this.readPicture(lineStatement);
      case 'match':
        return { form: 'match', length: clause.length.value };
      case 'gone':
      case 'kept':
        return this.readFate(lineStatement.line, clause);
    }
  }

  private readFate(line: FieldLine, { form, label: word }: FateClause): Goal | undefined {
    const label = word.value;
    const isKnown = label === undefined || this.table.find(line, { ...word, value: label }).length;
    return isKnown ? { form, label } : undefined;
  }

  private readAt(line: FieldLine, clause: AtClause): Goal | undefined {
    const { context, table } = this;
    const { grid } = table;
    const label = clause.label.value;
    const cell = context.cellOf(grid, line, clause);
    if (cell === undefined) return undefined;
    if (label === undefined) return { form: 'cells', cells: [{ cell, holds: 'any-piece' }] };

    const piece = table.find(line, { ...clause.label, value: label }).at(0);
    if (piece === undefined) return undefined;
    if (isCode(context.rule, label)) {
      return { form: 'cells', cells: [{ cell, holds: 'label', label }] };
    }
    const size = table.pieces[piece];
    if (
      xOf(grid, cell) + size.width <= grid.width &&
      yOf(grid, cell) + size.height <= grid.height
    ) {
      return { form: 'anchor', piece, cell };
    }
    if (!context.isUncertain('pieces') && !context.isUncertain('rule')) {
      const problem = `${table.sources.at(piece).title} is ${showSize(size)}, so with its top left here it extends past the board`;
      context.reportOffBoard(grid, placeOfCell(line, clause), problem);
    }
    return undefined;
  }

  private readPicture({ line, statement }: LineStatement): Goal | undefined {
    const { context } = this;
    const { grid } = this.table;
    const keyword = placeOf(line, statement.keyword);
    const picture = this.picturesByOwner.get(line);
    if (!picture) {
      const message = `Expected a picture below, in rows that start with |. Or write: ${statement.kind} PIECE at X Y`;
      if (!this.aboveStrayLines.has(line)) context.report('bad-picture', keyword, message);
      return undefined;
    }
    const size = sizeOfPicture(context, picture, grid.width);
    if (size && !isSameSize(size, grid)) {
      const message = `This picture is ${showSize(size)}, but the board is ${showSize(grid)}.`;
      if (!picture.hasStrayLine) context.reportUnless('size', 'bad-size', keyword, message);
      return undefined;
    }
    if (picture.rows.some(({ width }) => width !== grid.width)) return undefined;
    return this.goalOfRows(picture);
  }

  private goalOfRows({ rows }: Picture): Goal | undefined {
    const { table } = this;
    const wanted: CellGoal[] = [];
    const missing = new Set<Label>();
    rows.forEach((row, y) => {
      row.contents.forEach((written, x) => {
        const cell = y * table.grid.width + x;
        if (written.kind === 'empty' || written.kind === 'any-piece') {
          wanted.push({ cell, holds: written.kind });
        } else if (written.kind === 'piece' && !missing.has(written.label)) {
          const { label } = written;
          if (!table.withLabel(label)?.length) {
            table.find(row.line, { ...(row.cells?.[x] ?? row.place), value: label });
            missing.add(label);
          }
          wanted.push({ cell, holds: 'label', label });
        }
      });
    });
    return missing.size === 0 ? { form: 'cells', cells: wanted } : undefined;
  }
}
