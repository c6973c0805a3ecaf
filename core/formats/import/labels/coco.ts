// COCO: one JSON file for a whole data set, or a list of a model's results. The file is mostly
// polygons and may have hundreds of megabytes, so its entries are parsed one at a time.
import type { Span } from '../../../diagnostics';
import { bisect, fromExact, toExact, type Box, type Size } from '../../../geometry';
import { polygonShape } from '../../../shapes';
import {
  type Geometry,
  geometryOf,
  pointsOf,
  rotatedAboutCentre,
  shiftPoints,
  SIZE,
} from '../box-forms';
import { type DraftField, type LayoutDraft, sizeOf, type SpanEdit } from '../drafts/layout-draft';
import { labelImagePaths } from '../image-paths';
import { cited, ImportError } from '../import-error';
import { deleteListItems } from '../parsing/deleting';
import { canonicalJson } from '../parsing/json';
import { hasJsonKeys, JsonEntry, JsonList, TOP_LIST } from '../parsing/json-outline';
import { numberSpansIn, rewriteNumbers } from '../parsing/rewriting';
import { type InputFile, type LayoutReader, stemOf } from '../reader';
import { addImage, type LabelClass, LabelClasses } from './label-set';

export const reader: LayoutReader = { kind: 'layouts', recognises, read };

const NO_CLASS = { className: undefined, tags: [] };

function recognises(file: InputFile): boolean {
  return hasJsonKeys(file.content, 'images', 'annotations') || isResults(file);
}

function isResults({ content }: InputFile): boolean {
  const first = JsonList.firstOf(content);
  return !!first?.has('image_id') && (first.has('bbox') || first.has('category_id'));
}

function read(file: InputFile, draft: LayoutDraft): void {
  const { content } = file;
  const hasImages = hasJsonKeys(content, 'images', 'annotations');
  if (!hasImages && !isResults(file) && !/^\s*\[\s*\]\s*$/.test(content.text)) {
    throw new ImportError(
      'Not a COCO file: expected the keys "images" and "annotations", or a list of results.',
    );
  }
  const forEachIn = (list: JsonList, visit: (entry: JsonEntry) => void): void => {
    for (let at = 0; at < list.length; at++) draft.attempt(() => visit(list.entry(at)));
  };

  const names = new Map<string, string>();
  forEachIn(new JsonList(content, 'categories'), (category) => {
    names.set(category.id('id'), category.text('name') ?? '');
  });
  const classes = new LabelClasses(names);
  draft.declaredClasses = classes.declared;

  const images = new Map<string, DraftField>();
  forEachIn(new JsonList(content, 'images'), (image) => {
    const id = image.id('id');
    if (images.has(id)) throw image.error('id', `An earlier image also has the id ${cited(id)}.`);
    const name = image.text('file_name') || `image ${id}`;
    const readSize = (): Size => ({ width: image.number('width'), height: image.number('height') });
    const hasSize = image.has('width') && image.has('height');
    images.set(id, addImage(draft, image.span, name, hasSize ? readSize : undefined));
  });
  const imageOf = (annotation: JsonEntry): DraftField => {
    const id = annotation.id('image_id');
    let field = images.get(id);
    if (field) return field;
    if (hasImages) {
      throw annotation.error('image_id', `No image has the id ${cited(id)}.`, 'unknown-name');
    }
    images.set(id, (field = draft.addField(annotation.span, `image ${id}`)));
    return field;
  };

  const annotations = new JsonList(content, hasImages ? 'annotations' : TOP_LIST);
  const add = (entry: JsonEntry, field: DraftField, number?: number): void => {
    const category = entry.text('category_id');
    const labelClass = category === undefined ? NO_CLASS : classes.get(category);
    addAnnotation(entry, entry.scalar('id') ?? number, labelClass, field, draft);
  };
  let number = 0;
  let isPanoptic = false;
  forEachIn(annotations, (annotation) => {
    const field = imageOf(annotation);
    if (annotation.get('segments_info') === undefined) {
      add(annotation, field, hasImages ? undefined : ++number);
      return;
    }
    isPanoptic = true;
    for (const { span } of annotation.withSpans().objects('segments_info')) {
      draft.attempt(() => add(new JsonEntry(content.text, span), field));
    }
  });

  // The images of `annotations/instances_val2017.json` are in `val2017`.
  const split = stemOf(file.name).replace(/^.*_/, '');
  draft.imagePaths = (name) => labelImagePaths(file, name, [`../${split}`, `../images/${split}`]);
  draft.hasOwnIds = hasImages || !!JsonList.firstOf(content)?.has('id');
  if (!draft.hasOwnIds) draft.idWord = 'result';

  const entryOf = (rect: number): JsonEntry => new JsonEntry(content.text, draft.spanOf(rect));
  draft.propertiesOf = (rect) => canonicalJson(entryOf(rect).members, ['id', 'image_id', 'bbox']);
  draft.rewrite = (rect, box) => rewrite(content.text, entryOf(rect), draft.rect(rect).box, box);
  draft.remove = (rects) => {
    if (isPanoptic)
      return 'A panoptic segment is also drawn in a PNG file, so it cannot be deleted.';
    const spanOf = (at: number): Span => annotations.spanOf(at);
    const indexes = rects.map((rect) =>
      bisect(annotations.length, (at) => spanOf(at).start >= draft.spanOf(rect).start),
    );
    return deleteListItems(annotations.length, spanOf, indexes);
  };
}

function addAnnotation(
  entry: JsonEntry,
  id: string | number | undefined,
  { className, tags: classTags }: LabelClass | typeof NO_CLASS,
  field: DraftField,
  draft: LayoutDraft,
): void {
  const { span } = entry;
  const isCrowd = entry.get('iscrowd') === true || entry.text('iscrowd') === '1';
  const tags = isCrowd && className !== 'crowd' ? [...classTags, 'crowd'] : classTags;
  const geometry = geometryIn(entry);
  if (!geometry) {
    const [word, what] = entry.has('segmentation') ? ['mask', 'only a mask'] : ['no-box', 'no box'];
    const message = `This annotation has ${what}, so it is not checked.`;
    draft.unchecked(span, message, [word, `id ${id}`, ...tags]);
    return;
  }
  const { box, shape } = geometry;
  const score = entry.get('score');
  const confidence = typeof score === 'number' ? score : undefined;
  draft.addLabel(field, { span, box, shape, id, className, confidence, tags }, 'annotation');
}

function geometryIn(entry: JsonEntry): Geometry | undefined {
  if (entry.has('bbox')) {
    const upright = SIZE.read(entry.fourNumbers('bbox'));
    const degrees = degreesOf(entry);
    return degrees === 0 ? upright : rotatedAboutCentre(upright.box, degrees);
  }
  const polygons = entry.get('segmentation');
  if (!Array.isArray(polygons) || polygons.flat().length === 0) return undefined;
  const rings = entry.withSpans().numberLists('segmentation');
  if (rings.some((ring) => ring.length % 2 !== 0)) {
    throw entry.error('segmentation', 'A polygon needs a y for each x.');
  }
  return geometryOf(polygonShape(...rings.filter((it) => it.length > 0).map(pointsOf)));
}

/** CVAT exports a rotated box as the upright one, with its angle among the attributes. */
function degreesOf(entry: JsonEntry): number {
  const { rotation } = (entry.get('attributes') ?? {}) as { rotation?: unknown };
  return typeof rotation === 'number' && Number.isFinite(rotation) ? rotation % 180 : 0;
}

/** Where there is a `bbox`, the mask and the key points stay as they are. */
function rewrite(text: string, entry: JsonEntry, from: Box, to: Box): SpanEdit[] | string {
  const numbersAt = (key: string): Span[] => numberSpansIn(text, entry.withSpans().spanOf(key));
  if (!entry.has('bbox') || degreesOf(entry) !== 0) {
    const spans = entry.has('bbox') ? numbersAt('bbox').slice(0, 2) : numbersAt('segmentation');
    return rewriteNumbers(text, spans, (old) => shiftPoints(from, to, old));
  }
  const edits = rewriteNumbers(text, numbersAt('bbox'), (old) => SIZE.write(to, old));
  const area = entry.get('area');
  if (typeof edits === 'string' || typeof area !== 'number') return edits;

  // Tools round the area, often to a whole number, and then so does the new one.
  const [before, after] = [areaOf(from), areaOf(to)];
  const isWhole = Number.isInteger(area) && before >= 1;
  const slack = Math.max(isWhole ? 1 : 0, before * 1e-3);
  if (after === before || Math.abs(area - before) > slack) return edits;
  const wanted = isWhole && after >= 1 ? Math.round(after) : after;
  const areaEdits = rewriteNumbers(text, numbersAt('area'), () => [toExact(wanted)]);
  return typeof areaEdits === 'string' ? areaEdits : [...edits, ...areaEdits];
}

function areaOf(box: Box): number {
  const { width, height } = sizeOf(box);
  return fromExact(width) * fromExact(height);
}
