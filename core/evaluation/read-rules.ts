// A layout's layers, rules and probes, from its lines.
import { boxOf, type Box, type Exact } from '../geometry';
import type { LayoutField, UnknownNames } from '../model';
import { Layers, NO_RULES, overlapRule, type Rules, type WordPair } from '../scene';
import {
  declaredName,
  meantKind,
  optionOf,
  type AllowStatement,
  type Placed,
  type Quantity,
  type SoundStatement,
} from '../syntax';
import type { Context, Probe, RuleLines } from './evaluation';

/** NaN for a number that is wrong. Its line has the error, and has no other effect. */
export type NumberOf = (quantity: Quantity) => Exact;

export function readBounds({ header }: LayoutField, numberOf: NumberOf): Box | undefined {
  if (!header?.size) return undefined;
  const [width, height] = [header.size.width, header.size.height].map(numberOf);
  return Number.isNaN(width + height) ? undefined : boxOf(0, 0, width, height);
}

/** `countAbove` tells how many of the `count` rectangles stand above a line. */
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

export function readRuleLines(field: LayoutField, numberOf: NumberOf): RuleLines | undefined {
  const allows = linesOf(field, 'allow');
  const gaps = linesOf(field, 'gap').filter((it) => !Number.isNaN(numberOf(it.statement.distance)));
  return allows.length + gaps.length > 0 ? { allows, gaps } : undefined;
}

export function readRules(
  field: LayoutField,
  lines: RuleLines | undefined,
  numberOf: NumberOf,
  { rule, margin }: Context,
): Rules {
  const collisions = linesOf(field, 'collide').map(
    ({ statement: { layers } }) => [layers[0].value, layers[1].value] as const,
  );
  const { options } = field;
  if (!lines && !rule && margin === undefined && collisions.length + options.length === 0)
    return NO_RULES;

  const length = (key: 'tolerance' | 'gap' | 'iou' | 'margin'): Exact | undefined => {
    const option = optionOf(options, key);
    const value = option && numberOf(option);
    return value === 0 ? undefined : value;
  };
  const touching = optionOf(options, 'touching')?.value;
  const own = { touching, tolerance: length('tolerance'), gap: length('gap'), iou: length('iou') };
  const wordsOf = ({ words }: Pick<AllowStatement, 'words'>): WordPair => [
    words[0].value,
    words[1].value,
  ];
  const { allows = [], gaps = [] } = lines ?? {};
  return {
    overlap: rule ?? overlapRule(own),
    margin: margin ?? length('margin') ?? 0,
    allows: allows.map(({ statement }) => wordsOf(statement)),
    collisions,
    gaps: gaps.map(({ statement }) => ({
      words: wordsOf(statement),
      gap: numberOf(statement.distance),
    })),
    skips: NO_RULES.skips,
  };
}

export function checkCollisions(field: LayoutField, layers: Layers, unknown: UnknownNames): void {
  for (const { line, statement } of linesOf(field, 'collide')) {
    for (const name of statement.layers) {
      if (layers.find(name.value) === undefined)
        unknown.add(line, name, 'layer', () => layers.names());
    }
  }
}

export function readProbes(field: LayoutField, numberOf: NumberOf): Probe[] {
  return linesOf(field, 'probe').flatMap(({ line, statement }) => {
    const { left, top, width, height } = statement;
    const box = boxOf(numberOf(left), numberOf(top), numberOf(width), numberOf(height));
    return Number.isNaN(box.right + box.bottom) ? [] : [{ line, statement, box }];
  });
}

function linesOf<Kind extends SoundStatement['kind']>(
  { statements }: LayoutField,
  kind: Kind,
): Placed<SoundStatement & { kind: Kind }>[] {
  return statements.filter(
    (it): it is Placed<SoundStatement & { kind: Kind }> => it.statement.kind === kind,
  );
}
