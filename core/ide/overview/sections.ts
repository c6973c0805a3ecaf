// The line ranges of a field that the outline and folding share. Lines count from the field's first.
import type { RectsField, DocumentSection } from '../../document';
import type { Place } from '../../diagnostics';
import { bisect } from '../../geometry';
import type { Field } from '../../model';
import { declaredName, meantKind, type LineStatement } from '../../syntax';

/** A layer or a test, from its opening line to its last statement. */
export interface Section {
  readonly name: string | undefined;
  /** Its name, or its keyword. */
  readonly place: Place;
  readonly lastLine: number;
}

/** One at a time, since a caller may want only the first few of thousands. */
export function* sectionsOf(field: RectsField): Generator<Section> {
  if (field.kind === 'puzzle') {
    yield* field.check.tests;
    return;
  }
  const { parsed } = field;
  const sectionOf = ({ line, statement }: LineStatement, end: number): Section => {
    const name = declaredName(statement);
    const { start, end: nameEnd } = name ?? statement.keyword;
    const place = { line, start, end: nameEnd };
    return { name: name?.value, place, lastLine: lastLineOf(parsed, end) };
  };
  let open: LineStatement | undefined;
  for (const next of parsed.statements) {
    if (meantKind(next.statement) !== 'layer') continue;
    if (open) yield sectionOf(open, next.line);
    open = next;
  }
  if (open) yield sectionOf(open, Infinity);
}

/** The line of the last statement above a line. The comments after it belong to what follows. */
export function lastLineOf(field: Field, above = Infinity): number {
  const { statements } = field;
  const count = bisect(statements.length, (at) => statements[at].line >= above);
  const last = Math.max(field.place.line, count > 0 ? statements[count - 1].line : 0);
  if (field.kind === 'puzzle') return last;
  const rectCount = field.rectLines.countAbove(above);
  return rectCount > 0 ? Math.max(last, field.rectLines.line(rectCount - 1)) : last;
}

/** Returns the last line of a `files` section. */
export function lastLineOfRules({ text }: DocumentSection): number {
  return text.statements().at(-1)?.line ?? 0;
}
