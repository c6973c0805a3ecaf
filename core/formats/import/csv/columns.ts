/** Which cell of a row holds what. */
export interface Columns {
  /** With corners the box is left, top, right and bottom; else left, top, width and height. */
  readonly hasCorners: boolean;
  readonly box: readonly number[];
  readonly image: number | undefined;
  readonly imageSize: readonly number[] | undefined;
  readonly layer: number | undefined;
  readonly name: number | undefined;
  readonly tags: ReadonlySet<number>;
  /** A heading of the box that two columns have. */
  readonly repeated: string | undefined;
}

export const NO_HEADER =
  'No line is the header of a table of boxes. ' +
  'It needs the columns xmin, ymin, xmax and ymax, or x, y, width and height.';

const CORNERS = ['xmin ymin xmax ymax', 'x1 y1 x2 y2', 'left top right bottom'];
/** Beside `w` and `h`, as beside corners, a plain width and height are the image's. */
const SIZES = ['x y w h', 'x y width height', 'left top width height'];
const IMAGE = [
  ...['filename', 'imagepath', 'image', 'imagename', 'imagefile', 'imageid', 'file', 'filepath'],
  ...['img', 'imgname', 'imgpath', 'path', 'frame', 'page'],
];
const TAG = /^(class|classname|label|labelname|category)\d*$/;

/** Undefined unless these cells name a box. `X min`, `x_min` and `"xmin"` are all `xmin`. */
export function columnsOf(header: readonly string[]): Columns | undefined {
  const headings = header.map((cell) =>
    cell
      .normalize('NFKC')
      .toLowerCase()
      .replace(/[\s_"-]/g, ''),
  );
  const find = (...choices: string[]): number[] | undefined =>
    choices
      .map((choice) => choice.split(' ').map((heading) => headings.indexOf(heading)))
      .find((columns) => !columns.includes(-1));

  const corners = find(...CORNERS);
  const box = corners ?? find(...SIZES);
  if (!box) return undefined;
  const image = find(...IMAGE)?.[0];
  const isWidthSpare = !box.includes(headings.indexOf('width'));
  const mayBeImageSize = isWidthSpare && image !== undefined ? ['width height'] : [];
  return {
    hasCorners: corners !== undefined,
    box,
    image,
    imageSize: find('imagewidth imageheight', ...mayBeImageSize),
    layer: find('layer')?.[0],
    name: find('name')?.[0],
    tags: new Set(headings.flatMap((heading, column) => (TAG.test(heading) ? column : []))),
    repeated: box
      .map((column) => headings[column])
      .find((it) => headings.indexOf(it) !== headings.lastIndexOf(it)),
  };
}

export function isRead(
  { box, image, imageSize, layer, name, tags }: Columns,
  column: number,
): boolean {
  return [...box, image, ...(imageSize ?? []), layer, name, ...tags].includes(column);
}
