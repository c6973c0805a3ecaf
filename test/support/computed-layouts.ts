// Random computed layouts, and the slow, obvious way to write one out in typed numbers.
import { seededBetween, type Between } from './workloads';

const MILLION = 1_000_000n;
const MEASURES = ['left', 'top', 'right', 'bottom', 'width', 'height', 'center-x', 'center-y'];

/** Lines mention only those made before them, and are then shuffled. */
export function randomComputed(seed: number) {
  const between = seededBetween(seed);
  const pick = (items) => items[between(0, items.length - 1)];
  const [values, lines] = [[], []];
  const copyOf = (line) => chainOf(line).map(() => between(0, 1));
  const formula = (depth: number) => {
    const die = between(0, depth > 0 ? 11 : 6);
    if (die <= 1 && values.length > 0) return { value: pick(values) };
    if (die <= 4 && lines.length > 0) {
      const line = pick(lines);
      const indices = chainOf(line).length > 0 && !between(0, 4) ? copyOf(line) : undefined;
      return { line, indices, measure: pick(MEASURES) };
    }
    if (die === 5) return { measure: pick(MEASURES) };
    if (die <= 6) return { number: pick(['1', '2', '3', '7', '0.5', '1.1', '0.000001']) };
    const operator = pick(
      die <= 9 ? ['+', '+', '-', '*', '/'] : ['min', 'max', 'floor', 'ceil', 'round'],
    );
    return { operator, operands: [formula(depth - 1), formula(depth - 1)] };
  };
  const number = (low, high) =>
    between(0, 2) ? { number: String(between(low, high)), isTyped: true } : formula(2);

  for (let at = between(3, 12); at > 0; at--) {
    if (!between(0, 3)) values.push({ name: `v${values.length}`, formula: formula(2) });
    const line = {
      name: `r${lines.length}`,
      numbers: [number(0, 30), number(0, 30), number(1, 6), number(1, 6)],
    };
    if (lines.length > 0 && !between(0, 2)) {
      const parent = pick(lines);
      const indices = chainOf(parent).length > 0 && !between(0, 3) ? copyOf(parent) : undefined;
      Object.assign(line, { parent, indices, isRelative: between(0, 3) > 0 });
    }
    if (!between(0, 3) && chainOf(line).length < 2) {
      const counts = [between(1, 3), between(1, 2)].map((it) => ({
        number: String(it),
        isTyped: true,
      }));
      line.numbers.push(...counts, number(-8, 3), number(-8, 3));
    }
    lines.push(line);
  }
  const order = shuffled([...values, ...lines], between);
  return {
    text: ['field 40x30', ...order.map(written), ''].join('\n'),
    lines: order.filter((it) => it.numbers),
  };
}

function shuffled(items, between: Between) {
  return items
    .map((item) => [between(0, 1e6), item])
    .sort(([a], [b]) => a - b)
    .map(([, item]) => item);
}

/** The repeated lines that a line is, or is repeated with, outermost first. */
function chainOf(line) {
  const outer = line.isRelative && !line.indices ? chainOf(line.parent) : [];
  return line.numbers.length > 4 ? [...outer, line] : outer;
}

const nameOf = (line, indices = []) => line.name + indices.map((it) => `[${it}]`).join('');

function written(it): string {
  if (it.formula) return `let ${it.name} = ${show(it.formula)}`;
  const [left, top, width, height, columns, rows, x, y] = it.numbers.map((number) =>
    number.isTyped ? number.number : `(${show(number)})`,
  );
  const parent = it.parent
    ? ` ${it.isRelative ? 'from' : 'in'}="${nameOf(it.parent, it.indices)}"`
    : '';
  const repeat = columns ? ` repeat=${columns}x${rows} space=${x}x${y}` : '';
  return `rect ${it.name} ${left} ${top} ${width} ${height}${parent}${repeat}`;
}

function show({ number, value, line, indices, measure, operator, operands }): string {
  if (number) return number;
  if (value) return value.name;
  if (measure)
    return `${line ? (indices ? `"${nameOf(line, indices)}"` : line.name) : 'field'}.${measure}`;
  const [a, b] = operands.map(show);
  if (operator.length === 1) return `(${a} ${operator} ${b})`;
  return operator.startsWith('m') ? `${operator}(${a}, ${b})` : `${operator}(${a})`;
}

class Wrong extends Error {}

const floorOf = ([over, under]) => (over - (((over % under) + under) % under)) / under;
const isLess = ([a, b], [c, d]) => a * d < c * b;
const OPERATORS = {
  '+': ([a, b], [c, d]) => [a * d + c * b, b * d],
  '-': ([a, b], [c, d]) => [a * d - c * b, b * d],
  '*': ([a, b], [c, d]) => [a * c, b * d],
  '/': ([a, b], [c, d]) => (c > 0n ? [a * d, b * c] : [-a * d, -b * c]),
  min: (a, b) => (isLess(a, b) ? a : b),
  max: (a, b) => (isLess(a, b) ? b : a),
  floor: (a) => [floorOf(a), 1n],
  ceil: ([a, b]) => [-floorOf([-a, b]), 1n],
  round: ([a, b]) => [a < 0n ? -floorOf([b - 2n * a, 2n * b]) : floorOf([b + 2n * a, 2n * b]), 1n],
};

/** In millionths, rounded down. `asker` is the line that the formula is on, if any. */
function resultOf(formula, asker): number {
  const exact = ({ number, value, line, indices, measure, operator, operands }) => {
    if (number) return [BigInt(Math.round(Number(number) * 1e6)), MILLION];
    if (value) return [BigInt(resultOf(value.formula, undefined)), MILLION];
    if (measure) return [BigInt(2 * measured(line, indices, measure, asker)), 2n * MILLION];
    const takesOne = ['floor', 'ceil', 'round'].includes(operator);
    const [a, b] = operands.slice(0, takesOne ? 1 : 2).map(exact);
    if (operator === '/' && b[0] === 0n) throw new Wrong();
    return OPERATORS[operator](a, b);
  };
  const [over, under] = exact(formula);
  const result = Number(floorOf([over * MILLION, under]));
  if (Math.abs(result) > 1e15) throw new Wrong();
  return result;
}

function measured(line, indices, measure, asker): number {
  const shared = asker ? chainOf(asker) : [];
  const counts = (copy) =>
    indices
      ? String(copy.indices) === String(indices)
      : chainOf(line).every(
          (repeat, level) => !shared.includes(repeat) || copy.indices[level] === 0,
        );
  const boxes = line
    ? copiesOf(line)
        .filter(counts)
        .map(({ box }) => box)
    : [[0, 0, 40e6, 30e6]];
  if (boxes.length === 0) throw new Wrong();
  const axis = Number(/top|bottom|height|-y/.test(measure));
  const origin = asker?.isRelative ? anchorOf(asker).box[axis] : 0;
  const start = Math.min(...boxes.map((box) => box[axis])) - origin;
  const end = Math.max(...boxes.map((box) => box[axis] + box[axis + 2])) - origin;
  if (/width|height/.test(measure)) return end - start;
  return measure.startsWith('center') ? (start + end) / 2 : /left|top/.test(measure) ? start : end;
}

function anchorOf({ parent, indices }) {
  const anchor = copiesOf(parent).find(
    (copy) => !indices || String(copy.indices) === String(indices),
  );
  if (!anchor) throw new Wrong();
  return anchor;
}

function copiesOf(line) {
  if (line.copies) return line.copies;
  const [left, top, width, height, columns, rows, x, y] = line.numbers.map((it) =>
    resultOf(it, line),
  );
  if (width <= 0 || height <= 0) throw new Wrong();
  const isCarried = line.isRelative && !line.indices;
  const anchors = isCarried
    ? copiesOf(line.parent)
    : [line.isRelative ? anchorOf(line) : { box: [0, 0] }];
  const cells = columns ? [...Array((columns / 1e6) * (rows / 1e6)).keys()] : [undefined];
  const copies = anchors.flatMap((anchor) =>
    cells.map((cell) => {
      const dx = cell ? (cell % (columns / 1e6)) * (width + x) : 0;
      const dy = cell ? Math.floor(cell / (columns / 1e6)) * (height + y) : 0;
      const indices = [...(isCarried ? anchor.indices : []), ...(cell === undefined ? [] : [cell])];
      const parent = isCarried ? nameOf(line.parent, anchor.indices) : undefined;
      return {
        indices,
        parent,
        box: [anchor.box[0] + left + dx, anchor.box[1] + top + dy, width, height],
      };
    }),
  );
  if (copies.some(({ box }) => box.some((it) => Math.abs(it) > 1e15))) throw new Wrong();
  return (line.copies = copies);
}

function copiesOrNone(line) {
  try {
    return copiesOf(line);
  } catch (error) {
    if (error instanceof Wrong) return undefined;
    throw error;
  }
}

/** A typed line for each copy, and a broken one for each line that is wrong. */
export function writtenOut(lines): string {
  const typed = lines.flatMap((line) => {
    const { parent, indices } = line;
    const first =
      parent &&
      (copiesOrNone(parent) ? nameOf(parent, indices ?? copiesOf(parent)[0].indices) : parent.name);
    const nesting = (name = first) => (name ? ` in="${name}"` : '');
    const numbersOf = (box) => box.map((it) => (it / 1e6).toFixed(6)).join(' ');
    return (
      copiesOrNone(line)?.map(
        (copy) =>
          `rect "${nameOf(line, copy.indices)}" ${numbersOf(copy.box)}${nesting(copy.parent)}`,
      ) ?? `rect ${line.name}${nesting()}`
    );
  });
  return ['field 40x30', ...typed, ''].join('\n');
}
