import type { Position, SignatureHelp, SignatureInformation } from 'vscode-languageserver-types';
import type { RectsDocument } from '../../document';
import {
  FUNCTION_NAMES,
  isFixedWord,
  keywordOf,
  matchForm,
  STATEMENTS,
  usageOf,
  type Word,
} from '../../syntax';
import { cursorAt, type Cursor } from '../cursor';
import { FUNCTION_MEANINGS, parametersOf, usageOfFunction } from '../formula-manual';
import { formsAt, formulaTypingAt, typingAt, type Typing } from './typing';

interface Signature {
  readonly text: string;
  readonly description?: string;
  readonly parameters: readonly { label: string; start: number; description?: string }[];
  readonly active: number;
  /** The one that fits best is shown first. */
  readonly fit: number;
}

/** Without `labelOffsets`, the client finds each parameter in the signature by its text. */
export function signatureHelpAt(
  document: RectsDocument,
  position: Position,
  labelOffsets: boolean,
): SignatureHelp | undefined {
  const cursor = cursorAt(document, position);
  const typing = cursor && typingAt(cursor);
  if (!cursor || !typing) return undefined;
  const inFormula = formulaTypingAt(cursor);
  const call = inFormula && openCall(inFormula.before);
  const signatures = call
    ? [call]
    : statementSignatures(cursor, inFormula ? onLastWord(typing) : typing);
  if (signatures.length === 0) return undefined;
  const best = signatures.reduce((a, b) => (b.fit > a.fit ? b : a));
  return {
    signatures: signatures.map((it) => informationOf(it, labelOffsets)),
    activeSignature: signatures.indexOf(best),
    activeParameter: best.active,
  };
}

/** After the spaces at the end of an unfinished formula, that is still the word being typed. */
function onLastWord(typing: Typing): Typing {
  const { before, word, after } = typing;
  return word.text
    ? typing
    : { before: before.slice(0, -1), word: before[before.length - 1], after };
}

/** The innermost function whose bracket these tokens leave open. */
function openCall(tokens: readonly Word[]): Signature | undefined {
  const open: { callee: string | undefined; commas: number }[] = [];
  tokens.forEach(({ text }, at) => {
    if (text === '(')
      open.push({ callee: at > 0 ? tokens[at - 1].text.toLowerCase() : undefined, commas: 0 });
    if (text === ')') open.pop();
    if (text === ',' && open.length > 0) open[open.length - 1].commas++;
  });
  for (const { callee, commas } of open.reverse()) {
    const name = FUNCTION_NAMES.find((it) => it === callee);
    if (!name) continue;
    const text = usageOfFunction(name);
    const parameters = parametersOf(name).map((label) => ({ label, start: text.indexOf(label) }));
    const active = Math.min(commas, parameters.length - 1);
    return { text, description: FUNCTION_MEANINGS[name], parameters, active, fit: 0 };
  }
  return undefined;
}

function statementSignatures(cursor: Cursor, { before, word, after }: Typing): Signature[] {
  const keyword = keywordOf(before.at(0)?.text ?? '');
  if (!keyword) return [];
  const isAtOption = [...before, ...after.slice(0, 1)].some(({ text }) => text === '=');
  if (isAtOption && STATEMENTS[keyword].options.length > 0) return [];

  const written = before.slice(1);
  // A lone `-` or `.` is a number on its way.
  const current = /^-?\.?$/.test(word.text) && word.text ? { ...word, text: '0' } : word;
  return formsAt(cursor, keyword).flatMap((form) => {
    const sofar = matchForm(form, written);
    if (sofar.fitting < written.length || sofar.rest.length === 0) return [];
    const withCurrent = matchForm(form, [...written, current]);
    const isFitting = current.text !== '' && withCurrent.fitting > written.length;
    const { rest, parameters: read } = isFitting ? withCurrent : sofar;
    const { text, starts } = usageOf(keyword, form);
    return {
      text,
      parameters: form.parameters.map(({ label, description }, at) => ({
        label,
        description,
        start: starts[at],
      })),
      active: form.parameters.length - rest.length - Number(isFitting),
      fit: read.filter(isFixedWord).length + Number(isFitting),
    };
  });
}

function informationOf(
  { text, description, parameters, active }: Signature,
  labelOffsets: boolean,
): SignatureInformation {
  return {
    label: text,
    documentation: description,
    parameters: parameters.map(({ label, start, description: documentation }) => ({
      label: labelOffsets ? [start, start + label.length] : label,
      documentation,
    })),
    activeParameter: active,
  };
}
