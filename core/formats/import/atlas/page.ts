// What the readers of atlases share: a page is a field that is named after its image.
import { imageDimensionsFromData } from 'image-dimensions';
import type { Span } from '../../../diagnostics';
import { formatSize, ONE, type Size } from '../../../geometry';
import { pathFrom } from '../dependencies';
import {
  type DraftField,
  type DraftRect,
  type LayoutDraft,
  withArea,
} from '../drafts/layout-draft';
import { cited } from '../import-error';
import type { InputFile } from '../reader';

export interface Page {
  readonly span: Span;
  /** The path of its image, or empty. */
  readonly image: string;
  /** The size that the atlas states. */
  readonly size: Size | undefined;
}

export interface Frame extends DraftRect {
  readonly name: string;
}

export function addPage(file: InputFile, draft: LayoutDraft, page: Page): DraftField {
  const { span, image } = page;
  const stated = page.size && withArea(page.size);
  const actual = image ? draft.attempt(() => sizeOfImage(file, image)) : undefined;
  if (stated && actual && (stated.width !== actual.width || stated.height !== actual.height)) {
    const message = `The page is ${formatSize(stated)}, but ${cited(image)} is ${formatSize(actual)}.`;
    draft.warn('image-size', span, message, ['image-size']);
  } else if (image && !stated && !actual) {
    const message = `The page states no size and ${cited(image)} cannot be read, so its bounds are not checked.`;
    draft.unchecked(span, message, ['image-size']);
  }
  draft.imagePaths = (name) => (name ? [pathFrom('', name)] : []);
  return draft.addField(span, image, stated ?? actual);
}

function sizeOfImage({ dependencies }: InputFile, image: string): Size | undefined {
  const bytes = dependencies.bytes(pathFrom('', image));
  const size = bytes && imageDimensionsFromData(bytes);
  return size && withArea({ width: size.width * ONE, height: size.height * ONE });
}

/** Fills a page. Frames with the same shape are aliases, so each such set gets a tag and an `allow`. */
export function addFrames<Entry>(
  draft: LayoutDraft,
  field: DraftField,
  entries: readonly Entry[],
  frameOf: (entry: Entry) => Frame | undefined,
): void {
  const validFrameOf = (entry: Entry): Frame | undefined => {
    const frame = frameOf(entry);
    return frame && draft.checkArea(frame, 'frame', field.name) ? frame : undefined;
  };
  const frames = entries.flatMap((entry) => draft.attempt(() => validFrameOf(entry)) ?? []);

  // `allow` matches names as well as tags, so no tag may be a frame's name.
  const tags = freeTags('alias', new Set(frames.map(({ name }) => name)));
  const keys = frames.map(({ box, shape }) => JSON.stringify(shape?.paths ?? box));
  const seen = new Set<string>();
  const aliases = new Map<string, string>();
  for (const key of keys) {
    if (seen.has(key) && !aliases.has(key)) aliases.set(key, tags.next().value);
    seen.add(key);
  }

  frames.forEach((frame, at) => {
    const alias = aliases.get(keys[at]);
    field.rects.push(draft.keep({ ...frame, tags: alias ? [alias] : [] }));
  });
  field.allows = [...aliases.values()].map((tag) => [tag, tag]);
}

function* freeTags(stem: string, taken: ReadonlySet<string>): Generator<string, never> {
  for (let number = 1; ; number++) if (!taken.has(`${stem}${number}`)) yield `${stem}${number}`;
}
