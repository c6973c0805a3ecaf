import type {
  ParameterInformation,
  Position,
  SignatureHelp,
  SignatureInformation,
} from 'vscode-languageserver-types';
import type { RectsDocument } from '../document/document';
import type { Keyword } from '../syntax/grammar';
import { cursorAt } from './cursor';
import { formsOf, keywordOf, parameterAfter, type Form } from './forms';
import { typingAt } from './typing';

/** Without `labelOffsets`, the client finds each parameter in the signature by its text. */
export function signatureHelpAt(
  document: RectsDocument,
  position: Position,
  labelOffsets: boolean,
): SignatureHelp | undefined {
  const cursor = cursorAt(document, position);
  const typing = cursor && typingAt(cursor);
  const keyword = keywordOf(typing?.before.at(0));
  if (!cursor || !typing || !keyword) return undefined;
  const { before, word, after } = typing;
  if ([...before, ...after.slice(0, 1)].some(({ text }) => text === '=')) return undefined;

  const written = before.slice(1);
  // A lone `-` or `.` is a number on its way.
  const current = /^-?\.?$/.test(word.text) && word.text ? { ...word, text: '0' } : word;
  const fitting = formsOf(keyword, cursor.placed?.field).flatMap((form) => {
    const next = parameterAfter(form, written);
    if (next === undefined || next === form.length) return [];
    const afterCurrent = current.text ? parameterAfter(form, [...written, current]) : undefined;
    const active = afterCurrent === undefined ? next : afterCurrent - 1;
    const fixedWords = form.slice(0, afterCurrent ?? next).filter((it) => it.takes === 'its-label');
    return [{ form, active, fit: fixedWords.length + Number(afterCurrent !== undefined) }];
  });
  if (fitting.length === 0) return undefined;

  const best = fitting.reduce((a, b) => (b.fit > a.fit ? b : a));
  return {
    signatures: fitting.map(({ form, active }) => ({
      ...signatureOf(keyword, form, labelOffsets),
      activeParameter: active,
    })),
    activeSignature: fitting.indexOf(best),
    activeParameter: best.active,
  };
}

function signatureOf(keyword: Keyword, form: Form, labelOffsets: boolean): SignatureInformation {
  let label: string = keyword;
  const parameters = form.map((parameter, at): ParameterInformation => {
    // A size is given whole or not at all, so its two numbers share their brackets.
    const opens = parameter.isOptional && parameter.label !== 'HEIGHT';
    const closes = parameter.isOptional && form.at(at + 1)?.label !== 'HEIGHT';
    label += opens ? ' [' : ' ';
    const start = label.length;
    label += parameter.label + (closes ? ']' : '');
    return {
      label: labelOffsets ? [start, start + parameter.label.length] : parameter.label,
      documentation: parameter.says,
    };
  });
  return { label, parameters };
}
