// The XML atlas of Starling and Sparrow.
import { boxOf } from '../../../geometry';
import { ImportError } from '../import-error';
import type { LayoutDraft } from '../drafts/layout-draft';
import type { InputFile, LayoutReader } from '../reader';
import { childNamed, type Element, hasXmlRoot, numberAttribute, xmlOf } from '../parsing/xml';
import { addFrames, addPage, type Frame } from './page';

export const reader: LayoutReader = {
  kind: 'layouts',
  recognises: ({ content }) => hasXmlRoot(content, 'TextureAtlas'),
  read,
};

function read(file: InputFile, draft: LayoutDraft): void {
  const root = xmlOf(file.content);
  // Other packers' XML has the same root, and would pass as clean with nothing read.
  if (root.children.length > 0 && !childNamed(root, 'SubTexture')) {
    const message =
      'This atlas has no <SubTexture>. Export it for Starling or Sparrow, or as JSON.';
    throw new ImportError(message, root.children[0].span);
  }
  const { imagePath = '', width, height } = root.attributes;
  const size =
    width === undefined || height === undefined
      ? undefined
      : draft.attempt(() => ({
          width: numberAttribute(root, 'width'),
          height: numberAttribute(root, 'height'),
        }));
  const field = addPage(file, draft, { span: root.span, image: imagePath, size });
  addFrames(draft, field, root.children, (element) => {
    if (element.name === 'SubTexture') return frameOf(element);
    draft.unchecked(element.span, 'Only <SubTexture> elements are checked.', [element.name]);
    return undefined;
  });
}

/** Unlike in JSON, the size is already that on the sheet, whether the frame is `rotated` or not. */
function frameOf(element: Element): Frame {
  const [x, y, width, height] = ['x', 'y', 'width', 'height'].map((key) =>
    numberAttribute(element, key),
  );
  const { name = '' } = element.attributes;
  return { name, box: boxOf(x, y, width, height), span: element.span };
}
