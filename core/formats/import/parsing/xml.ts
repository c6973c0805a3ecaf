import { SaxesParser } from 'saxes';
import { shortened, type Span } from '../../../diagnostics';
import type { Exact } from '../../../geometry';
import { requiredNumber } from './decimal';
import { ImportError } from '../import-error';
import type { SpanEdit } from '../drafts/layout-draft';
import { checkTreeLimits, MAX_TREE_BYTES, tooLarge } from '../limits';
import { type FileText, parsedOnce } from '../file-text';

export interface Element {
  readonly name: string;
  readonly attributes: Readonly<Partial<Record<string, string>>>;
  readonly children: readonly Element[];
  /** The span of the opening tag. */
  readonly span: Span;
  /** Of an attribute's value, without its quotes, or of the tag if it has no such attribute. */
  spanOf(key: string): Span;
  /** The edit that gives it an attribute which it lacks. */
  adding(key: string, value: string): SpanEdit;
}

const ATTRIBUTE = /([^\s=]+)\s*=\s*(?:"([^"]*)"|'([^']*)')/g;

export class XmlElement implements Element {
  readonly children: XmlElement[] = [];
  /** Where its closing tag ends. */
  end: number;

  constructor(
    readonly name: string,
    readonly attributes: Element['attributes'],
    readonly span: Span,
    private readonly file: string,
  ) {
    this.end = span.end;
  }

  /** What stands between its tags, as it is written. */
  get contentSpan(): Span {
    const start = this.span.end;
    return { start, end: this.end === start ? start : this.file.lastIndexOf('<', this.end - 1) };
  }

  /** Its own text, trimmed. It is parsed only when it is asked for: most is data of tiles. */
  get text(): string {
    const { start, end } = this.contentSpan;
    const written = this.file.slice(start, end);
    if (!written.includes('<') && !written.includes('&')) return written.trim();
    let text = '';
    const parser = new SaxesParser({ fragment: true });
    for (const event of ['text', 'cdata'] as const) parser.on(event, (part) => (text += part));
    parser.write(written).close();
    return text.trim();
  }

  spanOf(key: string): Span {
    for (const match of this.file.slice(this.span.start, this.span.end).matchAll(ATTRIBUTE)) {
      if (match[1] !== key) continue;
      const end = this.span.start + match.index + match[0].length - 1;
      return { start: end - (match.at(2) ?? match[3]).length, end };
    }
    return this.span;
  }

  adding(key: string, value: string): SpanEdit {
    const tag = this.file.slice(this.span.start, this.span.end);
    const at = this.span.start + tag.slice(0, tag.endsWith('/>') ? -2 : -1).trimEnd().length;
    return { start: at, end: at, text: ` ${key}="${value}"` };
  }
}

export function childNamed<Child extends Element>(
  parent: { readonly children: readonly Child[] },
  name: string,
): Child | undefined {
  return parent.children.find((child) => child.name === name);
}

export function numberAttribute(element: Element, key: string): Exact {
  return requiredNumber(key, element.attributes[key], () => element.spanOf(key));
}

/** Returns a text that is equal for equal elements, leaving out some attributes and children. */
export function canonicalXml(element: XmlElement, without: readonly string[] = []): string {
  const { name, attributes, children } = element;
  const kept = Object.entries(attributes).filter(([key]) => !without.includes(key));
  const inside = children.filter((it) => !without.includes(it.name)).map((it) => canonicalXml(it));
  const text = children.length === 0 ? element.text : '';
  return `${JSON.stringify([name, kept.sort(), text])}(${inside.sort().join()})`;
}

export function looksLikeXml({ text }: FileText): boolean {
  return /^\s*</.test(text);
}

export function hasXmlRoot(file: FileText, name: string): boolean {
  return looksLikeXml(file) && xmlOf(file).name === name;
}

/** Old Tiled maps have a `<tile>` in these for each cell of the grid. */
const BULK = ['data', 'chunk'];

/** The root element. Entities that a DOCTYPE declares are never expanded: using one is an error. */
export const xmlOf = parsedOnce((text): XmlElement => {
  if (text.length > MAX_TREE_BYTES) throw new ImportError(tooLarge(MAX_TREE_BYTES));
  const parser = new SaxesParser({ position: false, xmlns: false });
  const document = new XmlElement('', {}, { start: 0, end: 0 }, text);
  const open = [document];
  let elements = 0;
  let isAtEnd = false;
  let skipped = 0;
  const position = (): number => parser.position + skipped;

  parser.on('opentag', ({ name, attributes }) => {
    const span = { start: text.lastIndexOf('<', position() - 1), end: position() };
    const element = new XmlElement(name, attributes, span, text);
    const parent = open[open.length - 1];
    if (name !== 'tile' || !BULK.includes(parent.name)) {
      parent.children.push(element);
      elements++;
    }
    checkTreeLimits(open.push(element) - 1, elements, span);
  });
  parser.on('closetag', () => {
    open[open.length - 1].end = position();
    open.pop();
  });
  parser.on('error', ({ message }) => {
    const start = Math.max(0, Math.min(position(), text.length) - 1);
    const span = { start, end: start + 1 };
    if (!isAtEnd) throw new ImportError(`Invalid XML: ${shortened(message)}`, span);
    const missing = open.length > 1 ? `</${shortened(open[1].name)}>` : 'its first tag ends';
    throw new ImportError(`The file is cut short: its XML stops before ${missing}.`, span);
  });

  let written = 0;
  for (const { start, end } of tileDataIn(text)) {
    parser.write(text.slice(written, start));
    skipped += end - start;
    written = end;
  }
  parser.write(text.slice(written));
  isAtEnd = true;
  parser.close();
  return document.children[0];
});

/** Nearly all of a Tiled map is encoded tiles, which hold no markup that the parser must see. */
function* tileDataIn(text: string): Generator<Span> {
  for (const match of text.matchAll(/<data encoding="\w+"(?: compression="\w*")?>/g)) {
    const start = match.index + match[0].length;
    const end = text.indexOf('<', start);
    const data = end > start ? text.slice(start, end) : '';
    // A `>` could end a comment that the tag is in.
    if (data && !data.includes('>') && !data.includes('&')) yield { start, end };
  }
}
