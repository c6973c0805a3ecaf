import { WALL } from '../../puzzle';
import type { Anchors } from '../piece-slots';
import { DONE, type Moves } from '../moves/moves';
import type { Space } from '../space';
import { Corrals } from './corrals';
import { DEAD, type Deadlocks } from './deadlocks';
import { NO_BOX, MoverRegion } from './region';
import { symmetriesIn, type Sokoban } from './sokoban';

/**
 * Generates the pushes that a shortest solution may need next. A key puts the mover on the lowest
 * cell of its region, so positions that differ only by walking are equal. On a symmetric board, the
 * lowest key among a position's images stands for all of them.
 */
export class RegionMoves implements Moves {
  readonly keys: Int32Array;
  readonly region: MoverRegion;
  /** The last push, as `boxCell << 2 | direction`. */
  push = 0;
  /** The symmetry that was applied to the last position to get its key, if any. */
  symmetry: Int32Array | undefined;
  private readonly symmetries: readonly Int32Array[];
  private readonly image: Anchors;
  private readonly imageKey: Int32Array;
  private readonly boxOn: Int32Array;
  private readonly corrals: Corrals;
  private readonly anchors: Anchors;
  private readonly pushed: Anchors;
  /** The pushes to try, as `boxCell << 2 | direction`. */
  private pushes: Int32Array;
  private readonly allPushes: Int32Array;
  private left = 0;

  constructor(
    private readonly space: Space,
    private readonly sokoban: Sokoban,
    private readonly deadlocks: Deadlocks,
  ) {
    const { pieceSlots, links, boxes } = sokoban;
    this.keys = new Int32Array(space.packer.words);
    this.symmetries = symmetriesIn(sokoban);
    this.image = new Int32Array(pieceSlots.size);
    this.imageKey = new Int32Array(space.packer.words);
    this.boxOn = new Int32Array(links.length / 4).fill(NO_BOX);
    this.region = new MoverRegion(links, this.boxOn);
    this.corrals = new Corrals(sokoban, deadlocks, this.region, this.boxOn);
    this.anchors = new Int32Array(pieceSlots.size);
    this.pushed = new Int32Array(pieceSlots.size);
    this.pushes = this.allPushes = new Int32Array(4 * boxes.length);
  }

  /** Puts the boxes of a position on the board, and finds the mover's region. */
  enter(keys: Int32Array, at: number): Anchors {
    const { anchors, boxOn } = this;
    const { boxes, mover } = this.sokoban;
    for (let i = 0; i < boxes.length; i++) boxOn[anchors[boxes[i]]] = NO_BOX;
    this.space.packer.unpack(keys, at, anchors);
    for (let i = 0; i < boxes.length; i++) boxOn[anchors[boxes[i]]] = boxes[i];
    this.region.spreadFrom(anchors[mover]);
    this.space.budget.spend(25 * this.region.size + 40 * boxes.length);
    return anchors;
  }

  from(keys: Int32Array, at: number): void {
    const { corrals } = this;
    const count = corrals.find(this.enter(keys, at));
    this.pushes = count === undefined ? this.allPushes : corrals.pushes;
    this.left = count ?? this.listAllPushes();
    this.space.budget.spend(40 * corrals.work);
    corrals.work = 0;
  }

  next(): number {
    const { anchors, pushed, boxOn, region } = this;
    const { budget } = this.space;
    while (this.left > 0) {
      const push = (this.push = this.pushes[--this.left]);
      const from = push >> 2;
      const to = this.sokoban.links[push];
      const slot = boxOn[from];
      for (let i = 0; i < anchors.length; i++) pushed[i] = anchors[i];
      pushed[slot] = to;
      budget.spend(30 * anchors.length);
      if (!this.deadlocks.freeze(pushed)) continue;

      boxOn[from] = NO_BOX;
      boxOn[to] = slot;
      region.spreadFrom(from);
      boxOn[to] = NO_BOX;
      boxOn[from] = slot;
      this.packLowest(pushed);
      return 0;
    }
    return DONE;
  }

  /** Writes to `keys` the canonical key for these boxes, with the mover in `region`. */
  packLowest(anchors: Anchors): void {
    const { region, keys, image, imageKey } = this;
    const { packer, budget } = this.space;
    const { mover } = this.sokoban;
    anchors[mover] = region.lowest;
    packer.pack(anchors, keys);
    this.symmetry = undefined;
    for (const images of this.symmetries) {
      for (let slot = 0; slot < anchors.length; slot++) image[slot] = images[anchors[slot]];
      for (let i = 0; i < region.size; i++)
        image[mover] = Math.min(image[mover], images[region.cells[i]]);
      packer.pack(image, imageKey);
      let word = 0;
      while (word < keys.length - 1 && imageKey[word] === keys[word]) word++;
      if (imageKey[word] >= keys[word]) continue;
      keys.set(imageKey);
      this.symmetry = images;
    }
    budget.spend(
      20 * region.size + (5 * region.size + packer.sortingWork) * (1 + this.symmetries.length),
    );
  }

  private listAllPushes(): number {
    const { anchors, boxOn, region, allPushes } = this;
    const { links, boxes } = this.sokoban;
    let count = 0;
    for (let i = 0; i < boxes.length; i++) {
      const prospects = this.deadlocks.prospects[boxes[i]];
      const first = 4 * anchors[boxes[i]];
      for (let push = first; push < first + 4; push++) {
        const to = links[push];
        const behind = links[push ^ 2];
        if (to === WALL || behind === WALL || boxOn[to] !== NO_BOX) continue;
        if (region.has(behind) && prospects[to] !== DEAD) allPushes[count++] = push;
      }
    }
    return count;
  }
}
