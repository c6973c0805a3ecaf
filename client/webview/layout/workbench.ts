import { type Document, isWritten, RectsDocument } from '../../../core/document';
import type { RectsLayout, DocumentLayout } from '../../../core/document';
import type { Value } from '../../../core/evaluation';
import { lineInFile, type FileLine } from '../../../core/diagnostics';
import { ONE, type Box, type Exact } from '../../../core/geometry';
import { Rearrangement, unitOf, type Offset } from '../../../core/layout/arranging';
import type { PreviewSettings } from '../../messages';
import type { PreviewHost } from '../host';
import { ghostsAfter, type Ghosts } from './ghosts';
import { Selection, type Anchor } from './selection';
import { VisibleLayout, type LayerNames } from './visible-layout';

export type Tool = 'select' | 'slide' | 'draw' | 'probe' | 'pan';

/** What a gesture shows until its edit has arrived. */
export interface Draft {
  readonly rearrangement?: Rearrangement;
  /** The layout that the edit would give, where formulas make more of it than the gesture says. */
  readonly planned?: DocumentLayout;
  /** The values that a held slider would give. */
  readonly values?: readonly Value[];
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
  /** A probe that is not in the text. It gives way to a selection. */
  readonly probe: Box | undefined;
  readonly hiddenLayers: LayerNames;
  readonly showsLists: boolean;
  readonly draft: Draft | undefined;
}

/** The layout as it is drawn now: that of the text, or of a draft. */
export interface Drawn {
  readonly visible: VisibleLayout;
  readonly shown: Rearrangement;
  readonly selection: Selection;
}

interface Saved extends Omit<ViewState, 'selection' | 'draft'> {
  readonly anchors: readonly Anchor[];
  readonly unit: Exact;
}

const MAX_SAVED_ANCHORS = 1000;

/** One layout as the user works on it: what the picture, the panels and the input all share. */
export class Workbench {
  state: ViewState;
  /** The layout that the text has. */
  visible: VisibleLayout;
  drawn: Drawn;
  ghosts: Ghosts = new Map();
  /** The finest decimal place that the layout has had here, so that any drag can be reversed. */
  unit: Exact;
  /** Where the pointer is over the field. */
  pointer: Offset | undefined;
  /** Why the last action did nothing. The next one clears it. */
  complaint: string | undefined;
  onChange: (() => void) | undefined;
  onPointer: (() => void) | undefined;

  constructor(
    readonly host: PreviewHost,
    public document: Document,
    placed: DocumentLayout,
    public settings: PreviewSettings,
  ) {
    const saved = host.load('layout') as Partial<Saved> | undefined;
    const hiddenLayers = saved?.hiddenLayers ?? [];
    this.visible = new VisibleLayout(placed, hiddenLayers);
    this.state = {
      tool: saved?.tool ?? 'select',
      selection: new Selection(this.visible, saved?.anchors),
      probe: saved?.probe,
      hiddenLayers,
      showsLists: saved?.showsLists ?? true,
      draft: undefined,
    };
    this.unit = Math.min(saved?.unit ?? ONE, unitOf(placed.layout));
    this.drawn = this.toDraw();
  }

  get placed(): DocumentLayout {
    return this.visible.placed;
  }

  /** Set in a `.rects` file, where lines can be added and removed too. */
  get written(): { document: RectsDocument; placed: RectsLayout } | undefined {
    const { placed, document } = this;
    return document.rects && isWritten(placed) ? { document: document.rects, placed } : undefined;
  }

  get readOnlyReason(): string | undefined {
    return this.document.readOnlyReason;
  }

  /** The probe whose answer is shown. */
  get probe(): Box | undefined {
    const { draft, probe } = this.state;
    return draft?.probe ?? probe ?? this.drawn.selection.probe?.box;
  }

  /** The layer that new rectangles go on: the selection's, or else the last that is shown. */
  get openLayer(): number | undefined {
    const { visible } = this;
    const { layers } = visible.layout;
    const { rects, anchors } = this.state.selection;
    const openedOn = (line: FileLine): number | undefined => {
      const statement = this.written?.document.source.statementAt(line);
      return statement?.kind === 'layer' ? layers.find(statement.name.value) : undefined;
    };
    const anchor = anchors.at(-1);
    const selected = [...rects].at(-1);
    const lastOpening = this.written?.placed.field.statements.findLast(
      ({ statement }) => statement.kind === 'layer',
    );
    return [
      selected === undefined ? anchor && openedOn(anchor.line) : layers.of(selected),
      lastOpening && openedOn(lineInFile(this.placed, lastOpening.line)),
      layers.all.findLastIndex((_, layer) => visible.isLayerShown(layer)),
    ].find((layer) => layer !== undefined && layer >= 0 && visible.isLayerShown(layer));
  }

  /** Takes a new version of the file. What was being dragged in the old one is dropped. */
  follow(document: Document, placed: DocumentLayout): void {
    if (document === this.document) return;
    const before = this.visible;
    const source = this.written?.document.source;
    const change = source && document.rects?.source.changedSince(source);
    this.document = document;
    this.visible = new VisibleLayout(placed, this.state.hiddenLayers);
    if (change) this.ghosts = ghostsAfter(before, this.ghosts, placed, change);
    if (placed.layout !== before.layout) this.unit = Math.min(this.unit, unitOf(placed.layout));
    const selection = this.state.selection.in(this.visible, change);
    this.state = { ...this.state, selection, draft: undefined };
    this.drawn = this.toDraw();
    this.save();
  }

  set(change: Partial<ViewState>): void {
    const state = { ...this.state, ...change };
    if (change.hiddenLayers) {
      this.visible = new VisibleLayout(this.placed, change.hiddenLayers);
      state.selection = state.selection.in(this.visible);
      this.ghosts = new Map();
    }
    if (change.selection?.isEmpty === false) state.probe = undefined;
    this.state = state;
    this.complaint = undefined;
    this.drawn = this.toDraw();
    if (!state.draft) this.save();
    this.onChange?.();
  }

  complain(complaint: string): void {
    if (complaint !== this.complaint || !this.state.draft) this.host.announce(complaint);
    this.complaint = complaint;
    this.onChange?.();
  }

  point(pointer: Offset | undefined): void {
    this.pointer = pointer;
    this.onPointer?.();
  }

  private toDraw(): Drawn {
    const { draft, selection, hiddenLayers } = this.state;
    if (!draft?.planned) {
      const { visible } = this;
      return {
        visible,
        selection,
        shown: draft?.rearrangement ?? new Rearrangement(visible.layout),
      };
    }
    const visible = new VisibleLayout(draft.planned, hiddenLayers);
    return { visible, selection: selection.in(visible), shown: new Rearrangement(visible.layout) };
  }

  private save(): void {
    const { tool, selection, probe, hiddenLayers, showsLists } = this.state;
    const anchors = selection.anchors.length <= MAX_SAVED_ANCHORS ? selection.anchors : [];
    const saved: Saved = { tool, anchors, probe, hiddenLayers, showsLists, unit: this.unit };
    this.host.save('layout', saved);
  }
}
