// Places the names of a layout's rectangles, for the preview and for SVG. All lengths are pixels.
import { shortened } from '../../diagnostics';
import { boxOf, contains, depth, grow, intersection, listIn, type Box } from '../../geometry';
import { shapeContains, type Shape } from '../../shapes';
import type { RectTable } from '../../scene';
import { legsOf, type DrawnRoute } from './route-lines';
import { spotsBeside, spotsIn } from './spots';
import { blockOf, blocksIn, FONT_SIZES, LINE_SPACING } from './text-blocks';
import type { TextBlock, WidthOf } from './text-blocks';

const POINT_RADIUS = 5;
const SIDES = 4;
/** Beyond these counts, labels beside rectangles, or one bare name on many copies, are clutter. */
const MAX_BESIDE = 60;
const MAX_BARE_COPIES = 60;
const MAX_COPIES_BESIDE = 16;
/** A rectangle this many times as long as it is thick is labelled along its length, like a wall. */
const SLENDER = 8;
/** Under this many other rectangles, no clear spot is looked for. */
const MAX_AVOIDED = 300;
/** Among more targets than this, labels look less hard for a spot, which keeps a frame quick. */
const CROWD = 150;
const MAX_AVOIDED_IN_CROWD = 6;

interface BesideStyle {
  readonly size: number;
  /** Whether the copies after the first have only their index, as in `row[0] [1] [2]`. */
  readonly isIndex?: boolean;
}

const PLAIN: BesideStyle = { size: FONT_SIZES.medium };
const ROW_STYLES: readonly BesideStyle[] = [
  PLAIN,
  { size: FONT_SIZES.small },
  { size: FONT_SIZES.small, isIndex: true },
];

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
  /** The routes that are drawn, whose lines would strike a label through. */
  readonly routes: readonly DrawnRoute[];
  /** How many of the targets may get a label. */
  readonly limit: number;
  /** Converts a box of the field to pixels. */
  readonly project: (box: Box) => Box;
  readonly widthOf: WidthOf;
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
  placer.placeBeside([...beside].filter((it) => isSparse || it.shape));
  const labelled = new Set(placer.labels.map(({ n }) => n));
  left
    .filter(({ n }) => !labelled.has(n))
    .slice(-CROWD)
    .filter((it) => !placer.placeOnBacking(it))
    .forEach((it) => isSparse && beside.has(it) && placer.placeOverNeighbours(it));
  return placer.labels;
}

class LabelPlacer {
  readonly labels: Label[] = [];
  /** The labels so far, and the markers of points, which a label would hide completely. */
  private readonly taken: Box[];
  private readonly rectangles: readonly LabelTarget[];
  private readonly legs: readonly { readonly mover: number; readonly box: Box }[];
  private readonly copyCounts = new Map<string | undefined, number>();
  private readonly firstCopies = new Map<string | undefined, number>();

  constructor(private readonly scene: LabelScene) {
    const { table, targets, limit } = scene;
    const points = targets.filter(({ shape }) => shape?.kind === 'point').slice(0, limit);
    this.taken = [...scene.reserved, ...points.map(({ box }) => grow(box, POINT_RADIUS))];
    this.rectangles = targets.filter(({ shape }) => !shape);
    this.legs = scene.routes.flatMap(({ mover, path }) =>
      legsOf(path).map((box) => ({ mover, box })),
    );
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
    if (blocksIn(room, this.textsOf(target.n), this.scene.widthOf).next().done) return false;
    const over = this.rectanglesOver(room, target);
    if (over.length === MAX_AVOIDED) return false;
    // Inside a smaller rectangle, a label would be taken for that one's.
    const others = over.filter((other) => !isSameOrAround(other, box));
    const isContainer = others.some((other) => contains(box, other));
    const isCrowded = this.scene.targets.length > CROWD && others.length > MAX_AVOIDED_IN_CROWD;
    if (isCrowded && !others.every((other) => contains(box, other))) return false;
    // A route's line starts at its mover's edge.
    const legs = this.legs.flatMap(({ mover, box }) => (mover === target.n ? [] : [box]));
    const marks = [...this.scene.hatched, ...legs].filter((it) => depth(it, room) > 0);
    const obstacles = [...others, ...marks];
    const label = this.firstClear(target, room, isContainer, obstacles);
    return label !== undefined && this.add(label);
  }

  /** Places labels in the free space next to the targets. Rows of copies choose first. */
  placeBeside(targets: readonly LabelTarget[]): void {
    const rows = new Map<string | undefined, LabelTarget[]>();
    for (const target of targets.filter(({ n }) => this.isInRow(n)))
      listIn(rows, this.scene.table.declaredName(target.n)).push(target);
    for (const row of rows.values()) ROW_STYLES.some((style) => this.placeRow(row, style));
    for (const target of targets.filter(({ n }) => !this.isInRow(n))) {
      const label = this.labelsBeside(target, false).find(Boolean);
      if (label) this.add(label);
    }
  }

  /** Places a label next to the target, on a backing that hides the rectangles there. */
  placeOverNeighbours(target: LabelTarget): boolean {
    const sides = this.isInRow(target.n) ? 1 : undefined;
    const label = this.labelsBeside(target, true).slice(0, sides).find(Boolean);
    return label !== undefined && this.add(label);
  }

  /** Places a label on the target, on a backing that hides what runs under the label. */
  placeOnBacking(target: LabelTarget): boolean {
    if (target.shape && target.shape.kind !== 'area') return false;
    const { n } = target;
    const isWall = this.isWall(target);
    const room = this.roomOf(isWall ? { n, box: thickened(target.box) } : target);
    const label = this.firstClear(target, room, !isWall, []);
    return label !== undefined && this.add({ ...label, needsBacking: true });
  }

  /** Beside a long row of copies, one name stands for all. */
  mayStandBeside(target: LabelTarget): boolean {
    const { n } = target;
    return !this.isWall(target) && (this.copiesOf(n) <= MAX_COPIES_BESIDE || this.isFirstCopy(n));
  }

  /** Labels all copies on the same side, or none of them, so that a row reads as a row. */
  private placeRow(row: readonly LabelTarget[], style: BesideStyle): boolean {
    const choices = row.map((target) => this.labelsBeside(target, false, style));
    const isCutOff = ({ box }: LabelTarget): boolean => !contains(this.scene.area, box);
    for (let side = 0; side < SIDES; side++) {
      const labels = choices.flatMap((sides) => sides.at(side) ?? []);
      const isWhole = row.every((target, at) => choices[at].at(side) ?? isCutOff(target));
      const areApart = labels.every((a) =>
        labels.every((b) => a === b || depth(a.box, b.box) <= 0),
      );
      if (labels.length === 0 || !isWhole || !areApart) continue;
      for (const label of labels) this.add(label);
      return true;
    }
    return false;
  }

  /** Returns the label for each side of the target, or undefined where there is no room for it. */
  private labelsBeside(
    target: LabelTarget,
    mayCover: boolean,
    { size, isIndex }: BesideStyle = PLAIN,
  ): (Label | undefined)[] {
    const { n, shape } = target;
    const { area, project } = this.scene;
    let { box } = target;
    if (shape?.kind === 'area' || depth(box, area) < 0) return [];
    if (shape)
      box = grow(project(boxOf(shape.paths[0][0].x, shape.paths[0][0].y, 0, 0)), POINT_RADIUS);
    const texts = this.textsOf(n);
    const text = this.copiesOf(n) > MAX_COPIES_BESIDE ? texts[texts.length - 1] : texts[0];
    const stem = isIndex && !this.isFirstCopy(n) ? this.scene.table.declaredName(n) : undefined;
    const line = stem !== undefined && text.startsWith(stem) ? text.slice(stem.length) : text;
    const block = blockOf([line], size, false, this.scene.widthOf);
    const needsBacking = mayCover || shape !== undefined;
    const isFree = (spot: Box): boolean =>
      this.legs.every((leg) => depth(leg.box, spot) <= 0) &&
      this.rectanglesOver(spot, target).every((it) => contains(it, box) && contains(it, spot));
    return spotsBeside(intersection(box, area), block).map((spot) =>
      contains(area, spot.box) &&
      isClear(spot.box, this.taken) &&
      (needsBacking || isFree(spot.box))
        ? { ...block, n, ...spot, needsBacking }
        : undefined,
    );
  }

  /** Returns the best label in `room` that is clear of the obstacles and of other labels. */
  private firstClear(
    { n, shape }: LabelTarget,
    room: Box,
    isContainer: boolean,
    obstacles: readonly Box[],
  ): Label | undefined {
    const blocked = obstacles.concat(
      this.taken.filter((it) => depth(it, shape ? this.scene.area : room) > 0),
    );
    for (const block of blocksIn(room, this.textsOf(n), this.scene.widthOf)) {
      const { lines, size, isUpright } = block;
      for (const box of shape
        ? this.spotsInShape(shape, block)
        : spotsIn(room, block, isContainer, obstacles)) {
        if (isClear(box, blocked)) return { n, box, lines, size, isUpright };
      }
      if (this.scene.targets.length > CROWD) break;
    }
    return undefined;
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

  private isInRow(n: number): boolean {
    return this.copiesOf(n) > 1 && this.copiesOf(n) <= MAX_COPIES_BESIDE;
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

/** Widens a thin box to hold one line of small type. */
function thickened(box: Box): Box {
  const [width, height] = [box.right - box.left, box.bottom - box.top];
  const [across, down] = [width, height].map((side) =>
    Math.max(side, FONT_SIZES.small * LINE_SPACING),
  );
  return boxOf(box.left + (width - across) / 2, box.top + (height - down) / 2, across, down);
}

/** Allows for edges that were rounded to pixels. */
function isSameOrAround(outer: Box, inner: Box): boolean {
  return contains(grow(outer, 0.5), inner);
}

function isClear(box: Box, others: readonly Box[]): boolean {
  return others.every((other) => depth(box, other) <= 0);
}
