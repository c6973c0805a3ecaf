import { counted, placeOf } from '../../diagnostics';
import { ONE } from '../../geometry';
import { optionOf } from '../../syntax';
import { emptyPlanOf, type Grid } from '../board';
import type { Picture } from '../pictures';
import { MAX_SIDE } from '../puzzle';
import type { ReadContext } from './context';

const TOO_LARGE = `A puzzle may have at most ${MAX_SIDE} cells a side.`;

/** Returns the board's own size, or else the inherited one. If there are both, they must agree. */
export function readSize(context: ReadContext, start: Picture | undefined): Grid | undefined {
  const { inherited } = context;
  const own = ownSize(context, start);
  if (!inherited || (own && isSameSize(own, inherited))) return own;
  if (!own) {
    const isLeftOut = !start && !context.field.header?.size;
    return isLeftOut ? { width: inherited.width, height: inherited.height } : undefined;
  }
  const message = `This board is ${showSize(own)}, but ${inherited.title} is ${showSize(inherited)}.`;
  context.reportUnless('size', 'bad-size', inherited.place, message);
  context.markUncertain('size');
  // Keep the inherited options, but none of the inherited cells.
  context.inherited = { ...inherited, ...emptyPlanOf(own) };
  return own;
}

/** Reads the size from the start picture, or else from the `field` line. */
function ownSize(context: ReadContext, start: Picture | undefined): Grid | undefined {
  const { header, place, options } = context.field;
  const declared = declaredSize(context);
  if (!start) {
    if (!header?.size && header?.kind !== 'broken' && !optionOf(options, 'like')) {
      const message = 'A puzzle needs a picture of its start, or a size, as in: field 6x6';
      context.report('bad-size', place, message);
    }
    return declared;
  }

  const drawn = sizeOfPicture(context, start, (declared ?? context.inherited)?.width);
  if (start.hasStrayLine) context.markUncertain('size');
  if (!drawn) return declared;
  if (Math.max(drawn.width, drawn.height) > MAX_SIDE) {
    const row = start.rows[drawn.width > MAX_SIDE ? 0 : MAX_SIDE];
    context.report('limit', row.place, `${TOO_LARGE} This picture is ${showSize(drawn)}.`);
    return undefined;
  }
  if (header?.size && declared && !isSameSize(declared, drawn)) {
    const span = { start: header.size.width.start, end: header.size.height.end };
    const message = `The field is ${showSize(declared)}, but its picture is ${showSize(drawn)}.`;
    context.reportUnless('size', 'bad-size', placeOf(0, span), message, {
      related: [{ ...start.rows[0].place, message: 'The picture' }],
    });
    context.markUncertain('size');
  }
  return drawn;
}

function declaredSize(context: ReadContext): Grid | undefined {
  const size = context.field.header?.size;
  if (!size) return undefined;
  const sides = [size.width, size.height];
  const fraction = sides.find(({ value }) => value % ONE !== 0);
  const excess = sides.find(({ value }) => value > MAX_SIDE * ONE);
  if (fraction) {
    context.report('bad-size', placeOf(0, fraction), "A puzzle's size is a whole number of cells.");
  } else if (excess) {
    context.report('limit', placeOf(0, excess), TOO_LARGE);
  } else {
    return { width: size.width.value / ONE, height: size.height.value / ONE };
  }
  return undefined;
}

/**
 * Takes the most common row length as the width, and reports rows of another length. A tie goes to
 * `likelyWidth`, or else to the upper row. Returns undefined if every row is broken.
 */
export function sizeOfPicture(
  context: ReadContext,
  { rows }: Picture,
  likelyWidth: number | undefined,
): Grid | undefined {
  const votes = new Map<number, number>();
  for (const { width } of rows) {
    if (width === undefined) continue;
    const headStart = width === likelyWidth ? 0.5 : 0;
    votes.set(width, (votes.get(width) ?? headStart) + 1);
  }
  if (votes.size === 0) return undefined;
  const [width] = [...votes].reduce((best, next) => (next[1] > best[1] ? next : best));
  for (const row of rows) {
    if (row.width === undefined || row.width === width) continue;
    const has = counted(row.width, 'cell');
    context.report('bad-size', row.place, `This row has ${has}, but the picture is ${width} wide.`);
  }
  return { width, height: rows.length };
}

export function isSameSize(a: Grid, b: Grid): boolean {
  return a.width === b.width && a.height === b.height;
}

export function showSize({ width, height }: Grid): string {
  return `${width}x${height}`;
}
