import type { LayoutDraft } from '../drafts/layout-draft';
import type { Element } from '../parsing/xml';
import type { MapLayer } from './layers';
import type { MapObjects } from './objects';
import type { Projection } from './projection';

/** What the parts of the reader share while they read one map. */
export interface MapContext {
  readonly map: Element;
  readonly text: string;
  readonly layers: readonly MapLayer[];
  readonly objects: MapObjects;
  readonly projection: Projection;
  readonly draft: LayoutDraft;
}
