// CVAT for images 1.1: one XML file with an <image> for each image, which holds its shapes.
import { fromExact, type Box, type Exact, type Size } from '../../../geometry';
import { ellipseShape, lineShape, polygonShape } from '../../../shapes';
import {
  CORNERS,
  type Geometry,
  geometryOf,
  pointsOf,
  rotatedAboutCentre,
  shiftPoints,
  SIZE,
} from '../box-forms';
import { type DraftField, type LayoutDraft, type SpanEdit } from '../drafts/layout-draft';
import { labelImagePaths } from '../image-paths';
import { cited, ImportError, ValueError } from '../import-error';
import { requiredNumber } from '../parsing/decimal';
import { deleteElement } from '../parsing/deleting';
import { numberSpansIn, rewriteNumbers } from '../parsing/rewriting';
import {
  canonicalXml,
  childNamed,
  hasXmlRoot,
  numberAttribute,
  type XmlElement,
  xmlOf,
} from '../parsing/xml';
import type { InputFile, LayoutReader } from '../reader';
import { addImage } from './label-set';

export const reader: LayoutReader = { kind: 'layouts', recognises, read };

/** The attributes of each kind of shape that change when it moves, as x and y in turn. */
const POSITIONS = new Map([
  ['box', ['xtl', 'ytl', 'xbr', 'ybr']],
  ['ellipse', ['cx', 'cy']],
  ['mask', ['left', 'top']],
  ['polygon', ['points']],
  ['polyline', ['points']],
  ['points', ['points']],
]);

function recognises({ content }: InputFile): boolean {
  if (!hasXmlRoot(content, 'annotations')) return false;
  return ['version', 'image', 'track'].some((name) => childNamed(xmlOf(content), name));
}

function read(file: InputFile, draft: LayoutDraft): void {
  if (!recognises(file)) {
    throw new ImportError('Not a CVAT file: expected XML with <image> elements in <annotations>.');
  }
  const { text } = file.content;
  const root = xmlOf(file.content);
  const track = childNamed(root, 'track');
  if (track) {
    const message = 'This CVAT file has video tracks. Export the task as "CVAT for images".';
    throw new ImportError(message, track.span);
  }
  const meta = childNamed(root, 'meta');
  const declared = new Set(meta && labelNamesIn(meta));
  if (declared.size > 0) draft.declaredClasses = declared;
  draft.idWord = 'object';

  const elements: XmlElement[] = [];
  let number = 0;
  for (const image of root.children.filter(({ name }) => name === 'image')) {
    const { name, id = '', width, height } = image.attributes;
    const readSize = (): Size => ({
      width: numberAttribute(image, 'width'),
      height: numberAttribute(image, 'height'),
    });
    const hasSize = width !== undefined && height !== undefined;
    const field = addImage(
      draft,
      image.span,
      name || `image ${id}`,
      hasSize ? readSize : undefined,
    );
    for (const element of image.children) {
      elements[draft.count] = element;
      if (element.name === 'tag') draft.omit(element.span, 'tag');
      else draft.attempt(() => addShape(element, ++number, field, draft));
    }
  }

  draft.imagePaths = (name) => labelImagePaths(file, name);
  draft.propertiesOf = (rect) =>
    canonicalXml(elements[rect], ['id', ...(POSITIONS.get(elements[rect].name) ?? [])]);
  draft.rewrite = (rect, box) => rewrite(text, elements[rect], draft.rect(rect).box, box);
  draft.remove = (rects) => rects.map((rect) => deleteElement(text, draft.spanOf(rect)));
}

function labelNamesIn(element: XmlElement): string[] {
  if (element.name !== 'label') return element.children.flatMap(labelNamesIn);
  return [childNamed(element, 'name')?.text ?? ''].filter(Boolean);
}

function addShape(element: XmlElement, id: number, field: DraftField, draft: LayoutDraft): void {
  const span = { start: element.span.start, end: element.end };
  const className = element.attributes.label || undefined;
  const tags = className ? [className] : [];
  const geometry = geometryIn(element);
  if (!geometry) {
    const what =
      element.name === 'points' ? 'A group of points' : `The shape ${cited(element.name)}`;
    draft.unchecked(span, `${what} is not checked.`, [element.name, `object ${id}`, ...tags]);
    return;
  }
  const rect = { ...geometry, span, id, className, tags };
  if (['points', 'polyline'].includes(element.name)) field.rects.push(draft.keep(rect));
  else draft.addLabel(field, rect, 'shape');
}

function geometryIn(element: XmlElement): Geometry | undefined {
  switch (element.name) {
    case 'box': {
      const { box } = CORNERS.read(numbersIn(element, 'xtl', 'ytl', 'xbr', 'ybr'));
      return rotatedAboutCentre(box, degreesOf(element));
    }
    case 'ellipse': {
      const [x, y, radiusX, radiusY] = numbersIn(element, 'cx', 'cy', 'rx', 'ry');
      const { box } = SIZE.read([x - radiusX, y - radiusY, 2 * radiusX, 2 * radiusY]);
      return rotatedAboutCentre(box, degreesOf(element), ellipseShape);
    }
    case 'mask':
      return SIZE.read(numbersIn(element, 'left', 'top', 'width', 'height'));
    case 'polygon':
      return geometryOf(polygonShape(pointsOf(coordinatesIn(element))));
    case 'polyline':
    case 'points': {
      const points = pointsOf(coordinatesIn(element));
      return element.name === 'points' && points.length > 1
        ? undefined
        : geometryOf(lineShape(points));
    }
    default:
      return undefined;
  }
}

function degreesOf(element: XmlElement): number {
  return element.attributes.rotation ? fromExact(numberAttribute(element, 'rotation')) : 0;
}

function numbersIn(element: XmlElement, ...keys: string[]): Exact[] {
  return keys.map((key) => numberAttribute(element, key));
}

function coordinatesIn(element: XmlElement): Exact[] {
  const points = (element.attributes.points ?? '').replace(/;$/, '').split(';');
  return points.flatMap((point) => {
    const pair = point.split(',');
    if (pair.length === 2) {
      return pair.map((it) => requiredNumber('points', it, () => element.spanOf('points')));
    }
    throw new ValueError('"points" should be written as x,y;x,y.', element.spanOf('points'));
  });
}

function rewrite(text: string, element: XmlElement, from: Box, to: Box): SpanEdit[] | string {
  const keys = POSITIONS.get(element.name) ?? [];
  const spans = keys.flatMap((key) => numberSpansIn(text, element.spanOf(key)));
  const isUpright = element.name === 'box' && degreesOf(element) % 180 === 0;
  return rewriteNumbers(text, spans, (old) =>
    isUpright ? CORNERS.write(to, old) : shiftPoints(from, to, old),
  );
}
