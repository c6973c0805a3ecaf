// Reads rule lines and check options into the model of rules, for layouts and `files` sections.
import type { Exact } from '../geometry';
import { CHECK_OPTIONS, type CheckOptions, type Rule } from '../scene';
import { STATEMENTS } from './grammar';
import { optionOf, quantitiesOf } from './statements';
import type { Option, LineStatement, Quantity, RuleStatement, Statement } from './statements';

/** Returns the value of a number or a formula, or NaN if the formula has an error. */
export type NumberOf = (quantity: Quantity) => Exact;

/** A rule, and the line that it was read from. */
export interface RuleLine<Kind extends Rule['kind'] = Rule['kind']> extends LineStatement<
  RuleStatement & { kind: Kind }
> {
  readonly rule: Rule & { kind: Kind };
}

const typedValue: NumberOf = ({ value }) => value;

export function isRuleStatement(statement: Statement): statement is RuleStatement {
  return statement.kind !== 'broken' && STATEMENTS[statement.kind].isRule === true;
}

/** A rule whose formula has an error is left out. Its line has the error already. */
export function readRuleLines(lines: readonly LineStatement[], numberOf = typedValue): RuleLine[] {
  return lines.flatMap(({ line, statement }) => {
    if (!isRuleStatement(statement)) return [];
    if (quantitiesOf(statement).some((quantity) => Number.isNaN(numberOf(quantity)))) return [];
    return { line, statement, rule: readRule(statement, numberOf) };
  });
}

export function readCheckOptions(options: readonly Option[], numberOf = typedValue): CheckOptions {
  return Object.fromEntries(
    options
      .filter(({ key }) => Object.hasOwn(CHECK_OPTIONS, key))
      // An option whose formula has an error has no effect.
      .filter((option) => !isNumber(option) || !Number.isNaN(numberOf(option)))
      .map((option) => [option.key, isNumber(option) ? numberOf(option) : option.value]),
  );
}

function isNumber(option: Option): option is Option & Quantity {
  return typeof option.value === 'number';
}

function readRule(statement: RuleStatement, numberOf: NumberOf): Rule {
  const [a, b] = statement.selectors.map(({ value }) => value ?? null);
  switch (statement.kind) {
    case 'allow':
      return { kind: 'allow', selectors: [a, b] };
    case 'collide':
      return {
        kind: 'collide',
        selectors: [a, b],
        when: optionOf(statement.options, 'when')?.value,
      };
    case 'gap':
      return { kind: 'gap', selectors: [a, b], gap: numberOf(statement.distance) };
    case 'grid': {
      const { width, height = width } = statement;
      return { kind: 'grid', selectors: [a], width: numberOf(width), height: numberOf(height) };
    }
    case 'route': {
      const { arrival, options } = statement;
      const [within, size] = [optionOf(options, 'within'), optionOf(options, 'size')?.value];
      return {
        kind: 'route',
        selectors: [a, b],
        arrival,
        within: within && numberOf(within),
        turn: optionOf(options, 'turn')?.value,
        size: size && { width: numberOf(size.x), height: numberOf(size.y) },
        expect: optionOf(options, 'expect')?.value,
      };
    }
    case 'skip':
      return { kind: 'skip', selectors: [a] };
  }
}
