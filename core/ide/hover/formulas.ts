// Hovers for values, and of the parts of a formula.
import type { RectsDocument } from '../../document';
import { shortened, type Span } from '../../diagnostics';
import { formatExact } from '../../geometry';
import { showName } from '../../scene';
import { formulasOf, nodesOf, optionOf, quantitiesOf, type Formula } from '../../syntax';
import { computedAt } from '../computed';
import { spanAt, type Cursor } from '../cursor';
import { FUNCTION_MEANINGS, MEASURE_MEANINGS } from '../formula-manual';
import type { Markup } from '../markup';
import type { Mention } from '../names/mentions';
import { firstHeaderLine, lineOfValue } from '../names/values';

export function describeValue(document: RectsDocument, mention: Mention, markup: Markup): string[] {
  const name = String(mention.label);
  const line = mention.declares
    ? mention.line
    : lineOfValue(document, document.fieldAt(mention.line), name);
  if (line === undefined) return [];
  const statement = document.source.statementAt(line);
  const formula = statement?.kind === 'let' ? statement.formula : undefined;
  const value = formula && computedAt(document, line, formula);
  const title = `Value ${markup.code(showName(name))}`;
  const scope = line < firstHeaderLine(document) ? 'the whole file' : 'this field';
  const isComputed = formula && formula.kind !== 'number';
  return [
    value === undefined
      ? `${title} cannot be computed, because of an error.`
      : `${title} = ${formatExact(value)}`,
    ...(isComputed ? [markup.code(textOf(document.source.line(line), formula))] : []),
    `It holds for ${scope}.`,
  ];
}

/** The innermost part under the cursor that is more than a number. */
export function describeFormulaAt(
  { document, line, character, text }: Cursor,
  markup: Markup,
): (Span & { paragraphs: string[] }) | undefined {
  const statement = document.source.statementAt(line);
  if (!statement) return undefined;
  const parts = formulasOf(statement).flatMap((formula) => nodesOf(formula));
  const part =
    spanAt(
      parts.filter(({ kind }) => kind !== 'number'),
      character,
    ) ?? spanAt(quantitiesOf(statement), character)?.formula;
  if (!part) return undefined;

  const value = computedAt(document, line, part);
  const written = markup.code(textOf(text, part));
  const paragraphs = [
    value === undefined
      ? `${written} cannot be computed, because of an error.`
      : `${written} = ${formatExact(value)}`,
  ];
  if (part.kind === 'call') paragraphs.push(FUNCTION_MEANINGS[part.name]);
  if (part.kind === 'reference' && part.measure) {
    const parent = optionOf(statement.options, 'from')?.value;
    const isPosition = part.measure !== 'width' && part.measure !== 'height';
    const frame =
      parent !== undefined && isPosition
        ? ` On this line it is measured from the top left of ${markup.code(showName(parent))}.`
        : '';
    paragraphs.push(MEASURE_MEANINGS[part.measure] + frame);
  }
  return { start: part.start, end: part.end, paragraphs };
}

function textOf(line: string, { start, end }: Formula): string {
  return shortened(line.slice(start, end));
}
