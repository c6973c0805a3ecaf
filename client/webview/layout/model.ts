import { lineInFile, type FileLine } from '../../../core/diagnostics';
import { isRectsField } from '../../../core/document';
import type { Document, DocumentLayout, RectsDocument, RectsLayout } from '../../../core/document';
import { isComputed } from '../../../core/edits/layout';
import type { Value } from '../../../core/evaluation';
import { ONE, type Box, type Exact } from '../../../core/geometry';
import { Rearrangement, unitOf, type Offset } from '../../../core/layout/arranging';
import type { MapArt } from '../../../core/scene';
import type { PreviewSettings } from '../../messages';
import type { PreviewHost } from '../host';
import { AcceptedRects } from './accepted';
import { ghostsAfter, type Ghosts } from './ghosts';
import { Routes } from './routes';
import { Selection, type Anchor } from './selection';
import type { Tool } from './tools';
import { VisibleLayout, type LayerNames } from './visible-layout';

/** A layout in a `.rects` file, whose statements can be edited. */
export interface RectsFile {
  readonly document: RectsDocument;
  readonly field: RectsLayout;
}

/** What a gesture shows until its edit has arrived. */
export interface Draft {
  readonly rearrangement?: Rearrangement;
  /** The result of the edit, where formulas change more than the gesture itself does. */
  readonly plan?: { readonly document: Document; readonly field: DocumentLayout };
  /** The values that a held slider would produce. */
  readonly values?: readonly Value[];
  /** A rectangle being drawn, or the band that selects. */
  readonly outline?: Box;
  /** Where the probe is being dragged. */
  readonly probe?: Box;
  /** The neighbours' edges that the drag has snapped to. */
  readonly guides?: Partial<Offset>;
}

/** All that the user has set in the view of a layout. */
export interface ViewState {
  readonly tool: Tool;
  readonly selection: Selection;
  /** A probe that is not in the text. Selecting a `probe` line replaces it. */
  readonly probe: Box | undefined;
  readonly hiddenLayers: LayerNames;
  readonly showsPanels: boolean;
  readonly showsArt: boolean;
  readonly draft: Draft | undefined;
}

/** The layout as it is drawn now: that of the text, or of a draft. */
export interface Drawn {
  readonly document: Document;
  readonly visible: VisibleLayout;
  readonly shown: Rearrangement;
  readonly selection: Selection;
}

interface Saved extends Omit<ViewState, 'selection' | 'draft'> {
  readonly anchors: readonly Anchor[];
  readonly unit: Exact;
}

const MAX_SAVED_ANCHORS = 1000;

/** The state of one layout's view, which the picture, the panels and the input share. */
export class LayoutModel {
  readonly routes = new Routes(this);
  readonly accepted = new AcceptedRects(this);
  state: ViewState;
  /** The layout as the text has it. */
  visible: VisibleLayout;
  drawn: Drawn;
  ghosts: Ghosts = new Map();
  /** The finest decimal place that the layout has had here, so that any drag can be reversed. */
  unit: Exact;
  /** Where the pointer is over the field. */
  pointer: Offset | undefined;
  /** Why the last action did nothing. The next one clears it. */
  refusal: string | undefined;
  onChange: (() => void) | undefined;
  onPointer: (() => void) | undefined;

  constructor(
    readonly host: PreviewHost,
    public document: Document,
    field: DocumentLayout,
    public settings: PreviewSettings,
  ) {
    const saved = host.load('layout') as Partial<Saved> | undefined;
    const hiddenLayers = saved?.hiddenLayers ?? [];
    this.visible = new VisibleLayout(field, hiddenLayers);
    this.state = {
      tool: saved?.tool ?? 'select',
      selection: new Selection(this.visible, saved?.anchors),
      probe: saved?.probe,
      hiddenLayers,
      showsPanels: saved?.showsPanels ?? true,
      showsArt: saved?.showsArt ?? true,
      draft: undefined,
    };
    this.unit = Math.min(saved?.unit ?? ONE, unitOf(field.layout, isComputed(field)));
    this.drawn = this.toDraw();
  }

  get field(): DocumentLayout {
    return this.visible.field;
  }

  get art(): MapArt | undefined {
    return this.field.art;
  }

  /** Undefined in another tool's file. */
  get rectsFile(): RectsFile | undefined {
    const { field, document } = this;
    return document.rects && isRectsField(field) ? { document: document.rects, field } : undefined;
  }

  get canAddLines(): boolean {
    return this.rectsFile !== undefined && !this.settings.isViewer;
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
  get activeLayer(): number | undefined {
    const { visible } = this;
    const { layers } = visible.layout;
    const { rects, anchors } = this.state.selection;
    const openedOn = (line: FileLine): number | undefined => {
      const statement = this.rectsFile?.document.source.statementAt(line);
      return statement?.kind === 'layer' ? layers.find(statement.name.value) : undefined;
    };
    const anchor = anchors.at(-1);
    const selected = [...rects].at(-1);
    const lastOpening = this.rectsFile?.field.parsed.statements.findLast(
      ({ statement }) => statement.kind === 'layer',
    );
    return [
      selected === undefined ? anchor && openedOn(anchor.line) : layers.of(selected),
      lastOpening && openedOn(lineInFile(this.field, lastOpening.line)),
      layers.all.findLastIndex((_, layer) => visible.isLayerShown(layer)),
    ].find((layer) => layer !== undefined && layer >= 0 && visible.isLayerShown(layer));
  }

  /** Takes a new version of the file. What was being dragged in the old one is dropped. */
  follow(document: Document, field: DocumentLayout): void {
    if (document === this.document) return;
    const before = this.visible;
    const source = this.rectsFile?.document.source;
    const change = source && document.rects?.source.changedSince(source);
    this.document = document;
    this.visible = new VisibleLayout(field, this.state.hiddenLayers);
    if (change) this.ghosts = ghostsAfter(before, this.ghosts, field, change);
    if (field.layout !== before.layout)
      this.unit = Math.min(this.unit, unitOf(field.layout, isComputed(field)));
    const selection = this.state.selection.in(this.visible, change);
    this.state = { ...this.state, selection, draft: undefined };
    this.drawn = this.toDraw();
    this.save();
  }

  set(change: Partial<ViewState>): void {
    const state = { ...this.state, ...change };
    if (change.hiddenLayers) {
      this.visible = new VisibleLayout(this.field, change.hiddenLayers);
      state.selection = state.selection.in(this.visible);
      this.ghosts = new Map();
    }
    if (change.selection?.probe) state.probe = undefined;
    this.state = state;
    this.refusal = undefined;
    this.drawn = this.toDraw();
    if (!state.draft) this.save();
    this.onChange?.();
  }

  refuse(refusal: string): void {
    if (refusal !== this.refusal || !this.state.draft) this.host.announce(refusal);
    this.refusal = refusal;
    this.onChange?.();
  }

  point(pointer: Offset | undefined): void {
    this.pointer = pointer;
    this.onPointer?.();
  }

  private toDraw(): Drawn {
    const { draft, selection, hiddenLayers } = this.state;
    if (!draft?.plan) {
      const { document, visible } = this;
      const shown = draft?.rearrangement ?? new Rearrangement(visible.layout);
      return { document, visible, selection, shown };
    }
    const { document, field } = draft.plan;
    const visible = new VisibleLayout(field, hiddenLayers);
    return {
      document,
      visible,
      selection: selection.in(visible),
      shown: new Rearrangement(visible.layout),
    };
  }

  private save(): void {
    const { tool, selection, probe, hiddenLayers, showsPanels, showsArt } = this.state;
    const anchors = selection.anchors.length <= MAX_SAVED_ANCHORS ? selection.anchors : [];
    const saved: Saved = {
      tool,
      anchors,
      probe,
      hiddenLayers,
      showsPanels,
      showsArt,
      unit: this.unit,
    };
    this.host.save('layout', saved);
  }
}

/** The bounding box of the selection as it is drawn now. */
export function selectedBox({ shown, selection }: Drawn): Box | undefined {
  return shown.moved.size > 0 ? shown.boxAround(selection.rects) : selection.box;
}
