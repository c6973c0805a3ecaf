// Pascal VOC: one XML file for each image.
import type { Span } from '../../../diagnostics';
import { fromExact, type Exact, type Size } from '../../../geometry';
import { CORNERS, rotatedAboutCentre, shiftPoints } from '../box-forms';
import type { DraftRect, LayoutDraft } from '../drafts/layout-draft';
import { labelImagePaths } from '../image-paths';
import { ImportError, ValueError } from '../import-error';
import { requiredNumber } from '../parsing/decimal';
import { deleteElement } from '../parsing/deleting';
import { numberSpansIn, rewriteNumbers } from '../parsing/rewriting';
import { canonicalXml, childNamed, hasXmlRoot, type XmlElement, xmlOf } from '../parsing/xml';
import { type InputFile, type LayoutReader, stemOf } from '../reader';
import { addImage } from './label-set';

export const reader: LayoutReader = { kind: 'layouts', recognises, read };

const EDGES = ['xmin', 'ymin', 'xmax', 'ymax'];

function recognises({ content }: InputFile): boolean {
  return hasXmlRoot(content, 'annotation');
}

function read(file: InputFile, draft: LayoutDraft): void {
  if (!recognises(file)) {
    throw new ImportError('Not a Pascal VOC file: expected XML with the root <annotation>.');
  }
  const { text } = file.content;
  const root = xmlOf(file.content);
  const image = childNamed(root, 'filename')?.text || stemOf(file.name);
  const stated = childNamed(root, 'size');
  const readSize =
    stated &&
    ((): Size => ({ width: numberIn(stated, 'width'), height: numberIn(stated, 'height') }));
  const field = addImage(draft, stated?.span ?? root.span, image, readSize);
  draft.idWord = 'object';

  const elements: XmlElement[] = [];
  objectsIn(root).forEach((object, at) => {
    elements[draft.count] = object;
    draft.attempt(() => draft.addLabel(field, labelOf(object, at + 1), 'object'));
    for (const part of objectsIn(object).filter(({ name }) => name !== 'bndbox')) {
      const words = [part.name, childNamed(part, 'name')?.text];
      draft.unchecked(part.span, 'The parts of an object are not checked.', words);
    }
  });

  draft.imagePaths = (name) => labelImagePaths(file, name, ['../JPEGImages']);
  draft.propertiesOf = (rect) => canonicalXml(elements[rect], ['bndbox', 'id']);
  draft.rewrite = (rect, box) => {
    const corners = cornersOf(elements[rect]);
    const spans = EDGES.flatMap((edge) => numberSpansIn(text, valueSpan(corners, edge)));
    const isUpright = degreesOf(elements[rect]) === 0;
    return rewriteNumbers(text, spans, (old) =>
      isUpright ? CORNERS.write(box, old) : shiftPoints(draft.rect(rect).box, box, old),
    );
  };
  draft.remove = (rects) => rects.map((rect) => deleteElement(text, draft.spanOf(rect)));
}

/** Some tools wrap the objects in another element, or give them another name. */
function objectsIn(parent: XmlElement): XmlElement[] {
  return parent.children.flatMap((child) => {
    const isObject = /^(object|bndbox)$/i.test(child.name) || childNamed(child, 'bndbox');
    return isObject ? child : objectsIn(child);
  });
}

/** No 1 is added to the far corner, since today's label tools write edges. */
function labelOf(object: XmlElement, id: number): DraftRect {
  const corners = cornersOf(object);
  const upright = CORNERS.read(EDGES.map((edge) => numberIn(corners, edge)));
  const { box, shape } = rotatedAboutCentre(upright.box, degreesOf(object));
  const className = childNamed(object, 'name')?.text || undefined;
  const score = childNamed(object, 'confidence') ?? childNamed(object, 'score');
  const confidence = score && parseFloat(score.text);
  const tags = className ? [className] : [];
  return {
    span: { start: object.span.start, end: object.end },
    box,
    shape,
    id,
    className,
    confidence,
    tags,
  };
}

/** CVAT exports a rotated box as the upright one, with its angle among the attributes. */
function degreesOf(object: XmlElement): number {
  const rotation = childNamed(object, 'attributes')?.children.find(
    (attribute) => childNamed(attribute, 'name')?.text === 'rotation',
  );
  return rotation ? fromExact(numberIn(rotation, 'value')) % 180 : 0;
}

function cornersOf(object: XmlElement): XmlElement {
  const [corners, second] = [0, 1].map((at) =>
    object.children.filter(({ name }) => name === 'bndbox').at(at),
  );
  if (second) throw new ValueError('This object has a second <bndbox>.', second.span);
  if (!corners) throw new ValueError('This object has no <bndbox>.', object.span);
  return corners;
}

function numberIn(parent: XmlElement, name: string): Exact {
  return requiredNumber(name, childNamed(parent, name)?.text, () => valueSpan(parent, name));
}

function valueSpan(parent: XmlElement, name: string): Span {
  return childNamed(parent, name)?.contentSpan ?? parent.span;
}
