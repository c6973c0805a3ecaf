import { SaxesParser } from 'saxes';
import type { Span } from '../../findings/finding';
import { shortened } from '../../findings/prose';
import { ImportError } from './import-error';
import { checkTreeLimits } from './tree-limits';

export interface Element {
  readonly name: string;
  readonly attributes: Readonly<Partial<Record<string, string>>>;
  readonly children: Element[];
  readonly span: Span;
}

/**
 * The root element, without any text content. Entities that a DOCTYPE declares are never expanded
 * or fetched: using one is an error.
 */
export function parseXml(
  text: string,
  isWanted: (name: string, parent: string) => boolean,
): Element {
  const parser = new SaxesParser({ position: false, xmlns: false });
  const document: Element = { name: '', attributes: {}, children: [], span: { start: 0, end: 0 } };
  const open = [document];
  let elements = 0;
  let isAtEnd = false;

  parser.on('opentag', ({ name, attributes }) => {
    const span = { start: text.lastIndexOf('<', parser.position - 1), end: parser.position };
    const element = { name, attributes, children: [], span };
    const parent = open[open.length - 1];
    if (isWanted(name, parent.name)) {
      parent.children.push(element);
      elements++;
    }
    checkTreeLimits(open.push(element) - 1, elements, span);
  });
  parser.on('closetag', () => open.pop());
  parser.on('error', ({ message }) => {
    const start = Math.max(0, Math.min(parser.position, text.length) - 1);
    const span = { start, end: start + 1 };
    if (!isAtEnd) throw new ImportError(`This is not valid XML: ${shortened(message)}`, span);
    const missing = open.length > 1 ? `</${shortened(open[1].name)}>` : 'its first tag ends';
    throw new ImportError(`The file is cut short: its XML stops before ${missing}.`, span);
  });

  parser.write(text);
  isAtEnd = true;
  parser.close();
  return document.children[0];
}
