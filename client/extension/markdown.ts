// Draws fenced `rects` blocks in Markdown's preview. It renders in one go, so all work is bounded.
import type { MarkdownIt } from 'markdown-it';
import { faultsOf, RectsDocument } from '../../core/document';
import { withCommas } from '../../core/findings';
import { exportSvg } from '../../core/formats';
import { CELL_LIMIT, rectLimit } from '../../core/syntax';

const MOST_CHARACTERS = 20_000;
const MOST_FIELDS = 20;
/** A few characters can ask for a million of either. */
const MOST_RECTS = 2000;
const MOST_CELLS = 10_000;
/** Tests are played as a block is read, and each of their lines may move every cell. */
const MOST_CELLS_TIMES_TEST_LINES = 200_000;
/** After so long on one page, its other blocks wait for the next time that it is rendered. */
const MS_PER_PAGE = 250;
/** A page is rendered again after each keystroke, with the same blocks but one. */
const MOST_REMEMBERED = 200;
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
    if (remembered.size > MOST_REMEMBERED) remembered.delete(oldest);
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
  if (text.length > MOST_CHARACTERS) return tooLarge(`${withCommas(MOST_CHARACTERS)} characters`);
  const testLines = text.match(/^[\s,]*(move|expect)\b/gim)?.length ?? 0;
  const cells = Math.min(MOST_CELLS, Math.floor(MOST_CELLS_TIMES_TEST_LINES / testLines));
  const limits = { rects: MOST_RECTS, cells };
  const document = RectsDocument.parse(text, { limits, isRulesFile: true });
  const { fields } = document;
  if (fields.length > MOST_FIELDS) return tooLarge(`${MOST_FIELDS} fields`);
  const strayErrors = document.strayFindings.filter(({ severity }) => severity === 'error');
  const error = [...strayErrors, ...fields.flatMap(faultsOf)].at(0);
  // These two speak of a file's limits.
  if (error?.message === CELL_LIMIT) {
    return tooLarge(
      `${withCommas(cells)} cells${cells < MOST_CELLS ? ' with tests this long' : ''}`,
    );
  }
  if (error?.message === rectLimit(MOST_RECTS)) {
    return tooLarge(`${withCommas(MOST_RECTS)} rectangles`);
  }
  if (error) return { note: `Line ${error.line + 1}: ${error.message}`, isError: true };
  if (fields.length === 0) return {};
  return {
    svg: fields.flatMap((placed) => [...exportSvg(document, placed, LAYOUT_WIDTH)]).join(''),
  };
}

function tooLarge(limit: string): Drawing {
  return { note: `Not drawn: a block may have ${limit}. Open it as a .rects file.` };
}
