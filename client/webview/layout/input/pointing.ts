import { contains, depth } from '../../../../core/geometry/box';
import { roundTo } from '../../../../core/layout/arranging/steps';
import type { Probe } from '../../../../core/evaluation';
import type { Point } from '../../viewport/camera';
import type { Gesture, Pointer } from '../../viewport/scene';
import type { Actions } from '../actions';
import { lengthOf, pointerStep, project, toOffset } from '../units';
import type { Workbench } from '../workbench';
import {
  bandDrag,
  drawDrag,
  moveDrag,
  moveProbeDrag,
  pointAt,
  probeDrag,
  resizeDrag,
  snappedPoint,
} from './drags';
import type { Drag } from './drags';
import { handlesOf, MOST_WITH_HANDLES, type Handle } from './handles';

/** A press that goes no further than this is a click. */
const CLICK_PIXELS = 3;
const REACH_PIXELS = { mouse: 5, touch: 12 };

/** Decides what a press in a layout means. */
export class Pointing {
  private lastClick: Point | undefined;

  constructor(
    private readonly bench: Workbench,
    private readonly actions: Actions,
  ) {}

  /** Follows the pointer, and gives the cursor that says what a press would do. */
  hover(pointer: Pointer): string {
    this.track(pointer);
    const { tool } = this.bench.state;
    if (tool === 'pan') return 'grab';
    const handle = this.handleAt(pointer);
    if (handle) return handle.cursor;
    if (tool === 'draw' || tool === 'probe') return 'crosshair';
    const isOverRect = this.bench.rectsIn(pointAt(toOffset(pointer)), 1).length > 0;
    return isOverRect || this.probeAt(pointer) ? 'move' : 'crosshair';
  }

  press(start: Pointer): Gesture | undefined {
    const { bench, actions } = this;
    const { tool } = bench.state;
    const { shiftKey, ctrlKey, metaKey, pointerType } = start.event;
    const gesture = (begin: () => Drag, click: () => void): Gesture =>
      this.gesture(start, begin, click);
    if (tool === 'pan') return undefined;
    if (tool === 'probe') {
      const click = (): void => actions.setProbe(snappedPoint(bench, start).point);
      return gesture(() => probeDrag(bench, actions, start), click);
    }

    const stack = bench.stackAt(toOffset(start), lengthOf(reachOf(start), start.scale));
    const isAdding = shiftKey || ctrlKey || metaKey;
    const click = (): void => this.click(start, stack, isAdding);
    const handle = this.handleAt(start);
    if (handle)
      return gesture(() => resizeDrag(bench, actions, start, handle.n, handle.edges), click);
    if (tool === 'draw') return gesture(() => drawDrag(bench, actions, start), click);

    const probe = this.probeAt(start);
    if (probe) {
      const select = (): void => actions.selectLines([bench.placed.firstLine + probe.line]);
      return gesture(() => {
        select();
        return moveProbeDrag(bench, actions, start, probe.box);
      }, select);
    }

    const held = this.heldOf(stack, start);
    const isSelected = held !== undefined && bench.state.selection.rects.has(held);
    if (isAdding && !isSelected) return gesture(() => bandDrag(bench, actions, start), click);
    if (held !== undefined) {
      return gesture(() => {
        if (!isSelected) actions.select([held]);
        return moveDrag(bench, actions, start, held);
      }, click);
    }
    // A finger has no other button to pan with.
    return pointerType === 'touch'
      ? undefined
      : gesture(() => probeDrag(bench, actions, start), click);
  }

  /** A drag belongs to the version of the file that it began in, and ends with it. */
  private gesture(start: Pointer, begin: () => Drag, click: () => void): Gesture {
    const { bench } = this;
    const { document, state } = bench;
    let drag: Drag | undefined;
    const cancel = (): void => {
      if (!drag) return;
      bench.set({ draft: undefined, probe: state.probe });
      bench.host.announce('The drag was cancelled.');
    };
    const move = (pointer: Pointer): void => {
      this.track(pointer);
      if (bench.document !== document || (!drag && isNear(start, pointer))) return;
      (drag ??= begin()).update(pointer);
    };
    const end = (): void => {
      if (bench.document === document) {
        if (drag) drag.drop();
        else click();
      } else if (drag) {
        cancel();
        bench.complain('The text changed during the drag, so it was cancelled.');
      }
    };
    return { move, end, cancel };
  }

  private click(at: Pointer, stack: readonly number[], isAdding: boolean): void {
    const selected = new Set(this.bench.state.selection.rects);
    if (isAdding) {
      if (stack.length > 0 && !selected.delete(stack[0])) selected.add(stack[0]);
      this.actions.select(selected);
    } else {
      const [only] = selected.size === 1 ? selected : [-1];
      const current = stack.indexOf(only);
      const isAgain = this.lastClick !== undefined && isNear(this.lastClick, at);
      const next = isAgain ? (current + 1) % stack.length : 0;
      this.actions.select(stack.slice(next, next + 1));
    }
    this.lastClick = at;
  }

  /** A selected rectangle is held even under another, unless that one is something inside it. */
  private heldOf(stack: readonly number[], at: Pointer): number | undefined {
    const { layout, state } = this.bench;
    const selected = stack.find((n) => state.selection.rects.has(n));
    if (selected === undefined) return stack.at(0);
    const wasClickedHere = this.lastClick !== undefined && isNear(this.lastClick, at);
    const [own, top] = [selected, stack[0]].map((n) => layout.rects.box(n));
    const isInside = contains(own, top) && !contains(top, own);
    return isInside && !wasClickedHere ? stack[0] : selected;
  }

  /** A written probe is taken by its outline, so that what it covers can still be reached. */
  private probeAt(pointer: Pointer): Probe | undefined {
    const point = pointAt(toOffset(pointer));
    const reach = lengthOf(reachOf(pointer), pointer.scale);
    return this.bench.placed.probes.findLast(({ box }) => Math.abs(depth(box, point)) <= reach);
  }

  private handleAt(pointer: Pointer): (Handle & { readonly n: number }) | undefined {
    const { layout, state } = this.bench;
    const { rects } = state.selection;
    if (state.tool !== 'select' || rects.size > MOST_WITH_HANDLES) return undefined;
    // With this camera the pointer is at 0, 0.
    const { x, y, scale } = pointer;
    const camera = { x: -x * scale, y: -y * scale, scale };
    return [...rects]
      .filter((n) => this.bench.isShown(n))
      .flatMap((n) => handlesOf(project(camera, layout.rects.box(n))).map((it) => ({ ...it, n })))
      .find((it) => Math.max(Math.abs(it.x), Math.abs(it.y)) <= reachOf(pointer));
  }

  private track(pointer: Pointer): void {
    const { x, y } = toOffset(pointer);
    const step = pointerStep(pointer.scale);
    this.bench.point({ x: roundTo(x, step), y: roundTo(y, step) });
  }
}

function isNear(point: Point, pointer: Pointer): boolean {
  return Math.hypot(pointer.x - point.x, pointer.y - point.y) * pointer.scale <= CLICK_PIXELS;
}

function reachOf({ event }: Pointer): number {
  return event.pointerType === 'touch' ? REACH_PIXELS.touch : REACH_PIXELS.mouse;
}
