import { formulaTokensOf } from '../formulas/tokens';
import { quantitiesOf, type Statement } from '../statements';

/** A valid line, with one space around each operator of its formulas and after each comma. */
export function withSpacedFormulas(line: string, statement: Statement): string {
  const spans =
    statement.kind === 'let'
      ? [statement.formula]
      : quantitiesOf(statement).filter(({ formula }) => formula);
  return spans.reduceRight(
    (text, { start, end }) =>
      text.slice(0, start) + spaced(text.slice(start, end)) + text.slice(end),
    line,
  );
}

function spaced(formula: string): string {
  let text = '';
  let followsOperand = false;
  for (const token of formulaTokensOf(formula)) {
    const isOperator = '+-*/'.includes(token.text);
    if (isOperator && followsOperand) text += ` ${token.text} `;
    else text += token.text === ',' ? ', ' : token.text;
    followsOperand = !isOperator && !'(,'.includes(token.text);
  }
  return text;
}
