// The formatter never adds, drops or joins lines, so line numbers stay as they are and any range of
// lines can be formatted.
import { MAX_LINE_CHARACTERS } from '../limits';
import { parseLine } from '../parse-line';
import type { StatementKind } from '../statements';
import { wordsOf } from '../words';
import { pad, widestOf } from './columns';
import { withSpacedFormulas } from './formulas';
import { Indentation } from './indentation';
import { formatStatements, type Written } from './statements';

const INDENT = '  ';
/** Comments line up after the statements that are no wider than this. */
const COMMENT_COLUMN_LIMIT = 80;
/** A longer block is aligned in parts, so that a huge file is not held twice over as objects. */
const LONGEST_BLOCK = 10_000;

/** Stands for a line that has no depth. */
const BLANK = -1;
const COMMENT = -2;

const FAMILIES: Partial<Record<StatementKind, StatementKind>> = {
  door: 'fence',
  exit: 'fence',
  hole: 'wall',
  stop: 'wall',
  expect: 'move',
};

interface BlockLine extends Written {
  readonly line: number;
  readonly comment: string;
}

/** It keeps the file's line ends, and ends the last line. */
export function formatText(text: string): string {
  const lineEnds = text.match(/\r\n?|\n/g) ?? [];
  const lines = formatLines(text.split(/\r\n?|\n/));
  const finalLineEnd = lines[lines.length - 1] === '' ? '' : (lineEnds.at(-1) ?? '\n');
  return lines
    .map((line, at) => {
      const end = lineEnds.at(at) ?? finalLineEnd;
      // An empty line between a CR and an LF would make one line end of two.
      return line === '' && end === '\n' && lineEnds[at - 1] === '\r' ? '\r\n' : line + end;
    })
    .join('');
}

/** Takes and returns lines without their line ends. Broken lines stay just as they are. */
export function formatLines(lines: readonly string[]): string[] {
  const formatted = [...lines];
  const depths = new Int8Array(lines.length).fill(BLANK);
  const indentation = new Indentation();
  let block: BlockLine[] = [];
  const put = (line: number, text: string): void => {
    const indented = text === '' ? '' : INDENT.repeat(depths[line]) + text;
    const mark = line === 0 && lines[0].startsWith('\uFEFF') ? '\uFEFF' : '';
    if (indented.length < MAX_LINE_CHARACTERS) formatted[line] = mark + indented;
  };
  const endBlock = (): void => {
    formatBlock(block).forEach((text, at) => put(block[at].line, text));
    block = [];
  };

  const comments: number[] = [];
  lines.forEach((written, line) => {
    const parsed = parseLine(written);
    if (parsed) depths[line] = indentation.depthOf(parsed) ?? COMMENT;
    if (parsed?.kind === 'broken') return;
    const text = parsed ? withSpacedFormulas(written, parsed) : written;
    const statement = text === written ? parsed : parseLine(text);
    // The spaces can take a line past its limit.
    if (statement?.kind === 'broken') return;
    const { words, comment: span } = wordsOf(text);
    const comment = span ? text.slice(span.start).trimEnd() : '';
    const first = block.at(0);
    if (statement) {
      const continues =
        first &&
        familyOf(first.statement.kind) === familyOf(statement.kind) &&
        (statement.kind !== 'rect' || depths[first.line] === depths[line]);
      if (!continues || block.length === LONGEST_BLOCK) endBlock();
      block.push({ line, text, words, statement, comment });
    } else if (span) {
      depths[line] = COMMENT;
      comments.push(line);
    } else {
      put(line, '');
      if (first?.statement.kind !== 'row') endBlock();
    }
  });
  endBlock();

  indentComments(depths);
  for (const line of comments) put(line, lines[line].slice(lines[line].indexOf('//')).trimEnd());
  return formatted;
}

/** Statements of one family are aligned with each other. */
function familyOf(kind: StatementKind): StatementKind {
  return FAMILIES[kind] ?? kind;
}

function formatBlock(block: readonly BlockLine[]): string[] {
  const statements = formatStatements(block);
  const width = widestOf(
    statements.filter((_, at) => block[at].comment !== ''),
    COMMENT_COLUMN_LIMIT,
  );
  return statements.map((text, at) =>
    block[at].comment === '' ? text : `${pad(text, width, 'left')}  ${block[at].comment}`,
  );
}

/** Comments go with the statement just below them, or else just above, or else further down. */
function indentComments(depths: Int8Array): void {
  let nextDepth = 0;
  for (let end = depths.length; end > 0;) {
    let start = end - 1;
    if (depths[start] === COMMENT) {
      while (start > 0 && depths[start - 1] === COMMENT) start--;
      const isAboveStatement = end < depths.length && depths[end] !== BLANK;
      const isBelowStatement = start > 0 && depths[start - 1] !== BLANK;
      depths.fill(
        !isAboveStatement && isBelowStatement ? depths[start - 1] : nextDepth,
        start,
        end,
      );
    } else if (depths[start] !== BLANK) {
      nextDepth = depths[start];
    }
    end = start;
  }
}
