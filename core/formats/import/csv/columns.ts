import { BOX_SPELLINGS, type BoxForm } from '../box-forms';

/** The meaning of each cell in a row. */
export interface Columns {
  readonly form: BoxForm;
  /** In the order of the form's numbers. */
  readonly box: readonly number[];
  readonly image: number | undefined;
  /** For a document or a video, whose every page or frame is an image of its own. */
  readonly page?: number;
  readonly imageSize: readonly number[] | undefined;
  readonly layer: number | undefined;
  readonly name: number | undefined;
  /** The first one that a row fills is its class. */
  readonly tags: readonly number[];
  readonly confidence: number | undefined;
  readonly angle: number | undefined;
  /** A heading of the box that two columns have. */
  readonly repeated: string | undefined;
}

export type FieldColumns = Pick<Columns, 'image' | 'page'>;

export const BOX_HEADINGS = 'xmin, ymin, xmax and ymax, or x, y, width and height';

/** The header that `rects export` writes. */
export const EXPORT_HEADINGS = 'image,image_width,image_height,layer,name,x,y,width,height,class';

export const NO_BOX_COLUMNS = `The given columns should include ${BOX_HEADINGS}.`;

/** The likeliest first, for a table that has several. */
const IMAGE = [
  ...['filename', 'imagepath', 'image', 'imagename', 'imagefile', 'imageid', 'file', 'filepath'],
  ...['img', 'imgname', 'imgpath', 'path', 'frame', 'page'],
];
const LIKE_IMAGE =
  /^((image|img|file|frame|page|picture|photo|scan)(file)?(name|path|id|num|number|no|index|idx|url|key)?|fname|patientid|sopinstanceuid)$/;
const PAGE = /^(page|frame)(id|num|number|no|index|idx)?$/;
const PAGED = /^(video|clip|seq|sequence|doc|document|pdf)(file)?(name|path|id)?$/;
const TAG = /^(class|label|category)(name|id)?\d*$/;
const CONFIDENCE = /^(conf|confidence|score)$/;
const ANGLE = /^(b?box)?(angle|rotation|rot|theta)(\(?(deg|degrees|rad|radians)\)?)?$/;
const ID = /^((ann|annotation|b?box|label|object|row)?(id|idx|index|uuid)|unnamed:0)$/;
/** Tesseract's table lists pages, blocks, lines and words, each inside one of the level above. */
const TESSERACT = [
  ['level', 'conf', 'text'],
  ['level', 'blocknum'],
];
const IMAGE_SIZES = ['imagewidth imageheight', 'imgwidth imgheight', 'imagew imageh', 'imgw imgh'];

/** The headings of a box may also share a prefix: `bbox_x`, `RoiX1`. */
const SPELLINGS = BOX_SPELLINGS.flatMap(([form, spellings]) =>
  spellings.map((spelling) => ({ form, words: spelling.split(' ') })),
);

/** `X min`, `x_min`, `"xmin"` and `xmin (px)` are all `xmin`. */
export function plainHeading(cell: string): string {
  return cell
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[\s_".-]/g, '')
    .replace(/[([](px|pixels?)[)\]]$/, '');
}

/** Undefined unless these cells name a box. */
export function columnsOf(
  header: readonly string[],
  fieldIn: (headings: readonly string[]) => FieldColumns = likelyFieldIn,
): Columns | undefined {
  const headings = header.map(plainHeading);
  const columnOf = new Map(headings.map((heading, column) => [heading, column] as const).reverse());
  const all = (words: readonly string[], prefix = ''): number[] | undefined => {
    const columns = words.map((word) => columnOf.get(prefix + word));
    return columns.every((column) => column !== undefined) ? columns : undefined;
  };

  const found = boxIn(headings, all);
  if (!found) return undefined;
  const { image, page } = fieldIn(headings);
  const isWidthSpare = !found.box.includes(columnOf.get('width') ?? -1);
  const sizes =
    isWidthSpare && image !== undefined ? [...IMAGE_SIZES, 'width height'] : IMAGE_SIZES;
  const other = (column: number | undefined): number | undefined =>
    column === image ? undefined : column;
  const firstLike = (pattern: RegExp): number | undefined =>
    columnOf.get(headings.find((heading) => pattern.test(heading)) ?? '\0');
  return {
    ...found,
    image,
    page,
    imageSize: sizes.map((size) => all(size.split(' '))).find(Boolean),
    layer: other(
      columnOf.get('layer') ??
        TESSERACT.map((words) => all(words)?.[0]).find((it) => it !== undefined),
    ),
    name: other(columnOf.get('name')),
    tags: headings.flatMap((heading, column) => (TAG.test(heading) ? (other(column) ?? []) : [])),
    confidence: firstLike(CONFIDENCE),
    angle: firstLike(ANGLE),
    repeated: found.box
      .map((column) => headings[column])
      .find((it) => headings.indexOf(it) !== headings.lastIndexOf(it)),
  };
}

function boxIn(
  headings: readonly string[],
  all: (words: readonly string[], prefix?: string) => number[] | undefined,
): Pick<Columns, 'form' | 'box'> | undefined {
  for (const { form, words } of SPELLINGS) {
    const box = all(words);
    if (box) return { form, box };
  }
  for (const { form, words } of SPELLINGS) {
    for (const heading of headings) {
      const box = heading.endsWith(words[0]) && all(words, heading.slice(0, -words[0].length));
      if (box) return { form, box };
    }
  }
  return undefined;
}

function likelyFieldIn(headings: readonly string[]): FieldColumns {
  const page = headings.findIndex((it) => PAGE.test(it));
  if (page < 0) return { image: likelyImageIn(headings) };
  const image = likelyImageIn(headings.with(page, ''));
  // The frames of an image are sprites that lie on it together.
  if (image !== undefined) return headings[page].startsWith('page') ? { image, page } : { image };
  const paged = headings.findIndex((it) => PAGED.test(it));
  return paged < 0 ? { image: page } : { image: paged, page };
}

function likelyImageIn(headings: readonly string[]): number | undefined {
  const heading =
    IMAGE.find((it) => headings.includes(it)) ?? headings.find((it) => LIKE_IMAGE.test(it));
  return heading === undefined ? undefined : headings.indexOf(heading);
}

/** The headings in the text of `columns=`. */
export function headingsIn(columns: string): string[] {
  return columns.split(/[\s,]+/).filter(Boolean);
}

export function columnsError(columns: string): string | undefined {
  const headings = headingsIn(columns);
  return (columnsOf(headings) ?? polygonColumnsOf(headings)) ? undefined : NO_BOX_COLUMNS;
}

/** Reads `class polygon`, which YOLO rows may be given, and counts the columns after it. */
export function polygonColumnsOf(
  given: readonly string[],
): { readonly after: number; readonly hasConfidence: boolean } | undefined {
  const [first, second, ...after] = given.map(plainHeading);
  if (second !== 'polygon' || !TAG.test(first)) return undefined;
  return { after: after.length, hasConfidence: CONFIDENCE.test(after.at(0) ?? '') };
}

/** Whether a column only numbers the rows. Pandas writes its index first, with no heading. */
export function isIdHeading(heading: string, column?: number): boolean {
  const plain = plainHeading(heading);
  return (ID.test(plain) && !TAG.test(plain)) || (column === 0 && heading === '');
}

/** Whether a cell of the angle column is anything but zero. */
export function isRotated(angle: string): boolean {
  return !/^(-?[0.,]*|false)$/i.test(angle);
}

export function isRead(
  { box, image, page, imageSize, layer, name, tags, confidence, angle }: Columns,
  column: number,
): boolean {
  return [
    ...box,
    image,
    page,
    ...(imageSize ?? []),
    layer,
    name,
    confidence,
    angle,
    ...tags,
  ].includes(column);
}
