import type { PlacedLayout, RectsDocument } from '../../../core/document/document';
import { grow, union, type Box } from '../../../core/geometry/box';
import type { Exact } from '../../../core/geometry/exact';
import { Rearrangement } from '../../../core/layout/arranging/rearrangement';
import { unitOf, type Offset } from '../../../core/layout/arranging/steps';
import { extentOf } from '../../../core/layout/extent';
import type { Layout } from '../../../core/layout/layout';
import { TOUCHING } from '../../../core/scene';
import type { PreviewSettings } from '../../messages';
import type { PreviewHost } from '../host';
import { Selection } from './selection';

export type Tool = 'select' | 'slide' | 'draw' | 'probe' | 'pan';

/** What a gesture shows until its edit has arrived. */
export interface Draft {
  readonly rearrangement?: Rearrangement;
  /** A rectangle being drawn, or the band that selects. */
  readonly outline?: Box;
  /** Where the selected `probe` line is being dragged. */
  readonly probe?: Box;
  /** The neighbours' edges that it has snapped to. */
  readonly guides?: Partial<Offset>;
}

/** All that the user has set in the view of a layout. */
export interface ViewState {
  readonly tool: Tool;
  readonly selection: Selection;
  /** A probe that is not in the text. */
  readonly probe: Box | undefined;
  /** By name, so that they outlive edits. The layer with no name is null. */
  readonly hiddenLayers: readonly (string | null)[];
  readonly showsLists: boolean;
  readonly draft: Draft | undefined;
}

type Saved = Omit<ViewState, 'selection' | 'draft'> & { readonly lines: readonly number[] };

const MOST_SAVED_LINES = 1000;

/** One layout as the user works on it: what the picture, the panels and the input all share. */
export class Workbench {
  state: ViewState;
  /** Where the pointer is over the field. */
  pointer: Offset | undefined;
  /** Why the last action did nothing. The next one clears it. */
  complaint: string | undefined;
  extent: Box;
  onChange: (() => void) | undefined;
  onPointer: (() => void) | undefined;
  private knownUnit: Exact | undefined;
  private hidden: ReadonlySet<number | undefined>;

  constructor(
    readonly host: PreviewHost,
    public document: RectsDocument,
    public placed: PlacedLayout,
    public settings: PreviewSettings,
  ) {
    const saved = host.load('layout') as Saved | undefined;
    this.state = {
      tool: saved?.tool ?? 'select',
      selection: new Selection(placed, saved?.lines ?? []),
      probe: saved?.probe,
      hiddenLayers: saved?.hiddenLayers ?? [],
      showsLists: saved?.showsLists ?? true,
      draft: undefined,
    };
    this.extent = extentOf(placed.layout, placed.probes);
    this.hidden = this.findHidden();
  }

  get layout(): Layout {
    return this.placed.layout;
  }

  get unit(): Exact {
    return (this.knownUnit ??= unitOf(this.layout));
  }

  /** The layout as it is drawn now. */
  get shown(): Rearrangement {
    return this.state.draft?.rearrangement ?? new Rearrangement(this.layout);
  }

  /** The probe whose answer is shown. */
  get probe(): Box | undefined {
    const { draft, probe, selection } = this.state;
    return draft?.probe ?? probe ?? selection.probe?.box;
  }

  /** Takes a new version of the file. What was being dragged in the old one is dropped. */
  follow(document: RectsDocument, placed: PlacedLayout): void {
    if (document === this.document) return;
    const selection = this.state.selection.after(this.document.source, document.source, placed);
    const isSameLayout = placed.layout === this.layout;
    this.document = document;
    this.placed = placed;
    this.state = { ...this.state, selection, draft: undefined };
    this.save();
    if (isSameLayout) return;
    this.knownUnit = undefined;
    this.extent = extentOf(placed.layout, placed.probes);
    this.hidden = this.findHidden();
  }

  set(change: Partial<ViewState>): void {
    this.state = { ...this.state, ...change };
    this.complaint = undefined;
    if (change.hiddenLayers) this.hidden = this.findHidden();
    if (!this.state.draft) this.save();
    this.onChange?.();
  }

  complain(complaint: string): void {
    this.complaint = complaint;
    this.host.announce(complaint);
    this.onChange?.();
  }

  point(pointer: Offset | undefined): void {
    this.pointer = pointer;
    this.onPointer?.();
  }

  isLayerShown(layer: number): boolean {
    return !this.hidden.has(layer);
  }

  isShown(n: number): boolean {
    return this.hidden.size === 0 || this.isLayerShown(this.layout.layers.of(n));
  }

  /** The rectangles on shown layers that overlap or touch a box, up to `most` of them. */
  rectsIn(box: Box, most = Infinity): number[] {
    const found: number[] = [];
    const visit = (n: number): boolean => !this.isShown(n) || found.push(n) < most;
    this.layout.index.search({ box, deeperThan: TOUCHING, visit });
    return found;
  }

  /** Those under a point, or else within `reach` of it: the smallest first, as it is on top. */
  stackAt({ x, y }: Offset, reach: Exact): number[] {
    const point = { left: x, top: y, right: x, bottom: y };
    const under = this.rectsIn(point);
    const areaOf = (n: number): number => {
      const { left, top, right, bottom } = this.layout.rects.box(n);
      return (right - left) * (bottom - top);
    };
    return (under.length > 0 ? under : this.rectsIn(grow(point, reach))).sort(
      (a, b) => areaOf(a) - areaOf(b) || b - a,
    );
  }

  /** The box around some rectangles as they are drawn now, if there are any. */
  boxAround(numbers: Iterable<number>): Box | undefined {
    const { shown } = this;
    let around: Box | undefined;
    for (const n of numbers) around = around ? union(around, shown.box(n)) : shown.box(n);
    return around;
  }

  private findHidden(): Set<number | undefined> {
    const { layers } = this.layout;
    return new Set(this.state.hiddenLayers.map((name) => (name === null ? 0 : layers.find(name))));
  }

  private save(): void {
    const { tool, selection, probe, hiddenLayers, showsLists } = this.state;
    const lines = selection.lines.length <= MOST_SAVED_LINES ? selection.lines : [];
    this.host.save('layout', { tool, lines, probe, hiddenLayers, showsLists } satisfies Saved);
  }
}
