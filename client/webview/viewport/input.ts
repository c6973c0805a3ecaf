import { consume } from '../controls/keys';
import { fromScreen, type Camera } from './camera';
import type { Gesture, Pointer, Content } from './content';

export const ZOOM_STEP = 1.5;
const PAN_STEP = 48;
const [MAIN_BUTTON, MIDDLE_BUTTON] = [0, 1];

export const ARROWS: Readonly<Partial<Record<string, readonly [dx: number, dy: number]>>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** What input needs of a viewport. */
export interface Steerable {
  readonly content: Content;
  readonly camera: Camera;
  fit(): void;
  zoomBy(factor: number): void;
  panBy(dx: number, dy: number): void;
}

/** Returns what a key does to the camera, if anything. */
export function cameraCommandFor(
  viewport: Pick<Steerable, 'fit' | 'zoomBy' | 'panBy'>,
  { key, ctrlKey, metaKey, altKey }: KeyboardEvent,
): (() => void) | undefined {
  if (ctrlKey || metaKey || altKey) return undefined;
  const arrow = ARROWS[key];
  if (arrow) return () => viewport.panBy(arrow[0] * PAN_STEP, arrow[1] * PAN_STEP);
  if (key === '+' || key === '=') return () => viewport.zoomBy(ZOOM_STEP);
  if (key === '-') return () => viewport.zoomBy(1 / ZOOM_STEP);
  return key === '0' ? () => viewport.fit() : undefined;
}

/**
 * Shares a canvas's input between its content and its camera. The content gets the first say, but the
 * wheel, the middle button, two fingers and a drag with the space bar held are always the camera's.
 */
export class Input {
  private gesture: Gesture | undefined;
  private isSpaceHeld = false;

  constructor(
    private readonly canvas: HTMLCanvasElement,
    private readonly viewport: Steerable,
    signal: AbortSignal,
  ) {
    const on = <Type extends keyof HTMLElementEventMap>(
      type: Type,
      listener: (event: HTMLElementEventMap[Type]) => void,
    ): void => canvas.addEventListener(type, listener, { signal });
    on('pointerdown', (event) => this.press(event));
    on('pointermove', (event) => this.move(event));
    on('pointerup', (event) => event.isPrimary && this.takeGesture()?.end(this.pointer(event)));
    on('pointercancel', () => this.takeGesture()?.cancel());
    on('pointerleave', () => viewport.content.hover?.(undefined));
    on('keydown', (event) => this.key(event) && consume(event));
    // Chromium would take a quick swipe for a fling, and spend the next tap on stopping it.
    on('touchmove', (event) => event.preventDefault());
    // Space pans wherever the focus is, since the press that follows takes the focus.
    const trackSpace = (event: KeyboardEvent): void => {
      if (event.key === ' ') this.isSpaceHeld = event.type === 'keydown';
    };
    addEventListener('keydown', trackSpace, { signal, capture: true });
    addEventListener('keyup', trackSpace, { signal, capture: true });
    addEventListener('blur', () => (this.isSpaceHeld = false), { signal });
  }

  /** Asked of wheel, mouse and touch events, which come after their pointer events. */
  leavesToCamera(event: Event): boolean {
    if (event instanceof WheelEvent) return event.ctrlKey || !this.viewport.content.ignoresWheel;
    return !this.gesture && (!(event instanceof MouseEvent) || event.button <= MIDDLE_BUTTON);
  }

  /** True if the key meant something. */
  key(event: KeyboardEvent): boolean {
    if (this.gesture && event.key === 'Escape') this.takeGesture()?.cancel();
    else if (!this.viewport.content.key?.(event)) {
      const command = cameraCommandFor(this.viewport, event);
      command?.();
      return command !== undefined;
    }
    return true;
  }

  private press(event: PointerEvent): void {
    this.takeGesture()?.cancel();
    // A mouse gives the focus by itself, and without a ring.
    if (event.pointerType !== 'mouse') this.canvas.focus({ preventScroll: true });
    if (!event.isPrimary || event.button !== MAIN_BUTTON || this.isSpaceHeld) return;
    this.gesture = this.viewport.content.press?.(this.pointer(event));
    if (this.gesture) this.canvas.setPointerCapture(event.pointerId);
  }

  private move(event: PointerEvent): void {
    if (!event.isPrimary) return;
    if (this.gesture) this.gesture.move(this.pointer(event));
    else this.viewport.content.hover?.(this.pointer(event));
  }

  private takeGesture(): Gesture | undefined {
    const { gesture } = this;
    this.gesture = undefined;
    return gesture;
  }

  private pointer(event: PointerEvent): Pointer {
    const { camera } = this.viewport;
    const { left, top } = this.canvas.getBoundingClientRect();
    const point = fromScreen(camera, { x: event.clientX - left, y: event.clientY - top });
    return { ...point, scale: camera.scale, event };
  }
}
