// What the editor's commands write into `rules.rects`. They only ever add lines.
import { writeName } from '../scene';
import { Source, type TextChange } from '../syntax';
import { literalGlob } from './glob';
import { Rules } from './rules';

export type RulesEdit = Required<TextChange>;

const INDENT = '  ';

/** Adds a `files` line. `rulesText` is empty if there are no rules yet. */
export function includeEdit(rulesText: string, line: string): RulesEdit {
  return appended(Source.of(rulesText), [line]);
}

/** Allows pairs in a section for this file alone, since other files reuse the same ids. */
export function allowEdit(
  rulesText: string,
  path: string,
  pairs: readonly (readonly [string, string])[],
): RulesEdit {
  const source = Source.of(rulesText);
  const allows = pairs.map(([a, b]) => `allow ${writeName(a)} ${writeName(b)}`);
  const glob = literalGlob(path);
  const section = Rules.parse(rulesText).sections.findLast((it) => it.glob.pattern === glob);
  if (!section)
    return appended(source, [`files ${JSON.stringify(glob)}`, ...allows.map((it) => INDENT + it)]);

  const last = source.line(section.lastLine);
  const indent = /^\s*/.exec(last)?.[0] ?? '';
  const start = source.lineEnd + (section.lastLine === section.line ? indent + INDENT : indent);
  return insertion(section.lastLine, last.length, allows.map((it) => start + it).join(''));
}

/** Adds lines at the end, after a blank line. */
function appended(source: Source, lines: readonly string[]): RulesEdit {
  const last = source.lineCount - 1;
  const isBlank = (line: number): boolean => source.line(line).trim() === '';
  const before = source.line(last) === '' ? [] : [''];
  if (!isBlank(last) || !isBlank(last - 1)) before.push('');
  return insertion(last, source.line(last).length, [...before, ...lines, ''].join(source.lineEnd));
}

function insertion(line: number, character: number, text: string): RulesEdit {
  const position = { line, character };
  return { range: { start: position, end: position }, text };
}
