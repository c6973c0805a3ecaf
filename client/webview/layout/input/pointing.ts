import { contains, depth, type Box } from '../../../../core/geometry';
import { roundTo } from '../../../../core/layout/arranging';
import type { Probe } from '../../../../core/evaluation';
import type { Point } from '../../viewport/camera';
import type { Pointer } from '../../viewport/content';
import type { Actions } from '../actions';
import type { LineActions } from '../line-actions';
import { Selection } from '../selection';
import { lengthOf, pointAt, pointerStep, toOffset } from '../units';
import type { LayoutModel } from '../model';
import { bandDrag, drawDrag, moveDrag, moveProbeDrag, probeDrag, resizeDrag } from './drags';
import type { Drag } from './drags';
import { handlesOfRect, hasHandles, type Handle } from './handles';
import { snappedPoint } from './snapping';

/** A press that goes no further than this is a click. */
const CLICK_PIXELS = 3;
const REACH_PIXELS = { mouse: 5, touch: 12 };

/** A viewport's gesture, whose end may wait for an edit. */
interface EditGesture {
  move(pointer: Pointer): void;
  end(): Promise<void> | void;
  cancel(): void;
}

/** Decides what a press in a layout means. */
export class Pointing {
  private lastClick: Point | undefined;

  constructor(
    private readonly model: LayoutModel,
    private readonly actions: Actions,
    private readonly lines: LineActions,
  ) {}

  /** Follows the pointer, and returns the cursor that shows what a press would do. */
  hover(pointer: Pointer): string {
    this.track(pointer);
    const { tool } = this.model.state;
    if (tool === 'pan') return 'grab';
    const handle = this.handleAt(pointer);
    if (handle) return handle.cursor;
    if (this.looseProbeAt(pointer)) return 'move';
    if (tool === 'draw' || tool === 'probe') return 'crosshair';
    if (!this.isOverRect(pointer) && !this.probeAt(pointer)) return 'crosshair';
    return this.model.readOnlyReason ? 'pointer' : 'move';
  }

  /** Changes nothing until the gesture moves or ends. Undefined means that the press pans. */
  press(start: Pointer): EditGesture | undefined {
    const { model, actions } = this;
    const { tool } = model.state;
    const { shiftKey, ctrlKey, metaKey, pointerType } = start.event;
    const gesture = (begin: () => Drag | undefined, click: () => void): EditGesture =>
      this.gesture(start, begin, click);
    if (tool === 'pan') return undefined;
    const stack = model.visible.stackAt(toOffset(start), lengthOf(reachOf(start), start.scale));
    const isAdding = shiftKey || ctrlKey || metaKey;
    const click = (): void =>
      tool === 'probe'
        ? actions.setProbe(snappedPoint(model, start).point)
        : this.click(start, stack, isAdding);
    const loose = this.looseProbeAt(start);
    if (loose) return gesture(() => moveProbeDrag(model, actions, start, loose), click);
    if (tool === 'probe') return gesture(() => probeDrag(model, actions, start), click);
    const handle = this.handleAt(start);
    if (handle)
      return gesture(() => resizeDrag(model, actions, start, handle.n, handle.edges), click);
    if (tool === 'draw') return gesture(() => drawDrag(model, actions, this.lines, start), click);

    const probe = this.probeAt(start);
    if (probe) {
      const select = (): void => actions.select(Selection.ofLines(model.visible, [probe.line]));
      return gesture(() => {
        select();
        return moveProbeDrag(model, actions, start, probe.box);
      }, select);
    }

    const held = this.heldOf(stack, start);
    const isSelected = held !== undefined && model.state.selection.rects.has(held);
    if (isAdding && !isSelected) return gesture(() => bandDrag(model, actions, start), click);
    if (held !== undefined) {
      return gesture(() => {
        if (!isSelected) actions.selectRects([held]);
        return moveDrag(model, actions, start, held);
      }, click);
    }
    // A finger has no other button to pan with.
    return pointerType === 'touch'
      ? undefined
      : gesture(() => probeDrag(model, actions, start), click);
  }

  /** A drag belongs to the version of the file that it began in, and ends with it. */
  private gesture(start: Pointer, begin: () => Drag | undefined, click: () => void): EditGesture {
    const { model } = this;
    const { document, state } = model;
    let drag: Drag | undefined;
    /** Once the drag has begun, a missing `drag` means that it was refused. */
    let hasBegun = false;
    const cancel = (): void => {
      if (!drag) return;
      model.set({ draft: undefined, probe: state.probe });
      model.host.announce('The drag was cancelled.');
    };
    const move = (pointer: Pointer): void => {
      this.track(pointer);
      if (model.document !== document || (!hasBegun && isNear(start, pointer))) return;
      if (!hasBegun) drag = begin();
      hasBegun = true;
      drag?.update(pointer);
    };
    const end = (): Promise<void> | void => {
      if (model.document === document) {
        if (hasBegun) return drag?.drop();
        click();
      } else if (drag) {
        cancel();
        model.refuse('The text changed during the drag, so it was cancelled.');
      }
    };
    return { move, end, cancel };
  }

  private click(at: Pointer, stack: readonly number[], isAdding: boolean): void {
    const selected = new Set(this.model.state.selection.rects);
    if (isAdding) {
      if (stack.length > 0 && !selected.delete(stack[0])) selected.add(stack[0]);
      this.actions.selectRects(selected);
    } else {
      const [only] = selected.size === 1 ? selected : [-1];
      const current = stack.indexOf(only);
      const isAgain = this.lastClick !== undefined && isNear(this.lastClick, at);
      const next = isAgain ? (current + 1) % stack.length : 0;
      this.actions.selectRects(stack.slice(next, next + 1));
    }
    this.lastClick = at;
  }

  /** A selected rectangle is held even under another, unless that one is something inside it. */
  private heldOf(stack: readonly number[], at: Pointer): number | undefined {
    const { visible, state } = this.model;
    const selected = stack.find((n) => state.selection.rects.has(n));
    if (selected === undefined) return stack.at(0);
    const wasClickedHere = this.lastClick !== undefined && isNear(this.lastClick, at);
    const [own, top] = [selected, stack[0]].map((n) => visible.layout.rects.box(n));
    const isInside = contains(own, top) && !contains(top, own);
    return isInside && !wasClickedHere ? stack[0] : selected;
  }

  /** A written probe is taken by its outline, so that what it covers can still be reached. */
  private probeAt(pointer: Pointer): Probe | undefined {
    const point = pointAt(toOffset(pointer));
    const reach = lengthOf(reachOf(pointer), pointer.scale);
    return this.model.field.probes.findLast(({ box }) => Math.abs(depth(box, point)) <= reach);
  }

  /** The probe that is not in the text is taken by its inside too, where that means nothing else. */
  private looseProbeAt(pointer: Pointer): Box | undefined {
    const { probe, tool } = this.model.state;
    if (!probe || tool === 'draw') return undefined;
    const deep = depth(probe, pointAt(toOffset(pointer)));
    const isOnOutline = Math.abs(deep) <= lengthOf(reachOf(pointer), pointer.scale);
    const isInside = deep > 0 && (tool === 'probe' || !this.isOverRect(pointer));
    return isOnOutline || isInside ? probe : undefined;
  }

  private isOverRect(pointer: Pointer): boolean {
    const reach = lengthOf(reachOf(pointer), pointer.scale);
    return this.model.visible.rectsAt(toOffset(pointer), reach).length > 0;
  }

  private handleAt(pointer: Pointer): (Handle & { readonly n: number }) | undefined {
    const { rects } = this.model.state.selection;
    if (!hasHandles(this.model)) return undefined;
    // With this camera the pointer is at 0, 0.
    const { x, y, scale } = pointer;
    const camera = { x: -x * scale, y: -y * scale, scale };
    return [...rects]
      .flatMap((n) => handlesOfRect(this.model.field, n, camera).map((it) => ({ ...it, n })))
      .find((it) => Math.max(Math.abs(it.x), Math.abs(it.y)) <= reachOf(pointer));
  }

  private track(pointer: Pointer): void {
    const { x, y } = toOffset(pointer);
    const step = pointerStep(pointer.scale);
    this.model.point({ x: roundTo(x, step), y: roundTo(y, step) });
  }
}

function isNear(point: Point, pointer: Pointer): boolean {
  return Math.hypot(pointer.x - point.x, pointer.y - point.y) * pointer.scale <= CLICK_PIXELS;
}

function reachOf({ event }: Pointer): number {
  return event.pointerType === 'touch' ? REACH_PIXELS.touch : REACH_PIXELS.mouse;
}
