import { counted, withCommas, type Diagnostic } from '../../core/diagnostics';
import { displayWidth } from '../../core/syntax';
import { CannotRun } from '../exit';
import { stdout } from '../output';
import { printable } from '../printable';
import { PairGroups } from './groups';
import type { ReportedFile, Report } from './report';

/** Later diagnostics of a code take one line each, so that thousands of them can still be scanned. */
const EXCERPTS_FOR_EACH_CODE = 10;
const CONTEXT_CHARACTERS = 80;
const MAX_LISTED = 10;
const MAX_UNGROUPED_WARNINGS = 20;

/** A terminal's codes for red, yellow, blue, faint and bold. */
const STYLES = { error: 31, warning: 33, information: 34, hint: 2, margin: 2, summary: 1 };

function diagnosticLine(path: string, found: Diagnostic, paint = (text: string) => text): string {
  const { line, start, severity, code, message } = found;
  return `${printable(path)}:${line + 1}:${start + 1}: ${paint(`${severity} ${code}`)}: ${printable(message)}`;
}

/** Refuses a command whose answer would mean nothing while the file has these errors. */
export function errorsIn(path: string, errors: readonly Diagnostic[]): CannotRun {
  const lines = firstOf(errors, (error) => diagnosticLine(path, error));
  return new CannotRun(`${path} has ${counted(errors.length, 'error')}:`, lines);
}

/** A line for each of the first few, and one that counts the rest. */
export function firstOf<Item>(items: readonly Item[], lineOf: (item: Item) => string): string[] {
  const rest = items.length - MAX_LISTED;
  const lines = items.slice(0, MAX_LISTED).map(lineOf);
  return rest > 0 ? [...lines, `  and ${withCommas(rest)} more`] : lines;
}

export function textReport(): Report {
  const hasColor = stdout.isTerminal && !process.env.NO_COLOR;
  const styled = (style: keyof typeof STYLES, text: string): string =>
    hasColor ? `\x1b[${STYLES[style]}m${text}\x1b[0m` : text;
  const excerpts = new Map<string, number>();
  const groups = new PairGroups();
  let file: ReportedFile | undefined;
  return {
    startFile(started) {
      file = started;
      groups.addFile(file);
    },
    add(found) {
      if (!file) return;
      groups.add(file.checked, found);
      const paint = (text: string): string => styled(found.severity, text);
      stdout.write(`${diagnosticLine(file.path, found, paint)}\n`);
      const shown = excerpts.get(found.code) ?? 0;
      if (shown >= EXCERPTS_FOR_EACH_CODE || found.start === found.end) return;
      excerpts.set(found.code, shown + 1);
      const { text, indent, width } = excerptOf(
        file.checked.document?.lineText(found.line) ?? '',
        found,
      );
      const number = String(found.line + 1).padStart(5);
      stdout.write(`${styled('margin', `${number} |`)} ${text}\n`);
      const margin = styled('margin', `${' '.repeat(number.length)} |`);
      stdout.write(`${margin} ${' '.repeat(indent)}${paint('^'.repeat(width))}\n`);
    },
    end(tally) {
      const worst = tally.worstFiles();
      if (worst.length > 0) stdout.write('\nThe files with the most problems:\n');
      for (const [path, count] of worst)
        stdout.writeLine(`${withCommas(count).padStart(9)}  ${path}`);
      const grouped = tally.warnings > MAX_UNGROUPED_WARNINGS ? groups.lines() : [];
      if (grouped.length > 0) stdout.writeLine('');
      for (const line of [...grouped, ...tally.fixLines()]) stdout.writeLine(line);
      if (tally.files > 0) stdout.write(`${styled('summary', tally.summary())}\n`);
    },
  };
}

/** The part of a line around a diagnostic, and the columns that the diagnostic takes in it. */
function excerptOf(
  line: string,
  { start, end }: Diagnostic,
): { text: string; indent: number; width: number } {
  const from = Math.max(0, start - CONTEXT_CHARACTERS);
  const to = Math.min(end, start + CONTEXT_CHARACTERS) + CONTEXT_CHARACTERS;
  const shown = (text: string): string => printable(text.replaceAll('\t', ' '));
  const before = shown((from > 0 ? '…' : '') + line.slice(from, start));
  const marked = shown(line.slice(start, Math.min(end, to)));
  const after = shown(line.slice(end, to) + (to < line.length ? '…' : ''));
  return {
    text: before + marked + after,
    indent: displayWidth(before),
    width: Math.max(1, displayWidth(marked)),
  };
}
