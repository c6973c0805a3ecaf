// Files that are quadratic for an obvious checker. Each has about `count` lines.
export const linesOf = (count: number, lineOf: (n: number) => string) =>
  Array.from({ length: count }, (_, n) => `${lineOf(n)}\n`).join('');

const sideOf = (count: number) => Math.ceil(Math.sqrt(count));
const tileOf = (n: number, count: number) =>
  `${2 * (n % sideOf(count))} ${2 * Math.floor(n / sideOf(count))} 1 1`;
const KINDS = 40;

export const HARD_SHAPES = {
  'an allow with the background for each': (count) =>
    `rect bg 0 0 9999 9999\n${linesOf(count / 2, (n) => `rect a${n} ${tileOf(n, count)}\nallow bg a${n}`)}`,
  'one allow, repeated': (count) =>
    linesOf(count / 2, (n) => `rect ${tileOf(n, count)} tag=t\nallow t t`),
  'a chain of collide lines': (count) =>
    linesOf(
      count / 3,
      (n) => `layer l${n}\nrect ${n % 2 ? 0 : 20} 0 16 16\ncollide l${n} l${Math.max(n - 1, 0)}`,
    ),
  'a pile of 40 allowed kinds': (count) =>
    linesOf(count, (n) => `rect 0 0 16 16 tag=t${n % KINDS}`) +
    linesOf(KINDS ** 2, (n) => `allow t${n % KINDS} t${Math.floor(n / KINDS)}`),
  'a pile that falls short of iou=': (count) => {
    const side = Math.ceil(count ** 0.25);
    const step = (n: number, axis: number) => 40 * (Math.floor(n / side ** axis) % side);
    const boxOf = (n: number) =>
      `${step(n, 0)} ${step(n, 1)} ${1000 + step(n, 2) - step(n, 0)} ${1000 + step(n, 3) - step(n, 1)}`;
    return `field iou=0.99\n${linesOf(count, (n) => `rect ${boxOf(n)}`)}`;
  },
  'many large gap lines': (count) =>
    linesOf(count / 2, (n) => `rect r${n} ${tileOf(n, count / 2)}\ngap r${n} r${n >> 1} 9999`),
  'a pile under when=covered': (count) =>
    `${linesOf(count, (n) => `rect ${n % 50} ${n % 47} 99 99 tag=t${n % 2}`)}allow * *\ncollide t0 t1 when=covered`,
  'many large probes': (count) =>
    linesOf(
      count / 2,
      (n) => `rect ${tileOf(n, count)}\nprobe ${n % 7} ${n % 5} ${sideOf(count)} 9999`,
    ),
  'many tests on a large board': (count) =>
    `field ${2 * sideOf(count)}x${2 * sideOf(count)} slide=step\nrect a 0 0 1 1\n` +
    linesOf(count / 3, (n) => `test t${n}\nmove a right\nexpect a at 1 0`),
  'a chain of values': (count) =>
    `${linesOf(count, (n) => `let v${n} = v${n + 1} + 1`)}let v${count} = 0\nrect (v0) 0 1 1\n`,
  'a chain of from=': (count) =>
    `${linesOf(count, (n) => `rect r${n} 0 0 1 1 from=r${n + 1}`)}rect r${count} 0 0 1 1\n`,
} satisfies Record<string, (count: number) => string>;
