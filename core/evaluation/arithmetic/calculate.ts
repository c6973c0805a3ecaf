import { ONE } from '../../geometry';
import type { Chain, Formula, FunctionName, Reference } from '../../syntax';
import { add, divide, floor, isUnknown, multiply, negate, signOf, type Rational } from './fraction';

/** What a formula needs from where it stands. */
export interface Scope {
  lookUp(reference: Reference): Rational;
  onDivisionByZero(divisor: Formula): void;
}

const FUNCTIONS: Readonly<Record<FunctionName, (operands: Rational[]) => Rational>> = {
  min: (operands) => extreme(operands, -1),
  max: (operands) => extreme(operands, 1),
  floor: ([it]) => floor(it),
  ceil: ([it]) => negate(floor(negate(it))),
  round: ([it]) => (signOf(it) < 0 ? negate(roundHalfUp(negate(it))) : roundHalfUp(it)),
};

/** It looks up every reference, also where the result is already known to be NaN. */
export function calculate(formula: Formula, scope: Scope): Rational {
  switch (formula.kind) {
    case 'number':
      return formula.value;
    case 'reference':
      return scope.lookUp(formula);
    case 'brackets':
      return calculate(formula.operand, scope);
    case 'negation':
      return negate(calculate(formula.operand, scope));
    case 'call':
      return FUNCTIONS[formula.name](formula.operands.map((it) => calculate(it, scope)));
    case 'sum':
    case 'product':
      return calculateChain(formula, scope);
  }
}

function calculateChain({ operands, operators }: Chain, scope: Scope): Rational {
  let result = calculate(operands[0], scope);
  for (let at = 1; at < operands.length; at++) {
    const operator = operators[at - 1];
    const operand = calculate(operands[at], scope);
    if (operator === '+') result = add(result, operand);
    else if (operator === '-') result = add(result, negate(operand));
    else if (operator === '*') result = multiply(result, operand);
    else if (signOf(operand) !== 0) result = divide(result, operand);
    else {
      scope.onDivisionByZero(operands[at]);
      result = NaN;
    }
  }
  return result;
}

function extreme(operands: readonly Rational[], sign: 1 | -1): Rational {
  if (operands.some(isUnknown)) return NaN;
  return operands.reduce((best, it) => (signOf(add(it, negate(best))) === sign ? it : best));
}

function roundHalfUp(value: Rational): Rational {
  return floor(add(value, ONE / 2));
}
