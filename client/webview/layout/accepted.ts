import { rectDiagnosticsOf } from '../../../core/document';
import type { Layout } from '../../../core/layout';
import type { LayoutModel } from './model';

const [UNKNOWN, ACCEPTED, NEW] = [0, 1, 2];

/** Which of the drawn rectangles have no warnings beyond those that the baseline accepts. */
export class AcceptedRects {
  private readonly known = new WeakMap<Layout, Uint8Array>();

  constructor(private readonly model: LayoutModel) {}

  /** False for all where there is no baseline, and for a rectangle that is being dragged. */
  has(n: number): boolean {
    const { host, drawn } = this.model;
    const { isAccepted } = host;
    if (!isAccepted || drawn.shown.moved.has(n)) return false;
    const { layout, field } = drawn.visible;
    const states = this.known.get(layout) ?? new Uint8Array(layout.rects.count);
    this.known.set(layout, states);
    if (states[n] === UNKNOWN) {
      const isAll = rectDiagnosticsOf(field, n).every((it) => isAccepted(drawn.document, it));
      states[n] = isAll ? ACCEPTED : NEW;
    }
    return states[n] === ACCEPTED;
  }
}
