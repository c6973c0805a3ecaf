// Pascal VOC: an XML file for each image.
import type { Exact } from '../../../geometry';
import { requiredNumber } from '../parsing/decimal';
import { labelImagePaths } from '../image-paths';
import { ImportError, ValueError } from '../import-error';
import type { DraftRect, LayoutDraft, Size } from '../drafts/layout-draft';
import { type InputFile, type LayoutReader, stemOf } from '../reader';
import { childNamed, hasXmlRoot, type XmlElement, xmlOf } from '../parsing/xml';

export const reader: LayoutReader = { kind: 'layouts', recognises, read };

function recognises({ content }: InputFile): boolean {
  return hasXmlRoot(content, 'annotation');
}

function read(file: InputFile, draft: LayoutDraft): void {
  if (!recognises(file)) {
    throw new ImportError(
      'This is no file of Pascal VOC, which is XML with the root <annotation>.',
    );
  }
  const root = xmlOf(file.content);
  const image = childNamed(root, 'filename')?.text || stemOf(file.name);
  const size = childNamed(root, 'size');
  const field = draft.addField(root.span, image, size && draft.attempt(() => sizeIn(size)));
  draft.idWord = 'object';
  draft.imagePaths = (name) => labelImagePaths(file, name, ['../JPEGImages']);

  for (const [at, object] of root.children.filter(({ name }) => name === 'object').entries()) {
    // A hand or a head lies inside its person on purpose.
    for (const { name, span } of object.children) if (name === 'part') draft.omit(span, 'part');
    draft.attempt(() => draft.addLabel(field, labelOf(object, at + 1), 'object'));
  }
}

/** No 1 is added to the far corner, since today's label tools write edges. */
function labelOf(object: XmlElement, id: number): DraftRect {
  const corners = childNamed(object, 'bndbox');
  if (!corners) throw new ValueError('This object has no <bndbox>.', object.span);
  const [left, top, right, bottom] = ['xmin', 'ymin', 'xmax', 'ymax'].map((name) =>
    numberIn(corners, name),
  );
  const className = childNamed(object, 'name')?.text;
  const tags = className ? [className] : [];
  return { span: object.span, box: { left, top, right, bottom }, id, tags };
}

function sizeIn(size: XmlElement): Size {
  return { width: numberIn(size, 'width'), height: numberIn(size, 'height') };
}

function numberIn(parent: XmlElement, name: string): Exact {
  const child = childNamed(parent, name);
  return requiredNumber(name, child?.text, () => child?.contentSpan ?? parent.span);
}
