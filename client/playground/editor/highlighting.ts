// The colours that need no server. Pieces get theirs from its semantic tokens.
import { json } from '@codemirror/lang-json';
import { xml } from '@codemirror/lang-xml';
import { StreamLanguage, syntaxHighlighting, type StringStream } from '@codemirror/language';
import type { Extension } from '@codemirror/state';
import { classHighlighter } from '@lezer/highlight';
import { isRectsFile } from '../../../core/rules';
import { keywordOf } from '../../../core/syntax';

const WORD = /^[\p{L}_][\p{ID_Continue}.-]*/u;

const rects = StreamLanguage.define({
  name: 'rects',
  token: tokenAt,
  languageData: { commentTokens: { line: '//' }, wordChars: '-' },
});

function tokenAt(stream: StringStream): string | null {
  const isFirst = stream.string.slice(0, stream.pos).trim() === '';
  if (stream.match(/^\/\/.*/)) return 'comment';
  if (stream.match(/^"(?:[^"\\]|\\.)*"?/)) return 'string';
  if (stream.match(/^-?\d*\.?\d+(?:[x×](?=[-.(\d]))?/i)) return 'number';
  if (stream.match(/^[|.#]/)) return 'punctuation';
  if (!stream.match(WORD)) {
    stream.next();
    return null;
  }
  if (isFirst && keywordOf(stream.current().toLowerCase())) return 'keyword';
  return stream.peek() === '=' ? 'propertyName' : null;
}

/** Other tools' files are told apart by their first character. */
export function highlightingFor(path: string, text: string): Extension {
  const first = /\S/.exec(text)?.[0] ?? '';
  const other = first === '<' ? xml() : /[{[]/.test(first) ? json() : [];
  return [isRectsFile(path) ? rects : other, syntaxHighlighting(classHighlighter)];
}
