import { diagnostic, listed, placeOf, type Diagnostic } from '../diagnostics';
import { isRuleStatement, KEYWORDS, meantKind, quantitiesOf, STATEMENTS } from '../syntax';
import type { Lines, LineStatement, Statement } from '../syntax';
import { errorOfBroken } from './line-errors';

/** A `files` line of `rules.rects`, and the lines under it. They count from the `files` line. */
export interface Section {
  readonly text: Lines;
  /** The `files` line, which may be broken. */
  readonly header: Statement;
  /** The valid lines below it that belong in a section. */
  readonly statements: readonly LineStatement[];
  readonly errors: readonly Diagnostic[];
}

const RULE_KEYWORDS = KEYWORDS.filter((keyword) => STATEMENTS[keyword].isRule).sort();

/** Outside `rules.rects`, a broken `files` line is more likely a typo for something else. */
export function startsSection(statement: Statement, isRulesFile: boolean): boolean {
  return (isRulesFile ? meantKind(statement) : statement.kind) === 'files';
}

export function readSection(text: Lines, isRulesFile: boolean): Section {
  const rects = text.rectRuns().flatMap(({ block, first, end, shift, firstLine }) => {
    return Array.from(block.lines.subarray(first + shift, end + shift), (line) => line + firstLine);
  });
  const validRects = rects.flatMap((line) => {
    const statement = text.statementAt(line);
    return statement?.kind === 'rect' ? [{ line, statement }] : [];
  });
  const [top, ...others] = [...text.statements(), ...validRects].sort((a, b) => a.line - b.line);
  const errors = [top, ...others].flatMap((lineStatement): Diagnostic[] => {
    const { line, statement } = lineStatement;
    if (statement.kind === 'broken') return [errorOfBroken(line, statement, 'rules')];
    if (isRuleStatement(statement)) {
      const computed = quantitiesOf(statement).find(({ formula }) => formula);
      const message = 'A files section takes plain numbers, not formulas.';
      return computed ? [diagnostic('syntax', placeOf(line, computed), message)] : [];
    }
    if (lineStatement === top && isRulesFile) return [];
    const message =
      lineStatement === top
        ? 'A files line belongs in a file called rules.rects.'
        : `A files section holds only ${listed(RULE_KEYWORDS)} lines, not ${statement.kind}.`;
    return [diagnostic('wrong-kind', placeOf(line, statement.keyword), message)];
  });
  const statements = others.filter(({ statement }) => isRuleStatement(statement));
  return { text, header: top.statement, statements, errors };
}
