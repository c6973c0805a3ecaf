// The colours of a layout's layers and rectangles: the same in the preview and in SVG.
import { listIn } from '../geometry';
import type { Layout } from '../layout';
import { memoize } from '../memoize';

/** These show on both white and black. Red and amber are reserved for diagnostics. */
const LAYER_COLORS = ['#4688d8', '#2f9e78', '#9470db', '#2a9db5', '#7f9a35', '#c261b4', '#7d8aa0'];

export function colorOfLayer({ layers }: Layout, layer: number): string {
  return layers.all[layer].color ?? LAYER_COLORS[layer % LAYER_COLORS.length];
}

export function colorOfRect(layout: Layout, n: number): string {
  const classes = classesOf(layout);
  const ofClass =
    classes.size > 0 ? classes.get(layout.scene.objects?.classOf(n) ?? '') : undefined;
  return (
    layout.rects.traits(n).color ?? ofClass?.color ?? colorOfLayer(layout, layout.layers.of(n))
  );
}

export interface LabelClass {
  readonly color: string;
  readonly rects: readonly number[];
}

/** Bright enough to be seen on a photograph. Neighbours in this list differ most. */
const CLASS_COLORS = [
  '#3b8eff',
  '#1fb85a',
  '#c265ff',
  '#00b7c9',
  '#ff62c0',
  '#93b000',
  '#7b72ff',
  '#17a58b',
  '#b0835a',
  '#8794ab',
  '#c92fc9',
  '#1f6fb2',
];

/** Returns the classes of an image's labels, by name. It is empty for any other layout. */
export const classesOf = memoize<Layout, ReadonlyMap<string, LabelClass>>(findClasses);

/** A class keeps its colour from image to image, unless another class in the image has taken it. */
function findClasses({ rects, scene: { objects } }: Layout): Map<string, LabelClass> {
  const members = new Map<string, number[]>();
  for (let n = 0; objects?.areLabels && n < rects.count; n++) {
    const name = objects.classOf(n);
    if (name) listIn(members, name).push(n);
  }
  const declared = [...(objects?.declaredClasses ?? [])];
  const taken = new Set<number>();
  const colorOf = (name: string): string => {
    if (taken.size === CLASS_COLORS.length) taken.clear();
    const index = declared.indexOf(name);
    let slot = (index < 0 ? hashOf(name) : index) % CLASS_COLORS.length;
    while (taken.has(slot)) slot = (slot + 1) % CLASS_COLORS.length;
    taken.add(slot);
    return CLASS_COLORS[slot];
  };
  const sorted = [...members].sort(([a], [b]) => a.localeCompare(b, 'en', { numeric: true }));
  return new Map(sorted.map(([name, own]) => [name, { color: colorOf(name), rects: own }]));
}

function hashOf(name: string): number {
  let hash = 0;
  for (let at = 0; at < name.length; at++) hash = (hash * 31 + name.charCodeAt(at)) >>> 0;
  return hash;
}
