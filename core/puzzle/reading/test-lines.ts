import { placeOf, type FieldLine } from '../../diagnostics';
import type { LineStatement, SlideTokens } from '../../syntax';
import { directionOf } from '../board';
import { showLabel } from '../labels';
import type { Direction, Goal } from '../puzzle';
import { RULES } from '../rules';
import type { GoalReader } from './goal-reader';
import type { PieceTable } from './piece-table';
import { placeOfCell, type ReadContext } from './context';

/** A slide as written in a test. Which piece a cell refers to depends on the earlier slides. */
export interface WrittenSlide {
  /** Undefined for a tilt. */
  readonly who: { readonly piece: number } | { readonly cell: number } | undefined;
  readonly direction: Direction;
  readonly cells: number;
}

/** What a `move` or `expect` line asserts. */
export type TestLine =
  | { readonly claim: 'moves' | 'blocked'; readonly slide: WrittenSlide }
  | { readonly claim: 'holds'; readonly goal: Goal }
  | { readonly claim: 'solved' | 'unsolved' };

export class TestLineReader {
  constructor(
    private readonly context: ReadContext,
    private readonly table: PieceTable,
    private readonly goals: GoalReader,
  ) {}

  /** Returns undefined if the line is not a `move` or `expect`, or has an error. */
  read(lineStatement: LineStatement): TestLine | undefined {
    const { line, statement } = lineStatement;
    if (statement.kind === 'move') return this.readSlide(line, 'moves', statement);
    if (statement.kind !== 'expect') return undefined;
    const { clause } = statement;
    switch (clause.form) {
      case 'solved':
      case 'unsolved':
        return { claim: clause.form };
      case 'blocked':
        return this.readSlide(line, 'blocked', clause);
      default: {
        const goal = this.goals.read(lineStatement, clause);
        return goal && { claim: 'holds', goal };
      }
    }
  }

  private readSlide(
    line: FieldLine,
    claim: 'moves' | 'blocked',
    tokens: SlideTokens,
  ): TestLine | undefined {
    if (!this.matchesRule(line, tokens)) return undefined;
    const who = tokens.who && this.readWho(line, tokens.who);
    if (tokens.who && !who) return undefined;
    const direction = directionOf(tokens.direction.value);
    return { claim, slide: { who, direction, cells: tokens.cells?.value ?? 1 } };
  }

  private matchesRule(line: FieldLine, { who, direction, cells }: SlideTokens): boolean {
    const { context } = this;
    const { rule } = context;
    const { subject, takesCells } = RULES[rule];
    if (subject === 'board' && who) {
      const place = 'x' in who ? placeOfCell(line, who) : placeOf(line, who);
      const message = `With slide=${rule} all pieces move, so give only a direction.`;
      context.report('wrong-rule', place, message);
    } else if (subject !== 'board' && !who) {
      const message = `With slide=${rule}, say what moves before the direction: a name, a code or a cell X Y.`;
      context.reportUnless('rule', 'wrong-rule', placeOf(line, direction), message);
    } else if (cells && !takesCells) {
      const message = `With slide=${rule} a piece goes as far as it can, so give no number of cells.`;
      context.report('wrong-rule', placeOf(line, cells), message);
    } else {
      return true;
    }
    return false;
  }

  private readWho(line: FieldLine, who: NonNullable<SlideTokens['who']>): WrittenSlide['who'] {
    if ('x' in who) {
      const cell = this.context.cellOf(this.table.grid, line, who);
      return cell === undefined ? undefined : { cell };
    }
    const pieces = this.table.find(line, who);
    if (pieces.length > 1) {
      const message = `${pieces.length} pieces have the label ${showLabel(who.value)}. Choose one by its cell: X Y.`;
      this.context.reportUnless('pieces', 'ambiguous-name', placeOf(line, who), message);
    }
    return pieces.length === 1 ? { piece: pieces[0] } : undefined;
  }
}
