// A field's scalars: the numbers that do not belong to a `rect` line.
import { diagnostic, placeOf, type Diagnostic, type Span } from '../../diagnostics';
import type { Exact } from '../../geometry';
import {
  declaredName,
  meantKind,
  optionOf,
  quantitiesOf,
  type Option,
  type Formula,
  type LineStatement,
  type Quantity,
} from '../../syntax';
import { showName } from '../../scene';
import { CONSTRAINTS, type Constraint } from '../errors/constraints';

export interface Scalar {
  readonly line: number;
  readonly span: Span;
  /** NaN for a broken line. */
  readonly written: Exact | Formula;
  /** Its name in messages. */
  readonly title: string;
  readonly constraint?: Constraint;
}

/** A field's values, its size, and the formulas of its options, probes and rules. */
export class Scalars {
  readonly all: Scalar[] = [];
  /** The first `let` of each name. */
  readonly values = new Map<string, number>();
  /** The index of the field's width. Its height is next. */
  readonly size: number | undefined;
  readonly duplicates: Diagnostic[] = [];
  private readonly byQuantity = new Map<Quantity, number>();

  /** `set` replaces values. */
  constructor(statements: readonly LineStatement[], set: ReadonlyMap<string, Exact> | undefined) {
    for (const lineStatement of statements) {
      const { line, statement } = lineStatement;
      const kind = meantKind(statement);
      if (kind === 'let') this.addValue(lineStatement, set);
      if (kind === 'field') this.size = this.addHeader(lineStatement);
      if (statement.kind === 'gap')
        this.add(line, statement.distance, 'A gap', CONSTRAINTS.distance);
      if (statement.kind === 'grid') {
        for (const size of quantitiesOf(statement))
          this.add(line, size, "A grid's cell", CONSTRAINTS.size);
      }
      if (statement.kind === 'route') this.addRoute(line, statement.options);
      if (statement.kind !== 'probe') continue;
      this.add(line, statement.left, 'LEFT');
      this.add(line, statement.top, 'TOP');
      this.add(line, statement.width, 'WIDTH', CONSTRAINTS.probeSize);
      this.add(line, statement.height, 'HEIGHT', CONSTRAINTS.probeSize);
    }
  }

  /** Returns undefined for a typed number, unless it is the field's size. */
  indexOf(quantity: Quantity): number | undefined {
    return this.byQuantity.get(quantity);
  }

  private addValue({ line, statement }: LineStatement, set?: ReadonlyMap<string, Exact>): void {
    const name = declaredName(statement);
    if (!name) return;
    const title = showName(name.value);
    const first = this.values.get(name.value);
    const formula = statement.kind === 'let' ? statement.formula : NaN;
    const scalar = { line, span: name, written: set?.get(name.value) ?? formula, title };
    if (first === undefined) {
      this.values.set(name.value, this.all.push(scalar) - 1);
      return;
    }
    this.all.push(scalar);
    if (statement.kind === 'broken') return;
    const place = placeOf(this.all[first].line, this.all[first].span);
    const message = `There is already a value called ${title}. The first one counts.`;
    const related = [{ ...place, message: `The first ${title}` }];
    this.duplicates.push(diagnostic('duplicate-name', placeOf(line, name), message, { related }));
  }

  /** A broken `field` line may have had a size, so its size is invalid rather than missing. */
  private addHeader({ line, statement }: LineStatement): number | undefined {
    for (const option of statement.options) {
      const isDistance = option.key === 'gap' || option.key === 'tolerance';
      if (isDistance) this.add(line, option, `${option.key}=`, CONSTRAINTS.distance);
    }
    const lost: Quantity = { ...statement.keyword, value: NaN };
    const size =
      statement.kind === 'field' || statement.kind === 'broken' ? statement.size : undefined;
    if (!size && statement.kind !== 'broken') return undefined;
    for (const side of ['width', 'height'] as const) {
      const quantity = size?.[side] ?? lost;
      const written = quantity.formula ?? quantity.value;
      const scalar = {
        line,
        span: quantity,
        written,
        title: `field.${side}`,
        constraint: CONSTRAINTS.size,
      };
      this.byQuantity.set(quantity, this.all.push(scalar) - 1);
    }
    return this.all.length - 2;
  }

  private addRoute(line: number, options: readonly Option[]): void {
    const [within, size] = [optionOf(options, 'within'), optionOf(options, 'size')?.value];
    if (within) this.add(line, within, 'within=', CONSTRAINTS.distance);
    for (const side of size ? [size.x, size.y] : [])
      this.add(line, side, 'size=', CONSTRAINTS.size);
  }

  private add(line: number, quantity: Quantity, title: string, constraint?: Constraint): void {
    if (!quantity.formula) return;
    const scalar = { line, span: quantity, written: quantity.formula, title, constraint };
    this.byQuantity.set(quantity, this.all.push(scalar) - 1);
  }
}
