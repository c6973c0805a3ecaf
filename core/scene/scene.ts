import type { Box, Exact } from '../geometry';
import type { Layers } from './layers';
import type { RectTable } from './rect-table';
import type { Rules } from './rules';
import type { TileLayer } from './tile-layer';

export const NO_PARENT = -1;

/** Rectangles in columns, with their rules. A scene has no text, and knows of no file. */
export interface Scene {
  readonly bounds: Box | undefined;
  readonly rects: RectTable;
  readonly layers: Layers;
  /** Each rectangle's parent, or NO_PARENT, with no cycles. Absent if none has one. */
  readonly parents?: Int32Array;
  /** Rectangles whose parent is unknown. They get no warnings, so that one typo is one error. */
  readonly misplaced?: ReadonlySet<number>;
  readonly rules: Rules;
  /** The word to show after a distance, such as `m`. It converts nothing. */
  readonly unit?: string;
  /** The edge of a map. Unlike `bounds` it causes no warnings, but no fix moves anything past it. */
  readonly edge?: Box;
  /** The tile layers that a `collide` rule names. */
  readonly tiles?: readonly TileLayer[];
  /** Set if the scene comes from another tool's file. */
  readonly objects?: SceneObjects;
}

/** What another tool's file says about a scene's rectangles, besides their geometry. */
export interface SceneObjects {
  /** Labels record where something is in an image, so fixes never move them. */
  readonly areLabels: boolean;
  /** The name of the image that the labels are on. */
  readonly image: string | undefined;
  /** The largest overhang that is only a rounding error. */
  readonly pixel: Exact;
  /** The classes that the data set declares, if it declares any. */
  readonly declaredClasses: ReadonlySet<string> | undefined;
  /** Returns a rectangle's index among all the objects of its file. */
  indexOf(n: number): number;
  /** Returns its id in the file. A row number does not count, since edits change it. */
  idOf(n: number): string | undefined;
  /** Returns the name as the file has it. In the scene, repeated names are made distinct. */
  nameOf(n: number): string | undefined;
  classOf(n: number): string | undefined;
  confidenceOf(n: number): number | undefined;
  /** Returns everything else that exact copies have in common. This may parse the object again. */
  propertiesOf(n: number): string;
  /** Whether deleting it would break a reference: a property with its id, or a rule's `"row 5"`. */
  isReferenced(n: number): boolean;
  /** Returns a selector that matches only this object, and still will when others are deleted. */
  selectorOf(n: number): string | undefined;
}
