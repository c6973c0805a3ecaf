// Draws fenced `rects` blocks in Markdown's preview. It renders in one go, so all work is bounded.
import type { MarkdownIt } from 'markdown-it';
import { errorsOf, RectsDocument } from '../../core/document';
import { withCommas } from '../../core/diagnostics';
import { exportSvg } from '../../core/formats';
import { CELL_LIMIT, rectLimit } from '../../core/syntax';

const MAX_CHARACTERS = 20_000;
const MAX_FIELDS = 20;
/** A few characters can ask for a million of either. */
const MAX_RECTS = 2000;
const MAX_CELLS = 10_000;
/** Tests are played as a block is read, and each of their lines may move every cell. */
const MAX_CELLS_TIMES_TEST_LINES = 200_000;
/** After so long on one page, its other blocks wait for the next time that it is rendered. */
const MS_PER_PAGE = 250;
/** A page is rendered again after each keystroke, with the same blocks but one. */
const MAX_REMEMBERED = 200;
/** In pixels. A wider picture would shrink beside the text, until its words could not be read. */
const LAYOUT_WIDTH = 480;

/** Pictures, as markup, or why there are none, as text. Rules, which have no picture, need no note. */
type Drawing = { readonly svg: string } | { readonly note?: string; readonly isError?: true };

export function extendMarkdownIt(markdown: MarkdownIt): MarkdownIt {
  const { rules } = markdown.renderer;
  const asCode = rules.fence;
  const remembered = new Map<string, Drawing>();
  /** By the environment of a render, which is new each time. */
  const msSpent = new WeakMap<object, number>();

  function drawInTime(text: string, page: object): Drawing {
    const known = remembered.get(text);
    if (known) return known;
    const spent = msSpent.get(page) ?? 0;
    if (spent > MS_PER_PAGE) return { note: 'Not drawn yet, to keep this page quick.' };
    const start = performance.now();
    const drawing = draw(text);
    msSpent.set(page, spent + performance.now() - start);
    const [oldest] = remembered.set(text, drawing).keys();
    if (remembered.size > MAX_REMEMBERED) remembered.delete(oldest);
    return drawing;
  }

  rules.fence = (tokens, index, options, page, renderer) => {
    const code = (): string => asCode(tokens, index, options, page, renderer);
    const { info, content } = tokens[index];
    if (!/^\s*rects(\s|$)/i.test(info)) return code();
    const drawing = drawInTime(content, page ?? tokens);
    // The preview scrolls with the text by these attributes.
    const attributes = renderer.renderAttrs(tokens[index]);
    if ('svg' in drawing) {
      return `<div${attributes}><div class="rects-pictures">${drawing.svg}</div></div>\n`;
    }
    if (!drawing.note) return code();
    const note = markdown.utils.escapeHtml(drawing.note);
    return `<p class="rects-${drawing.isError ? 'error' : 'note'}">${note}</p>\n${code()}`;
  };
  return markdown;
}

function draw(text: string): Drawing {
  if (text.length > MAX_CHARACTERS) return tooLarge(`${withCommas(MAX_CHARACTERS)} characters`);
  const testLines = text.match(/^[\s,]*(move|expect)\b/gim)?.length ?? 0;
  const cells = Math.min(MAX_CELLS, Math.floor(MAX_CELLS_TIMES_TEST_LINES / testLines));
  const limits = { rects: MAX_RECTS, cells };
  const document = RectsDocument.parse(text, { limits, isRulesFile: true });
  const { fields } = document;
  if (fields.length > MAX_FIELDS) return tooLarge(`${MAX_FIELDS} fields`);
  const error = errorsOf(document).at(0);
  // These two speak of a file's limits.
  if (error?.message === CELL_LIMIT) {
    return tooLarge(
      `${withCommas(cells)} cells${cells < MAX_CELLS ? ' with tests this long' : ''}`,
    );
  }
  if (error?.message === rectLimit(MAX_RECTS)) {
    return tooLarge(`${withCommas(MAX_RECTS)} rectangles`);
  }
  if (error) return { note: `Line ${error.line + 1}: ${error.message}`, isError: true };
  if (fields.length === 0) return {};
  return {
    svg: fields
      .flatMap((field) => [
        ...exportSvg(document, field, { layoutWidth: LAYOUT_WIDTH, isThemed: true }),
      ])
      .join(''),
  };
}

function tooLarge(limit: string): Drawing {
  return { note: `Not drawn: a block may have ${limit}. Open it as a .rects file.` };
}
