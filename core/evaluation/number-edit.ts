import type { Span } from '../diagnostics';
import { formatExact, type Exact } from '../geometry';
import type { Formula, Quantity } from '../syntax';

/**
 * Returns the smallest edit that adds to a number. A formula stays: its final `+ NUMBER` or `- NUMBER` changes,
 * comes or goes. `lineText` is the line that it stands on.
 */
export function numberEdit(
  lineText: string,
  number: Quantity,
  change: Exact,
): Span & { text: string } {
  const { formula, value, start, end } = number;
  if (!formula) return { start, end, text: formatExact(value + change) };
  const last = finalTermOf(formula);
  if (!last) return { start: formula.end, end: formula.end, text: ` ${signed(change)}` };

  const sum = last.value + change;
  const before = lineText.slice(last.after, last.digits.start);
  if (sum === 0) return { start: last.after, end: last.digits.end, text: '' };
  const digits = formatExact(Math.abs(sum));
  const sign = sum < 0 ? '-' : '+';
  if (before.includes(sign))
    return { start: last.digits.start, end: last.digits.end, text: digits };
  // Right after a name, a minus sign would be part of it.
  const text = /^\s/.test(before) ? before.replace(/[-+]/, sign) + digits : ` ${signed(sum)}`;
  return { start: last.after, end: last.digits.end, text };
}

function signed(value: Exact): string {
  return `${value < 0 ? '-' : '+'} ${formatExact(Math.abs(value))}`;
}

/** `after` is where the term before it ends. */
function finalTermOf(formula: Formula): { value: Exact; digits: Span; after: number } | undefined {
  if (formula.kind !== 'sum') return undefined;
  const [previous, digits] = formula.operands.slice(-2);
  if (digits.kind !== 'number') return undefined;
  const value = formula.operators.at(-1) === '-' ? -digits.value : digits.value;
  return { value, digits, after: previous.end };
}
