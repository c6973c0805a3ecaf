// COCO: one JSON file for a whole data set. It is mostly polygons and may have hundreds of
// megabytes, so its entries are parsed one at a time, and only their boxes are kept.
import type { Span } from '../../../diagnostics';
import { boxOf, type Exact } from '../../../geometry';
import { decimalOf, parseDecimal } from '../parsing/decimal';
import { labelImagePaths } from '../image-paths';
import { cited, ImportError, ValueError } from '../import-error';
import { type JsonObject, parseJson, plainOf } from '../parsing/json';
import { hasJsonKeys, outlineOf } from '../parsing/json-outline';
import type { DraftField, LayoutDraft } from '../drafts/layout-draft';
import type { FileText } from '../file-text';
import { type InputFile, type LayoutReader, stemOf } from '../reader';

export const reader: LayoutReader = { kind: 'layouts', recognises, read };

function recognises({ content }: InputFile): boolean {
  return hasJsonKeys(content, 'images', 'annotations');
}

function read(file: InputFile, draft: LayoutDraft): void {
  if (!recognises(file)) {
    throw new ImportError(
      'This is no file of COCO, which is JSON with "images" and "annotations".',
    );
  }
  const forEachIn = (key: string, visit: (entry: Entry) => void): void => {
    for (const span of spansIn(file.content, key)) {
      draft.attempt(() => visit(new Entry(file.content.text, span)));
    }
  };
  // The images of `annotations/instances_val2017.json` are in `val2017`.
  const split = stemOf(file.name).replace(/^.*_/, '');
  draft.imagePaths = (name) => labelImagePaths(file, name, [`../${split}`, `../images/${split}`]);
  draft.hasOwnIds = true;

  const categories = new Map<string, readonly string[]>();
  forEachIn('categories', (category) => {
    const id = category.id('id');
    categories.set(id, [category.text('name') || id]);
  });

  const images = new Map<string, DraftField>();
  forEachIn('images', (image) => {
    const id = image.id('id');
    if (images.has(id)) throw image.fault('id', `An earlier image has the id ${cited(id)} too.`);
    const hasSize = image.has('width') && image.has('height');
    const size = hasSize
      ? draft.attempt(() => ({ width: image.number('width'), height: image.number('height') }))
      : undefined;
    images.set(id, draft.addField(image.span, image.text('file_name') || `image ${id}`, size));
  });

  forEachIn('annotations', (annotation) => {
    const { span } = annotation;
    // A crowd's box is drawn around many objects, some of which are labelled too.
    if (annotation.isSet('iscrowd')) {
      draft.omit(span, 'crowd annotation');
      return;
    }
    if (!annotation.has('bbox')) {
      draft.omit(span, 'annotation', 'with no box');
      return;
    }
    const imageId = annotation.id('image_id');
    const field = images.get(imageId);
    if (!field) {
      throw annotation.fault('image_id', `No image has the id ${cited(imageId)}.`, 'unknown-name');
    }
    const [x, y, width, height] = annotation.fourNumbers('bbox');
    const category = annotation.text('category_id');
    const tags = category === undefined ? [] : (categories.get(category) ?? [category]);
    const box = boxOf(x, y, width, height);
    draft.addLabel(field, { span, box, id: annotation.scalar('id'), tags }, 'annotation');
  });
}

function* spansIn(content: FileText, key: string): Generator<Span> {
  const outline = outlineOf(content);
  const offsets = outline.has(key) ? outline.get(key) : [];
  if (!offsets) throw new ImportError(`"${key}" should be a list.`);
  for (let at = 0; at < offsets.length; at += 2) yield { start: offsets[at], end: offsets[at + 1] };
}

/** One image, category or annotation. Only one with a fault goes through the parser with places. */
class Entry {
  private readonly members: Readonly<Record<string, unknown>>;

  constructor(
    private readonly file: string,
    readonly span: Span,
  ) {
    if (file[span.start] !== '{') throw new ValueError('This entry should be an object.', span);
    try {
      this.members = JSON.parse(file.slice(span.start, span.end)) as Entry['members'];
    } catch {
      this.members = plainOf(this.withPlaces()) as Entry['members'];
    }
  }

  /** Tools write null or an empty list for what they do not know. */
  has(key: string): boolean {
    const value = this.members[key] ?? [];
    return !Array.isArray(value) || value.length > 0;
  }

  isSet(key: string): boolean {
    return this.members[key] === true || this.text(key) === '1';
  }

  scalar(key: string): string | number | undefined {
    const value = this.members[key];
    return typeof value === 'string' || typeof value === 'number' ? value : undefined;
  }

  text(key: string): string | undefined {
    return this.scalar(key)?.toString();
  }

  id(key: string): string {
    const id = this.text(key);
    if (id === undefined) throw this.fault(key, `"${key}" should be a number or a string.`);
    return id;
  }

  number(key: string): Exact {
    return exactOf(this.members[key]) ?? this.withPlaces().number(key);
  }

  fourNumbers(key: string): Exact[] {
    const list = this.members[key];
    const numbers = Array.isArray(list) && list.length === 4 ? list.map(exactOf) : [undefined];
    return numbers.every((it) => it !== undefined) ? numbers : this.withPlaces().numbers(key, 4);
  }

  fault(key: string, message: string, code?: ValueError['code']): ValueError {
    return new ValueError(message, this.withPlaces().spanOf(key), code);
  }

  private withPlaces(): JsonObject {
    const { start, end } = this.span;
    return parseJson(this.file.slice(start, end), start) as JsonObject;
  }
}

function exactOf(value: unknown): Exact | undefined {
  if (typeof value === 'number') return decimalOf(value);
  return typeof value === 'string' ? parseDecimal(value) : undefined;
}
