// Reads the parts of a layout that are not rectangles: its bounds, layers, rules and probes.
import { boxOf, type Box } from '../geometry';
import type { LayoutField } from '../model';
import { Layers, NO_RULES, resolveRules, type Rules } from '../scene';
import { declaredName, meantKind, optionOf, readCheckOptions, readRuleLines } from '../syntax';
import type { NumberOf, RuleLine } from '../syntax';
import type { Context, Probe, RuleLines } from './evaluation';

export function readBounds({ header }: LayoutField, numberOf: NumberOf): Box | undefined {
  if (!header?.size) return undefined;
  const [width, height] = [header.size.width, header.size.height].map(numberOf);
  return Number.isNaN(width + height) ? undefined : boxOf(0, 0, width, height);
}

/** `countAbove` returns how many of the `count` rectangles stand above a line. */
export function readLayers(
  field: LayoutField,
  count: number,
  countAbove: (line: number) => number,
): Layers {
  const openings = field.statements
    .filter(({ statement }) => meantKind(statement) === 'layer')
    .map(({ line, statement }) => ({
      first: countAbove(line),
      name: declaredName(statement)?.value,
      color: optionOf(statement.options, 'color')?.value,
    }));
  return Layers.opened(openings, count);
}

export function ruleLinesOf(field: LayoutField, numberOf: NumberOf): RuleLines | undefined {
  const all = readRuleLines(field.statements, numberOf);
  if (all.length === 0) return undefined;
  const ofKind = <Kind extends RuleLine['rule']['kind']>(kind: Kind): RuleLine<Kind>[] =>
    all.filter(({ rule }) => rule.kind === kind) as RuleLine<Kind>[];
  return {
    all,
    allows: ofKind('allow'),
    gaps: ofKind('gap'),
    grids: ofKind('grid'),
    routes: ofKind('route'),
  };
}

export function readRules(
  { options }: LayoutField,
  lines: RuleLines | undefined,
  numberOf: NumberOf,
  { rule, margin }: Context,
): Rules {
  if (!lines && !rule && margin === undefined && options.length === 0) return NO_RULES;
  const own = readCheckOptions(options, numberOf);
  const statements = lines?.all.map((line) => line.rule);
  const rules = resolveRules({ ...own, margin: margin ?? own.margin, statements });
  return rule ? { ...rules, overlap: rule } : rules;
}

export function readProbes({ statements }: LayoutField, numberOf: NumberOf): Probe[] {
  return statements.flatMap(({ line, statement }) => {
    if (statement.kind !== 'probe') return [];
    const { left, top, width, height } = statement;
    const box = boxOf(numberOf(left), numberOf(top), numberOf(width), numberOf(height));
    return Number.isNaN(box.right + box.bottom) ? [] : [{ line, statement, box }];
  });
}
