import assert from 'node:assert/strict';
import { RectsDocument } from '../../core/document';

const MARKER = /^(\s*\/\/\s*)(\^+) ([\w-]+)(?:: (.*))?$/;

export const diagnosticsOf = (text: string) => [...RectsDocument.parse(text).diagnostics()];

/**
 * Asserts that a text has just the diagnostics that its comments mark, each under its place:
 *
 *     rect wall 0 0 10 10
 *     //   ^^^^ overlap: part of the message
 */
export function check(text: string) {
  const expected = [];
  let marked = 0;
  text.split('\n').forEach((line, at) => {
    const [, lead, carets, code, says = ''] = MARKER.exec(line) ?? [];
    if (!carets) marked = at;
    else expected.push({ line: marked, start: lead.length, length: carets.length, code, says });
  });
  const actual = diagnosticsOf(text).map(({ line, start, end, code, message }, at) => {
    const says = expected[at] && message.includes(expected[at].says) ? expected[at].says : message;
    return { line, start, length: end - start, code, says };
  });
  assert.deepEqual(actual, expected);
}

/** The diagnostics of a text as `LINE code`, with lines from 1. */
export const codesOf = (text: string) =>
  diagnosticsOf(text).map((it) => `${it.line + 1} ${it.code}`);
