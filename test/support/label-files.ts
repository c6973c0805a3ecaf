// Writes the same labels in each format that Rects can edit.
import fc from 'fast-check';

export interface Label {
  readonly id: number;
  readonly kind: number;
  /** Left, top, width and height, in an image of 100 × 100. */
  readonly box: readonly number[];
}

/** Few places and sizes, so that copies, near copies and overhangs are common. */
export const randomLabels = fc
  .array(
    fc.record({
      kind: fc.constantFrom(0, 0, 0, 1),
      box: fc.tuple(
        fc.constantFrom(-5, -0.1, 10, 10, 10.5, 70.1),
        fc.constantFrom(20, 20, 20, 60.1),
        fc.constantFrom(30, 30, 30, 30, 0),
        fc.constant(40),
      ),
    }),
    { minLength: 1, maxLength: 9 },
  )
  .map((labels): Label[] => labels.map((label, at) => ({ ...label, id: at + 1 })));

const CLASSES = ['cat', 'dog'];
const tidy = (number: number) => Number(number.toFixed(6));
const corners = ([x, y, w, h]: readonly number[]) => [x, y, x + w, y + h].map(tidy);

function coco(labels: readonly Label[], indent?: number) {
  const annotations = labels.map(({ id, kind, box }) => ({
    id,
    image_id: 1,
    category_id: kind,
    bbox: box,
  }));
  const images = [{ id: 1, file_name: 'a.jpg', width: 100, height: 100 }];
  const categories = CLASSES.map((name, id) => ({ id, name }));
  return JSON.stringify({ images, annotations, categories }, null, indent);
}

function voc(labels: readonly Label[], lineBreak: string) {
  const objects = labels.map(({ kind, box }) => {
    const edges = ['xmin', 'ymin', 'xmax', 'ymax'].map(
      (it, at) => `<${it}>${corners(box)[at]}</${it}>`,
    );
    return [
      '<object>',
      `<name>${CLASSES[kind]}</name>`,
      '<bndbox>',
      ...edges,
      '</bndbox></object>',
    ];
  });
  const size = '<size><width>100</width><height>100</height></size>';
  return ['<annotation>', size, ...objects.flat(), '</annotation>'].join(lineBreak);
}

function cvat(labels: readonly Label[]) {
  const boxes = labels.map(({ kind, box }) => {
    const [xtl, ytl, xbr, ybr] = corners(box);
    return `\n    <box label="${CLASSES[kind]}" xtl="${xtl}" ytl="${ytl}" xbr='${xbr}' ybr="${ybr}">\n    </box>`;
  });
  return `<annotations>\n  <image name="a.jpg" width="100" height="100">${boxes.join('')}\n  </image>\n</annotations>\n`;
}

function yolo(labels: readonly Label[]) {
  const rows = labels.map(({ kind, box: [x, y, w, h] }) =>
    [kind, ...[x + w / 2, y + h / 2, w, h].map((it) => tidy(it / 100))].join(' '),
  );
  return rows.map((row) => `${row}\r\n`).join('');
}

function table(labels: readonly Label[]) {
  const rows = labels.map(
    ({ id, kind, box }) => `${id},a.jpg,100,100,${CLASSES[kind]},"a,\nb",${box.join()}\n`,
  );
  return `id,image,image_width,image_height,class,note,x,y,w,h\n${rows.join('')}`;
}

/** Each format's file name and writer, and the size of its unit in pixels. */
export const LABEL_FILES = Object.entries({
  'one-line.json': (labels) => coco(labels),
  'indented.json': (labels) => coco(labels, 2),
  'one-line.xml': (labels) => voc(labels, ''),
  'indented.xml': (labels) => voc(labels, '\r\n\t'),
  'cvat.xml': cvat,
  'yolo.txt': yolo,
  'table.csv': table,
}).map(([name, write]) => ({ name, write, unit: write === yolo ? 100 : 1 }));
