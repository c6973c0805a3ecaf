// The documentation of functions and measures, for completion, signature help and hover.
import { FUNCTIONS, type FunctionName, type Measure } from '../syntax';

export const FUNCTION_MEANINGS: Readonly<Record<FunctionName, string>> = {
  min: 'The least of two or more numbers.',
  max: 'The greatest of two or more numbers.',
  floor: 'Rounds down to a whole number.',
  ceil: 'Rounds up to a whole number.',
  round: 'Rounds to the nearest whole number. Halves go away from zero.',
};

export const MEASURE_MEANINGS: Readonly<Record<Measure, string>> = {
  left: 'The x of the left edge.',
  top: 'The y of the top edge.',
  right: 'The x of the right edge.',
  bottom: 'The y of the bottom edge.',
  width: 'The size from left to right.',
  height: 'The size from top to bottom.',
  'center-x': 'Halfway between left and right.',
  'center-y': 'Halfway between top and bottom.',
};

export function parametersOf(name: FunctionName): string[] {
  return FUNCTIONS[name] === 'one' ? ['N'] : ['A', 'B', '…'];
}

/** `min(A, B, …)`. */
export function usageOfFunction(name: FunctionName): string {
  return `${name}(${parametersOf(name).join(', ')})`;
}
