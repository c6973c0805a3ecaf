// TexturePacker's hash and array, Phaser's multi-atlas, and Aseprite's sheets.
import { counted } from '../../../diagnostics';
import { boxOf } from '../../../geometry';
import { cited, ImportError, ValueError } from '../import-error';
import { type Json, JsonObject, jsonObjectOf } from '../parsing/json';
import { hasJsonKeys } from '../parsing/json-outline';
import type { LayoutDraft, Size } from '../drafts/layout-draft';
import type { InputFile, LayoutReader } from '../reader';
import { addFrames, type Frame } from './page';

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
function read({ content }: InputFile, draft: LayoutDraft): void {
  const root = jsonObjectOf(content);
  const meta = root.object('meta');
  const pages =
    root.get('textures') === undefined
      ? [{ page: root, sheet: meta ?? root }]
      : root.objects('textures').map((page) => ({ page, sheet: page }));
  if (pages.length === 0) throw new ImportError('The atlas has no page: "textures" is empty.');

  let polygons = 0;
  for (const { page, sheet } of pages) {
    const size = sheet.object('size');
    const bounds = size && draft.attempt(() => sizeIn(size));
    const field = draft.addField(sheet.span, sheet.text('image') ?? '', bounds);
    const frames = addFrames(draft, field, spritesOf(page), (sprite) => frameOf(sprite, page));
    polygons += frames.filter((frame) => frame.isPolygon).length;
  }

  for (const slice of meta?.objects('slices') ?? []) draft.omit(slice.span, 'slice');
  if (polygons > 0) {
    draft.notes.push(
      `Frames packed as polygons may interlock, and are not compared: ${counted(polygons, 'frame')}.`,
    );
  }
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
  return { name, box, span: entry.span, isPolygon: Array.isArray(entry.get('verticesUV')) };
}

function sizeIn(json: JsonObject): Size {
  return { width: json.number('w'), height: json.number('h') };
}
