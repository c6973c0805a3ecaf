import type { Box } from '../../../geometry';
import type { DraftField, DraftRect, LayoutDraft } from '../drafts/layout-draft';
import { pathFrom } from '../dependencies';

export interface Frame extends DraftRect {
  readonly name: string;
  /** Such frames may interlock, so their boxes say nothing about overlap. */
  readonly isPolygon?: boolean;
}

/**
 * Fills the field of one page, which is named after its image. Frames that share a box do so on
 * purpose: each such set gets a tag and an `allow`.
 */
export function addFrames<Entry>(
  draft: LayoutDraft,
  field: DraftField,
  entries: readonly Entry[],
  frameOf: (entry: Entry) => Frame | undefined,
): Frame[] {
  draft.imagePaths = (image) => (image ? [pathFrom('', image)] : []);
  const soundFrameOf = (entry: Entry): Frame | undefined => {
    const frame = frameOf(entry);
    return frame && draft.checkArea(frame, 'frame', field.name) ? frame : undefined;
  };
  const frames = entries.flatMap((entry) => draft.attempt(() => soundFrameOf(entry)) ?? []);

  // `allow` matches names as well as tags, so no tag may be a frame's name.
  const taken = new Set(frames.map(({ name }) => name));
  const [aliasTags, polygonTags] = [freeTags('alias', taken), freeTags('polygon', taken)];
  const seen = new Set<string>();
  const aliases = new Map<string, string>();
  for (const key of frames.map(({ box }) => keyOf(box))) {
    if (seen.has(key) && !aliases.has(key)) aliases.set(key, aliasTags.next().value);
    seen.add(key);
  }
  const polygon = frames.some((it) => it.isPolygon) ? polygonTags.next().value : undefined;

  for (const frame of frames) {
    const tags = [aliases.get(keyOf(frame.box)), frame.isPolygon ? polygon : undefined];
    field.rects.push(draft.keep({ ...frame, tags: tags.filter((tag) => tag !== undefined) }));
  }
  field.allows = [...aliases.values()].map((tag) => [tag, tag]);
  if (polygon) field.allows.push([polygon, undefined]);
  return frames;
}

function* freeTags(stem: string, taken: ReadonlySet<string>): Generator<string, never> {
  for (let number = 1; ; number++) if (!taken.has(`${stem}${number}`)) yield `${stem}${number}`;
}

function keyOf({ left, top, right, bottom }: Box): string {
  return `${left} ${top} ${right} ${bottom}`;
}
