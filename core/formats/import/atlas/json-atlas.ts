// TexturePacker's hash and array, Phaser's multi-atlas, and Aseprite's sheets.
import { boxOf, fromExact, type Size } from '../../../geometry';
import { polygonShape, type Path, type Shape } from '../../../shapes';
import { geometryOf, pointsOf } from '../box-forms';
import { cited, ImportError, ValueError } from '../import-error';
import { type Json, JsonObject, jsonObjectOf } from '../parsing/json';
import { hasJsonKeys } from '../parsing/json-outline';
import type { LayoutDraft } from '../drafts/layout-draft';
import type { InputFile, LayoutReader } from '../reader';
import { addFrames, addPage, type Frame } from './page';

export const reader: LayoutReader = {
  kind: 'layouts',
  recognises: ({ content }) => hasJsonKeys(content, 'frames') || hasJsonKeys(content, 'textures'),
  read,
};

interface Sprite {
  readonly name: string;
  readonly entry: Json;
}

/** Each page is a field, since each has an origin of its own. */
function read(file: InputFile, draft: LayoutDraft): void {
  const root = jsonObjectOf(file.content);
  const meta = root.object('meta');
  const pages =
    root.get('textures') === undefined
      ? [{ page: root, sheet: meta ?? root }]
      : root.objects('textures').map((page) => ({ page, sheet: page }));
  if (pages.length === 0) throw new ImportError('The atlas has no page: "textures" is empty.');

  for (const { page, sheet } of pages) {
    const stated = sheet.object('size');
    const size = stated && draft.attempt(() => sizeIn(stated));
    const span = sheet.spanOf('size');
    const field = addPage(file, draft, { span, image: sheet.text('image') ?? '', size });
    addFrames(draft, field, spritesOf(page), (sprite) => frameOf(sprite, page));
  }

  // A slice marks a part of a sprite, and takes no room on the sheet.
  for (const slice of meta?.objects('slices') ?? []) draft.omit(slice.span, 'slice');
  const otherPages = meta?.get('related_multi_packs');
  if (Array.isArray(otherPages) && otherPages.length > 0) {
    draft.notes.push('The atlas has more pages in other files, which are not read with it.');
  }
}

function spritesOf(page: JsonObject): Sprite[] {
  if (page.get('frames') === undefined)
    throw new ImportError('This page has no "frames".', page.span);
  const hash = page.object('frames');
  return hash
    ? hash.values.map((entry, at) => ({ entry, name: hash.keys[at] }))
    : page.objects('frames').map((entry) => ({ entry, name: entry.text('filename') ?? '' }));
}

function frameOf({ name, entry }: Sprite, page: JsonObject): Frame {
  const isEntry = entry instanceof JsonObject;
  const frame = isEntry && entry.object('frame');
  if (!frame) {
    const message = `The sprite ${cited(name)} has no "frame" with its x, y, w and h.`;
    throw new ValueError(message, isEntry ? entry.span : page.spanOf('frames'));
  }
  // The size is that of the upright sprite, which may lie on its side on the sheet.
  const size = sizeIn(frame);
  const isRotated = /^(true|1)$/i.test(entry.text('rotated') ?? '');
  const [width, height] = isRotated ? [size.height, size.width] : [size.width, size.height];
  const box = boxOf(frame.number('x'), frame.number('y'), width, height);
  const polygon = entry.get('verticesUV') ? polygonOf(entry) : undefined;
  return { name, span: entry.span, ...(polygon ? geometryOf(polygon) : { box }) };
}

/** The vertices are on the sheet. They are in no particular order if triangles join them. */
function polygonOf(entry: JsonObject): Shape | undefined {
  const vertices = entry.numberLists('verticesUV');
  if (vertices.length === 0) return undefined;
  if (vertices.some(({ length }) => length !== 2)) {
    throw new ValueError('"verticesUV" should be a list of [x, y].', entry.spanOf('verticesUV'));
  }
  const points = pointsOf(vertices.flat());
  const triangles = entry.get('triangles') ? entry.numberLists('triangles') : [];
  const corners = triangles.map((triangle) => triangle.map(fromExact));
  if (corners.some((it) => it.length !== 3 || !it.every((index) => index in points))) {
    const message = 'A triangle should be three indexes into "verticesUV".';
    throw new ValueError(message, entry.spanOf('triangles'));
  }
  const rings = outlinesOf(corners).map((ring): Path => ring.map((index) => points[index]));
  return polygonShape(...(rings.length > 0 ? rings : [points]));
}

/** Joins the edges that belong to only one triangle into closed rings of vertex indexes. */
function outlinesOf(triangles: readonly number[][]): number[][] {
  const edges = new Map<number, Set<number>>();
  const toggle = (a: number, b: number): void => {
    for (const [from, to] of [
      [a, b],
      [b, a],
    ]) {
      const ends = edges.get(from) ?? new Set();
      if (!ends.delete(to)) edges.set(from, ends.add(to));
    }
  };
  for (const triangle of triangles)
    triangle.forEach((it, at) => toggle(it, triangle[(at + 1) % 3]));
  const rings: number[][] = [];
  for (const start of edges.keys()) {
    const ring: number[] = [];
    for (let from = start; edges.get(from)?.size;) {
      const [to] = edges.get(from) ?? [];
      toggle(from, to);
      ring.push((from = to));
    }
    if (ring.length > 0) rings.push(ring);
  }
  return rings;
}

function sizeIn(json: JsonObject): Size {
  return { width: json.number('w'), height: json.number('h') };
}
