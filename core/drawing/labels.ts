// Places the names of a layout's rectangles, for the preview and for SVG. All lengths are pixels.
import { shortened } from '../diagnostics';
import { boxOf, contains, depth, grow, intersection, shapeContains } from '../geometry';
import type { Box, Shape } from '../geometry';
import type { RectTable } from '../scene';

/** Font sizes, the preferred one first. */
const SIZES = [12, 11, 10, 9];
const SMALLEST = Math.min(...SIZES);
export const LINE_SPACING = 1.2;
const PADDING = 2;
/** The distance from the edge of a roomy rectangle. */
const INSET = 6;
/** The gap between a rectangle and a label beside it, which a leader line bridges. */
const LEADER = 6;
const POINT_RADIUS = 5;
/** Beyond these counts, labels beside rectangles, or one bare name on many copies, are clutter. */
const MAX_BESIDE = 60;
const MAX_BARE_COPIES = 60;
const MAX_COPIES_BESIDE = 16;
/** A rectangle this many times as long as it is thick is labelled along its length, like a wall. */
const SLENDER = 8;
/** Under this many other rectangles, no clear spot is looked for. */
const MAX_AVOIDED = 300;

export interface LabelTarget {
  readonly n: number;
  readonly box: Box;
  /** In the field's own coordinates. Undefined for an upright rectangle. */
  readonly shape?: Shape;
}

export interface LabelScene {
  readonly table: RectTable;
  /** What is drawn, the largest first. */
  readonly targets: readonly LabelTarget[];
  /** The part of the picture that labels must stay in. */
  readonly area: Box;
  /** Regions that are hard to read text on. */
  readonly hatched: readonly Box[];
  /** What is drawn over the labels, such as the tags of probes. */
  readonly reserved: readonly Box[];
  /** How many of the targets may get a label. */
  readonly limit: number;
  /** Converts a box of the field to pixels. */
  readonly project: (box: Box) => Box;
  /** Returns the width of a text, as a multiple of its font size. */
  readonly widthOf: (text: string) => number;
}

interface TextBlock {
  readonly lines: readonly string[];
  readonly size: number;
  /** Whether it is turned to read from the bottom up. */
  readonly isUpright: boolean;
  readonly width: number;
  readonly height: number;
}

/** Its lines are centred in its box. */
export interface Label extends Pick<TextBlock, 'lines' | 'size' | 'isUpright'> {
  readonly n: number;
  readonly box: Box;
  /** Set if lines or hatching run under it, which a backing must hide. */
  readonly needsBacking?: boolean;
  /** For a label beside its rectangle: a line between the two, as a box with no thickness. */
  readonly leader?: Box;
}

/**
 * Returns labels that do not cover each other. A name is never cut short: it is wrapped, set
 * smaller, turned or put beside its rectangle, and left out if none of that fits.
 */
export function placeLabels(scene: LabelScene): Label[] {
  const placer = new LabelPlacer(scene);
  const isLabelled = ({ box }: LabelTarget): boolean =>
    scene.targets.length <= scene.limit ||
    Math.min(box.right - box.left, box.bottom - box.top) >= 10;
  // The smallest choose first, since they have the least choice.
  const targets = scene.targets.filter(isLabelled).slice(0, scene.limit).reverse();
  const left = targets.filter((target) => !placer.placeInside(target));
  const beside = new Set(left.filter((target) => placer.mayStandBeside(target)));
  const isSparse = beside.size <= MAX_BESIDE;
  left
    .filter((it) => !(beside.has(it) && (isSparse || it.shape) && placer.placeBeside(it, false)))
    .filter((it) => !placer.placeOnBacking(it))
    .forEach((it) => isSparse && beside.has(it) && placer.placeBeside(it, true));
  return placer.labels;
}

class LabelPlacer {
  readonly labels: Label[] = [];
  /** The labels so far, and the markers of points, which a label would hide completely. */
  private readonly taken: Box[];
  private readonly rectangles: readonly LabelTarget[];
  private readonly copyCounts = new Map<string | undefined, number>();
  private readonly firstCopies = new Map<string | undefined, number>();

  constructor(private readonly scene: LabelScene) {
    const { table, targets, limit } = scene;
    const points = targets.filter(({ shape }) => shape?.kind === 'point').slice(0, limit);
    this.taken = [...scene.reserved, ...points.map(({ box }) => grow(box, POINT_RADIUS))];
    this.rectangles = targets.filter(({ shape }) => !shape);
    for (const { n } of targets) {
      const name = table.declaredName(n);
      this.copyCounts.set(name, (this.copyCounts.get(name) ?? 0) + 1);
      this.firstCopies.set(name, Math.min(this.firstCopies.get(name) ?? n, n));
    }
  }

  /** Places a label inside the target, where no other rectangle's edge runs through it. */
  placeInside(target: LabelTarget): boolean {
    const { shape, box } = target;
    if (shape && shape.kind !== 'area') return false;
    const room = this.roomOf(target);
    const blocks = this.blocksFor(target, room);
    if (blocks.length === 0) return false;
    // Inside a smaller rectangle, a label would be taken for that one's.
    const over = this.rectanglesOver(room, target);
    if (over.length === MAX_AVOIDED) return false;
    const others = over.filter((other) => !isSameOrAround(other, box));
    const obstacles = [...others, ...this.scene.hatched.filter((it) => depth(it, room) > 0)];
    const isContainer = others.some((other) => contains(box, other));
    return blocks.some((block) => {
      const spots = shape
        ? this.spotsInShape(shape, block)
        : spotsIn(room, block, isContainer, obstacles);
      const spot = spots.find((it) => isClear(it, obstacles) && isClear(it, this.taken));
      return spot && this.add({ ...block, n: target.n, box: spot });
    });
  }

  /** Places a label next to the target: in free space, unless it `mayCover` other rectangles. */
  placeBeside(target: LabelTarget, mayCover: boolean): boolean {
    const { n, shape } = target;
    const { area, project } = this.scene;
    let { box } = target;
    if (shape?.kind === 'area' || depth(box, area) < 0) return false;
    if (shape)
      box = grow(project(boxOf(shape.paths[0][0].x, shape.paths[0][0].y, 0, 0)), POINT_RADIUS);
    const texts = this.textsOf(n);
    const text = this.copiesOf(n) > MAX_COPIES_BESIDE ? texts[texts.length - 1] : texts[0];
    const block = this.blockOf([text], SIZES[1], false);
    const needsBacking = mayCover || shape !== undefined;
    const spot = spotsBeside(intersection(box, area), block).find((it) => {
      const around = this.rectanglesOver(it.box, target);
      const isFree =
        needsBacking || around.every((other) => contains(other, box) && contains(other, it.box));
      return isFree && contains(area, it.box) && isClear(it.box, this.taken);
    });
    return spot !== undefined && this.add({ ...block, n, ...spot, needsBacking });
  }

  /** Places a label on the target, on a backing that hides what runs under the label. */
  placeOnBacking(target: LabelTarget): boolean {
    if (target.shape && target.shape.kind !== 'area') return false;
    const { n, shape } = target;
    const isWall = this.isWall(target);
    const room = this.roomOf(isWall ? { n, box: thickened(target.box) } : target);
    return this.blocksFor(target, room).some((block) => {
      const spots = shape ? this.spotsInShape(shape, block) : spotsIn(room, block, !isWall, []);
      const box = spots.find((it) => isClear(it, this.taken));
      return box && this.add({ ...block, n, box, needsBacking: true });
    });
  }

  /** Beside a long row of copies, one name stands for all. */
  mayStandBeside(target: LabelTarget): boolean {
    const { n } = target;
    return !this.isWall(target) && (this.copiesOf(n) <= MAX_COPIES_BESIDE || this.isFirstCopy(n));
  }

  private isWall({ n, box, shape }: LabelTarget): boolean {
    const sides = [box.right - box.left, box.bottom - box.top];
    return (
      !shape &&
      this.copiesOf(n) === 1 &&
      Math.max(...sides) > SLENDER * Math.max(Math.min(...sides), 8)
    );
  }

  /** How many copies of a rectangle are drawn, itself included. */
  private copiesOf(n: number): number {
    const declared = this.scene.table.declaredName(n);
    return declared === this.scene.table.name(n) ? 1 : (this.copyCounts.get(declared) ?? 1);
  }

  private isFirstCopy(n: number): boolean {
    return this.firstCopies.get(this.scene.table.declaredName(n)) === n;
  }

  private add(label: Label): true {
    this.labels.push(label);
    this.taken.push(label.box);
    return true;
  }

  private roomOf({ box }: LabelTarget): Box {
    return intersection(box, this.scene.area);
  }

  private rectanglesOver(region: Box, except: LabelTarget): Box[] {
    const found: Box[] = [];
    for (const other of this.rectangles) {
      if (other === except || depth(other.box, region) <= 0) continue;
      if (found.push(other.box) === MAX_AVOIDED) break;
    }
    return found;
  }

  /** The ways to set a target's name that fit in `room`, the best first. */
  private blocksFor({ n }: LabelTarget, room: Box): TextBlock[] {
    const [width, height] = [room.right - room.left, room.bottom - room.top];
    if (Math.min(width, height) < SMALLEST * LINE_SPACING) return [];
    const fits = (block: TextBlock): boolean =>
      block.width + (block.isUpright ? 0 : 2 * PADDING) <= width &&
      block.height + (block.isUpright ? 2 * PADDING : 0) <= height;
    return this.textsOf(n).flatMap((text) => {
      const [whole, ...wrapped] = wrappingsOf(text);
      // Smaller type reads better than a broken name, except at the very smallest size.
      const settings = [
        ...SIZES.slice(0, -1).map((size) => ({ lines: whole, size })),
        ...SIZES.flatMap((size) => wrapped.map((lines) => ({ lines, size }))),
        { lines: whole, size: SMALLEST },
      ];
      return (height > width ? [false, true] : [false])
        .flatMap((isUpright) =>
          settings.map(({ lines, size }) => this.blockOf(lines, size, isUpright)),
        )
        .filter(fits);
    });
  }

  private blockOf(lines: readonly string[], size: number, isUpright: boolean): TextBlock {
    const length = size * Math.max(...lines.map(this.scene.widthOf));
    const thickness = size * LINE_SPACING * lines.length;
    const [width, height] = isUpright ? [thickness, length] : [length, thickness];
    return { lines, size, isUpright, width, height };
  }

  /** What a rectangle may be labelled, the fullest first. */
  private textsOf(n: number): string[] {
    const { table } = this.scene;
    const [name, declared, alias] = [table.name(n), table.declaredName(n), table.alias(n)];
    if (name === undefined || declared === undefined) {
      if (alias === undefined) return [`#${n}`];
      // In a label set, the tag is the class.
      const tag = table.traits(n).tags.at(0);
      return tag === undefined ? [alias] : [`${alias}: ${shortened(tag)}`, shortened(tag), alias];
    }
    if (name === declared) return [shortened(name)];
    // Of very many copies, the first stands for all.
    const isMany = this.copiesOf(n) > MAX_BARE_COPIES;
    return (isMany && !this.isFirstCopy(n) ? [name] : [name, declared]).map(shortened);
  }

  private spotsInShape(shape: Shape, { width, height }: TextBlock): Box[] {
    const { left, top, right, bottom } = shape.box;
    const shares = [0.5, 0.25, 0.75];
    return shares
      .flatMap((down) =>
        shares.map((across) => ({
          x: left + across * (right - left),
          y: top + down * (bottom - top),
        })),
      )
      .filter((point) => shapeContains(shape, point))
      .map(({ x, y }) => this.scene.project(boxOf(x, y, 0, 0)))
      .map((at) => boxOf(at.left - width / 2, at.top - height / 2, width, height));
  }
}

/** A text on one line, and then on two and three, broken at spaces, hyphens and indices. */
function wrappingsOf(text: string): string[][] {
  const parts = text.split(/(?<=[\s_-])(?=\S)|(?<!\])(?=\[)/);
  const wrapped = (count: number): string[] => {
    const lines = Array<string>(count).fill('');
    let length = 0;
    for (const part of parts) {
      lines[Math.floor(((length + part.length / 2) * count) / (text.length + 1))] += part;
      length += part.length;
    }
    return lines.map((line) => line.trim()).filter((line) => line !== '');
  };
  return [[text], ...[2, 3].slice(0, parts.length - 1).map(wrapped)];
}

/** The centre, the corners and the middles of the sides, and then next to each obstacle. */
function spotsIn(
  room: Box,
  { width, height }: TextBlock,
  isContainer: boolean,
  obstacles: readonly Box[],
): Box[] {
  const positions = (start: number, end: number, length: number, inset: number): number[] => {
    const slack = end - start - length;
    const edge = Math.min(inset, slack / 2);
    return [start + slack / 2, start + edge, end - length - edge];
  };
  const [centre, left, right] = positions(room.left, room.right, width, INSET);
  const [middle, top, bottom] = positions(room.top, room.bottom, height, INSET / 2);
  const near = obstacles.slice(0, 4);
  const xs = [
    centre,
    left,
    right,
    ...near.flatMap((it) => [it.right + INSET, it.left - INSET - width]),
  ];
  const ys = [
    middle,
    top,
    bottom,
    room.top + 1,
    ...near.flatMap((it) => [it.bottom + PADDING, it.top - PADDING - height]),
  ];
  // A container is labelled in its corner, like a heading.
  const corner = isContainer
    ? [top, room.top + 1, bottom].map((y) => boxOf(left, y, width, height))
    : [];
  const all = ys.flatMap((y) => xs.map((x) => boxOf(x, y, width, height)));
  return [...corner, ...all].filter((spot) => contains(grow(room, 0.01), spot));
}

function spotsBeside(box: Box, { width, height }: TextBlock): { box: Box; leader: Box }[] {
  const [x, y] = [(box.left + box.right) / 2, (box.top + box.bottom) / 2];
  const reach = LEADER + PADDING;
  const [above, below] = [box.top - LEADER, box.bottom];
  const vertical = [
    {
      box: boxOf(x - width / 2, above - height, width, height),
      leader: boxOf(x, above, 0, LEADER),
    },
    {
      box: boxOf(x - width / 2, below + LEADER, width, height),
      leader: boxOf(x, below, 0, LEADER),
    },
  ];
  const horizontal = [
    {
      box: boxOf(box.right + reach, y - height / 2, width, height),
      leader: boxOf(box.right, y, LEADER, 0),
    },
    {
      box: boxOf(box.left - reach - width, y - height / 2, width, height),
      leader: boxOf(box.left - LEADER, y, LEADER, 0),
    },
  ];
  return [...vertical, ...horizontal];
}

/** Widens a thin box to hold one line of small type. */
function thickened(box: Box): Box {
  const [width, height] = [box.right - box.left, box.bottom - box.top];
  const [across, down] = [width, height].map((side) => Math.max(side, SIZES[2] * LINE_SPACING));
  return boxOf(box.left + (width - across) / 2, box.top + (height - down) / 2, across, down);
}

/** Allows for edges that were rounded to pixels. */
function isSameOrAround(outer: Box, inner: Box): boolean {
  return contains(grow(outer, 0.5), inner);
}

function isClear(box: Box, others: readonly Box[]): boolean {
  return others.every((other) => depth(box, other) <= 0);
}
