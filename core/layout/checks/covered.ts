import { listed } from '../../diagnostics';
import { boxOf, grow, hasArea, intersection, boxIou, TOUCHING, type Box } from '../../geometry';
import { isCovered, shapesOverlap, SLIVER, type Shape } from '../../shapes';
import { showName, type TileLayer } from '../../scene';
import type { Layout } from '../layout';
import type { SelectorId } from '../pairing/selector-rules';
import type { MatchQuery } from '../search/partners';
import type { LocalCheck } from './check';
import { subjectOf, withPartners } from './wording';

/** How much of a part its cover should take, tried in turn. Large covers leave few parts. */
const WANTED_SHARES = [1, 0.9, 0.5, 0];

/** Under `collide A B when=covered`, no part of an A lies outside all the other Bs together. */
export const covered: LocalCheck = {
  code: 'covered',
  state: 'covered',
  readsNeighbours: true,
  appliesTo: ({ scene }) => scene.rules.covers.length > 0,
  fails: (layout, n) => findCover(layout, n) !== undefined,

  report(layout, n) {
    const cover = findCover(layout, n);
    if (!cover) return [];
    const partners = layout.partners.countMatching(cover.overlappingRects());
    const layers = cover.overlappingLayers().map(({ name }) => name);
    const tiles = `the solid tiles of ${listed(layers.map(showName))}`;
    const start = `${subjectOf(layout, n)} is completely covered by`;
    if (partners.count === 0) return [{ message: `${start} ${tiles}.`, tileLayer: layers.at(0) }];
    const lead = layers.length > 0 ? `${start} ${tiles} and` : start;
    return [{ ...withPartners(layout, lead, partners), tileLayer: layers.at(0) }];
  },

  allPartners(layout, n) {
    const found: number[] = [];
    const query = findCover(layout, n)?.overlappingRects();
    if (query) layout.partners.forEachMatching(query, (other) => found.push(other) > 0);
    return found.sort((a, b) => a - b);
  },

  fixes: () => [{ kind: 'allow', verb: 'be covered by', isOwn: true }],
};

/** Returns what covers a rectangle under the first rule that it breaks. */
function findCover(layout: Layout, n: number): Cover | undefined {
  const { profiles, selectors } = layout.pairing;
  const own = profiles.of(n);
  if (own.ignores.includes('covered')) return undefined;
  for (const [subject, selector] of selectors.covers) {
    const cover = own.selectors.includes(subject) ? new Cover(layout, n, selector) : undefined;
    if (cover?.isComplete()) return cover;
  }
  return undefined;
}

/** The rectangles and solid cells that match one selector, and so may cover one rectangle. */
class Cover {
  private readonly box: Box;

  constructor(
    private readonly layout: Layout,
    private readonly n: number,
    private readonly selector: SelectorId,
  ) {
    this.box = layout.rects.box(n);
  }

  isComplete(): boolean {
    const { layout, n, box } = this;
    const { rects, scene } = layout;
    if (!rects.hasShapes && !scene.tiles && hasArea(box)) return this.coversBox();
    const near = (scene.tiles ?? []).flatMap((layer) => this.solidsOf(layer));
    layout.partners.forEachMatching(
      this.rectsAt(box, TOUCHING),
      (other) => near.push(layout.shapeOf(other)) > 0,
    );
    return near.length > 0 && isCovered(layout.shapeOf(n), near);
  }

  overlappingRects(): MatchQuery {
    const { layout, n, box } = this;
    const isThin = layout.shapeOf(n).kind !== 'area';
    return {
      ...this.rectsAt(box, isThin ? TOUCHING : 0),
      test: (other) => layout.pairing.areUpright(n, other) || this.meets(layout.shapeOf(other)),
    };
  }

  overlappingLayers(): TileLayer[] {
    const { tiles = [] } = this.layout.scene;
    return tiles.filter((layer) => this.solidsOf(layer).some((it) => this.meets(it)));
  }

  /** A point or line on a seam is covered by the two sides, though it only touches each. */
  private meets(other: Shape): boolean {
    const shape = this.layout.shapeOf(this.n);
    return shapesOverlap(shape, other, shape.kind === 'area' ? 0 : TOUCHING);
  }

  /** Exact for upright rectangles: cuts away one cover at a time, until a part has none. */
  private coversBox(): boolean {
    const uncovered = [this.box];
    for (let part = uncovered.pop(); part; part = uncovered.pop()) {
      const cover = this.coverOf(part);
      if (!cover) return false;
      const { left, top, right, bottom } = intersection(part, cover);
      const rest = [
        { ...part, right: left },
        { ...part, left: right },
        { left, top: part.top, right, bottom: top },
        { left, top: bottom, right, bottom: part.bottom },
      ];
      uncovered.push(...rest.filter(hasArea));
    }
    return true;
  }

  /** Returns a rectangle over the middle of a part, and prefers one that covers much of it. */
  private coverOf(part: Box): Box | undefined {
    const { partners, rects } = this.layout;
    const [x, y] = [part.left + part.right, part.top + part.bottom].map((it) => Math.floor(it / 2));
    const overMiddle = this.rectsAt(boxOf(x, y, 1, 1), 0);
    let found: Box | undefined;
    for (const share of WANTED_SHARES) {
      const isTooSmall = (box: Box): boolean => boxIou(part, intersection(part, box)) < share;
      partners.forEachMatching({ ...overMiddle, skips: isTooSmall }, (other) => {
        const box = rects.box(other);
        if (!isTooSmall(box)) found = box;
        return !found;
      });
      if (found) break;
    }
    return found;
  }

  private rectsAt(box: Box, deeperThan: number): MatchQuery {
    return {
      n: this.n,
      box,
      deeperThan,
      accepts: ({ selectors, isSkipped }) =>
        selectors.includes(this.selector) && !isSkipped && !this.isAllowed(selectors),
    };
  }

  private solidsOf(layer: TileLayer): Shape[] {
    return layer.solidsNear(grow(this.box, SLIVER), (words) => {
      const selectors = this.layout.solids.selectorsOf(words);
      return selectors.includes(this.selector) && !this.isAllowed(selectors);
    });
  }

  /** Only an `allow` with the rectangle's own name or id counts. */
  private isAllowed(others: readonly SelectorId[]): boolean {
    const { profiles, selectors } = this.layout.pairing;
    return selectors.allow(profiles.of(this.n).own, others);
  }
}
