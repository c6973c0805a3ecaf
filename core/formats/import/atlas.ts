// Sprite atlases: TexturePacker's hash and array, Phaser's multi-atlas, and Aseprite's sheets.
import type { Span } from '../../findings/finding';
import { type Box, boxOf } from '../../geometry/box';
import type { Exact } from '../../geometry/exact';
import { DistinctNames } from '../distinct-names';
import { parseDecimal } from './decimal';
import { type Draft, hasArea, type Size, withArea } from './draft';
import { JsonObject } from './json';
import { cited, ImportError } from './import-error';

interface Frame {
  readonly name: string;
  readonly box: Box;
  readonly span: Span;
}

export function isAtlas(root: JsonObject): boolean {
  return root.get('frames') !== undefined || root.get('textures') !== undefined;
}

/** Each page is a field, since each has an origin of its own. */
export function importAtlas(root: JsonObject, draft: Draft): void {
  if (!isAtlas(root)) throw new ImportError('This is no atlas: it has no "frames" or "textures".');
  const meta = root.object('meta');
  const pages =
    root.get('textures') === undefined
      ? [{ page: root, sheet: meta ?? root }]
      : root.objects('textures').map((page) => ({ page, sheet: page }));
  if (pages.length === 0) throw new ImportError('The atlas has no page: "textures" is empty.');

  const images = pages.map(({ sheet }) => sheet.text('image') ?? '');
  const names = new DistinctNames(images);
  pages.forEach(({ page, sheet }, at) => {
    const size = sheet.object('size');
    draft.gap(sheet.span);
    draft.field(sheet.span, names.next(images[at]), size && withArea(sizeIn(size)));
    writeFrames(framesOf(page, draft), draft);
  });

  for (const slice of meta?.objects('slices') ?? []) draft.skip(slice.span, 'slice');
  const otherPages = meta?.get('related_multi_packs');
  if (Array.isArray(otherPages) && otherPages.length > 0) {
    draft.cautions.push('The atlas has more pages in other files, which are not read with it.');
  }
}

function framesOf(page: JsonObject, draft: Draft): Frame[] {
  if (page.get('frames') === undefined)
    throw new ImportError('This page has no "frames".', page.span);
  const hash = page.object('frames');
  const entries = hash
    ? hash.values.map((entry, at) => ({ entry, name: hash.keys[at] }))
    : page.objects('frames').map((entry) => ({ entry, name: entry.text('filename') ?? '' }));

  return entries.flatMap(({ entry, name }) => {
    const isEntry = entry instanceof JsonObject;
    const frame = isEntry && entry.object('frame');
    if (!frame) {
      const message = `The sprite ${cited(name)} has no "frame" with its x, y, w and h.`;
      throw new ImportError(message, (isEntry ? entry : (hash ?? page)).span);
    }
    const size = sizeIn(frame);
    if (!hasArea(size)) {
      draft.skip(entry.span, 'frame', 'with no area');
      return [];
    }
    // The size is that of the upright sprite, which may lie on its side on the sheet.
    const isRotated = /^(true|1)$/i.test(entry.text('rotated') ?? '');
    const [width, height] = isRotated ? [size.height, size.width] : [size.width, size.height];
    const box = boxOf(numberIn(frame, 'x'), numberIn(frame, 'y'), width, height);
    return { name, box, span: entry.span };
  });
}

/** Frames that share a box do so on purpose: each such set gets a tag and an `allow`. */
function writeFrames(frames: readonly Frame[], draft: Draft): void {
  const frameNames = frames.map(({ name }) => name);
  const names = new DistinctNames(frameNames);
  const taken = new Set(frameNames);
  const seen = new Set<string>();
  const aliases = new Map<string, { tag: string; span: Span }>();
  let number = 0;
  for (const { box, span } of frames) {
    const key = keyOf(box);
    if (seen.has(key) && !aliases.has(key)) {
      // `allow` matches names as well as tags, so no tag may be a frame's name.
      do number++;
      while (taken.has(`alias${number}`));
      aliases.set(key, { tag: `alias${number}`, span });
    }
    seen.add(key);
  }

  for (const { name, box, span } of frames) {
    const alias = aliases.get(keyOf(box));
    draft.rect(span, { name: names.next(name), box, tags: alias ? [alias.tag] : [] });
  }
  for (const { tag, span } of aliases.values()) draft.line(span, `allow ${tag} ${tag}`);
}

function keyOf({ left, top, right, bottom }: Box): string {
  return `${left} ${top} ${right} ${bottom}`;
}

function sizeIn(json: JsonObject): Size {
  return { width: numberIn(json, 'w'), height: numberIn(json, 'h') };
}

function numberIn(json: JsonObject, key: string): Exact {
  const text = json.text(key);
  const number = parseDecimal(text ?? '');
  if (number !== undefined) return number;
  const message =
    text === undefined
      ? `"${key}" is missing.`
      : `"${key}" should be a number, not ${cited(text)}.`;
  throw new ImportError(message, json.span);
}
