// The `.atlas` text of libGDX and Spine. A page's name comes first or after a blank line, any other
// name is a region's, and each is followed by its `key: value` lines.
import type { Span } from '../../../diagnostics';
import { boxOf, ONE, type Exact, type Size } from '../../../geometry';
import { requiredNumber } from '../parsing/decimal';
import { cited, ImportError, ValueError } from '../import-error';
import type { LayoutDraft } from '../drafts/layout-draft';
import { checkCount } from '../limits';
import type { FileText } from '../file-text';
import type { InputFile, LayoutReader } from '../reader';
import { addFrames, addPage, type Frame } from './page';

export const reader: LayoutReader = { kind: 'layouts', recognises, read };

interface Written {
  readonly text: string;
  readonly span: Span;
}

interface Block extends Written {
  readonly entries: Map<string, Written>;
}

const QUARTER_TURN = 90 * ONE;
const KNOWN_KEY =
  /^\s*(size|format|filter|repeat|pma|scale|xy|bounds|rotate|orig|offsets?|index|split|pad)\s*:/;
const POSITION_KEY = /^\s*(xy|bounds)\s*:/;

function recognises({ content }: InputFile): boolean {
  return /^[ \t]*(size|format|filter|xy|bounds)[ \t]*:/m.test(content.text);
}

function read(file: InputFile, draft: LayoutDraft): void {
  const pages = recognises(file) ? pagesOf(file.content) : [];
  if (pages.length === 0) {
    throw new ImportError('Not a libGDX or Spine atlas: expected a page with "size:".');
  }
  for (const [page, ...regions] of pages) {
    // With a blank line above it, their own loaders would take a region for a page too.
    if (hasPosition(page)) {
      const message = `A blank line starts a page, but ${cited(page.text)} is a region.`;
      throw new ImportError(message, page.span);
    }
    const size = page.entries.has('size') ? draft.attempt(() => sizeIn(page)) : undefined;
    const field = addPage(file, draft, { span: page.span, image: page.text, size });
    addFrames(draft, field, regions, (region) => frameOf(region, draft));
  }
}

/** For each page, its own block and then those of its regions. */
function pagesOf(content: FileText): Block[][] {
  const pages: Block[][] = [];
  let page: Block[] | undefined;
  for (let line = 0, blocks = 0; line < content.lineCount; line++) {
    const written = trimmed(content.lineText(line), content.spanOf(line).start);
    const { text, span } = written;
    const colon = text.indexOf(':');
    if (text === '') page = undefined;
    else if (colon >= 0 && !isNameWithColon(content, line, page)) {
      const block = pages.at(-1)?.at(-1);
      const key = text.slice(0, colon).trim();
      if (block?.entries.has(key) && KNOWN_KEY.test(text)) {
        throw new ImportError(`${cited(block.text)} has ${cited(key)} twice.`, span);
      }
      block?.entries.set(key, trimmed(text.slice(colon + 1), span.start + colon + 1));
    } else {
      if (!page) pages.push((page = []));
      page.push({ ...written, entries: new Map() });
      checkCount(++blocks, 'regions', span);
    }
  }
  return pages;
}

/**
 * A region may have keys of its own, so `ui:cancel` could be one. It is a name if a position
 * follows it that the block above cannot take.
 */
function isNameWithColon(content: FileText, line: number, page: Block[] | undefined): boolean {
  if (KNOWN_KEY.test(content.lineText(line))) return false;
  if (!page) return KNOWN_KEY.test(content.lineText(line + 1));
  if (page.length > 1 && !hasPosition(page[page.length - 1])) return false;
  for (let next = line + 1; KNOWN_KEY.test(content.lineText(next)); next++) {
    if (POSITION_KEY.test(content.lineText(next))) return true;
  }
  return false;
}

function hasPosition({ entries }: Block): boolean {
  return entries.has('xy') || entries.has('bounds');
}

function trimmed(text: string, offset: number): Written {
  const start = offset + text.length - text.trimStart().length;
  return { text: text.trim(), span: { start, end: start + text.trim().length } };
}

/** The size is that of the upright sprite, which may lie on its side on the sheet. */
function frameOf(region: Block, draft: LayoutDraft): Frame | undefined {
  const [x, y, width, height] = region.entries.has('bounds')
    ? numbersIn(region, 'bounds', 4)
    : [...numbersIn(region, 'xy', 2), ...numbersIn(region, 'size', 2)];
  const turns = degreesOf(region) / QUARTER_TURN;
  if (!Number.isInteger(turns)) {
    const message = 'This frame is rotated about an unknown point, so it is not checked.';
    draft.unchecked(region.span, message, ['rotated', region.text]);
    return undefined;
  }
  const box = turns % 2 === 0 ? boxOf(x, y, width, height) : boxOf(x, y, height, width);
  return { name: region.text, box, span: region.span };
}

function degreesOf(region: Block): Exact {
  const rotate = region.entries.get('rotate')?.text.toLowerCase() ?? 'false';
  if (rotate === 'false') return 0;
  return rotate === 'true' ? QUARTER_TURN : numbersIn(region, 'rotate', 1)[0];
}

function sizeIn(page: Block): Size {
  const [width, height] = numbersIn(page, 'size', 2);
  return { width, height };
}

function numbersIn(block: Block, key: string, count: number): Exact[] {
  const entry = block.entries.get(key);
  if (!entry) {
    const message = `${cited(block.text)} needs "bounds:", or "xy:" and "size:". Is the file cut short?`;
    throw new ValueError(message, block.span);
  }
  const values = entry.text.split(',');
  if (values.length === count)
    return values.map((it) => requiredNumber(key, it.trim(), () => entry.span));
  throw new ValueError(`"${key}" should have ${count} numbers, with commas between.`, entry.span);
}
