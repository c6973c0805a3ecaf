import type { DocumentField, Document } from '../../../document';
import type { Diagnostic } from '../../../diagnostics';
import { layoutPicture } from './layout-picture';
import { element, fitted, INK, openTag, textElement, widthOfText, withPlainColors } from './markup';
import { puzzlePicture } from './puzzle-picture';

const MARGIN = 24;
const MIN_WIDTH = 420;
const HEADING_HEIGHT = 48;
const TITLE_SIZE = 17;
const FONT_SIZE = 12;
const LINE_HEIGHT = 17;
const BULLET_WIDTH = 16;
const MAX_LISTED = 12;
const MAX_LINES_EACH = 4;

export interface SvgOptions {
  /** The most pixels that a layout is wide. */
  readonly layoutWidth?: number;
  /** Keeps the CSS variables of `INK`, for a page that holds the picture inline. */
  readonly isThemed?: boolean;
}

/** A picture of a field, with its problems drawn in it and listed below it. */
export function* exportSvg(
  document: Document,
  field: DocumentField,
  { layoutWidth, isThemed }: SvgOptions = {},
): Generator<string> {
  for (const markup of markupOf(document, field, layoutWidth))
    yield isThemed ? markup : withPlainColors(markup);
}

function* markupOf(
  document: Document,
  field: DocumentField,
  layoutWidth?: number,
): Generator<string> {
  const picture =
    field.kind === 'layout' ? layoutPicture(field, layoutWidth) : puzzlePicture(field);
  const title = field.name ?? (field.kind === 'layout' ? 'Layout' : 'Puzzle');
  const inner = Math.max(picture.width, MIN_WIDTH);
  const list = diagnosticList(document.diagnostics({ field: field }), inner);
  const listTop = HEADING_HEIGHT + picture.height + (list.height > 0 ? MARGIN / 2 : 0);
  const width = Math.ceil(inner + 2 * MARGIN);
  const height = Math.ceil(listTop + list.height + 2 * MARGIN);

  const head = [
    openTag('svg', {
      xmlns: 'http://www.w3.org/2000/svg',
      width,
      height,
      viewBox: `${-MARGIN} ${-MARGIN} ${width} ${height}`,
      role: 'img',
      fill: INK.text,
      'font-family': 'system-ui, sans-serif',
      'font-size': FONT_SIZE,
    }),
    textElement('title', {}, title),
    textElement('desc', {}, picture.summary),
    element('rect', { x: -MARGIN, y: -MARGIN, width, height, fill: INK.page }),
    textElement(
      'text',
      { y: 12, 'font-size': TITLE_SIZE, 'font-weight': 600 },
      fitted(title, inner, TITLE_SIZE),
    ),
    textElement('text', { y: 32, fill: INK.muted }, picture.summary),
    openTag('g', { transform: `translate(0 ${HEADING_HEIGHT})` }),
  ];
  yield `${head.join('\n')}\n`;
  for (const markup of picture.markup) yield `${markup}\n`;
  yield '</g>\n';
  if (list.height > 0) {
    yield `${element('g', { transform: `translate(0 ${Math.round(listTop)})` }, list.markup)}\n`;
  }
  yield '</svg>\n';
}

function diagnosticList(
  diagnostics: Iterable<Diagnostic>,
  width: number,
): { markup: string; height: number } {
  const markup: string[] = [];
  let [listed, y] = [0, 0];
  for (const { severity, message, code, subject } of diagnostics) {
    // Both rectangles of a pair get a warning, and one of the two says it all.
    const isRepeat =
      (code === 'overlap' || code === 'too-close') &&
      subject?.partnerCount === 1 &&
      subject.partners[0] < subject.rect;
    if (severity === 'hint' || isRepeat) continue;
    if (listed++ === MAX_LISTED) {
      y += LINE_HEIGHT;
      markup.push(
        textElement(
          'text',
          { x: BULLET_WIDTH, y, fill: INK.muted },
          'and more, which rects check lists',
        ),
      );
      break;
    }
    markup.push(element('circle', { cx: 4, cy: y + LINE_HEIGHT - 4, r: 4, fill: INK[severity] }));
    for (const line of wrapped(message, width - BULLET_WIDTH)) {
      y += LINE_HEIGHT;
      markup.push(textElement('text', { x: BULLET_WIDTH, y }, line));
    }
    y += 3;
  }
  return { markup: markup.join('\n'), height: y };
}

function wrapped(text: string, width: number): string[] {
  const [first, ...words] = text.split(' ');
  const lines = [first];
  for (const word of words) {
    const longer = `${lines[lines.length - 1]} ${word}`;
    const stays = lines.length === MAX_LINES_EACH || widthOfText(longer, FONT_SIZE) <= width;
    if (stays) lines[lines.length - 1] = longer;
    else lines.push(word);
  }
  return lines.map((line) => fitted(line, width, FONT_SIZE));
}
