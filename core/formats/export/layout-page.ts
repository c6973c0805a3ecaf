// One page that shows a layout as the preview does.
import type { DocumentSettings, RectsDocument, RectsLayout } from '../../document';
import { formatExact } from '../../geometry';
import { formulasOf, parseLine, referencesOf, wordsOf } from '../../syntax';
import { htmlPage, type PageBundle } from './html';

/** What a layout's page holds for its script. */
export interface LayoutPageData {
  /** A file with just that layout. */
  readonly text: string;
  readonly settings: Pick<DocumentSettings, 'rule' | 'margin'>;
}

/** `fileTitle` is the heading for a layout with no name. */
export function exportLayoutPage(
  document: RectsDocument,
  field: RectsLayout,
  fileTitle: string,
  bundle: PageBundle,
): string {
  const { rule, margin } = document.settings;
  const data: LayoutPageData = { text: textOf(document, field), settings: { rule, margin } };
  const title = [field.name, fileTitle].find((it) => it?.trim()) ?? 'Layout';
  return htmlPage(title, data, bundle);
}

/**
 * A page is handed to others, so it gets no comments, no other fields, and only the file's values
 * that the layout uses. Lines keep their numbers, which messages refer to.
 */
function textOf(document: RectsDocument, { parsed, firstLine }: RectsLayout): string {
  const lines = Array<string>(firstLine + parsed.text.lineCount).fill('');
  const fileValues = new Map(document.values.all.map(({ name, line }) => [name, line]));
  // The set grows while it is walked.
  const needed = new Set(Array.from({ length: parsed.text.lineCount }, (_, at) => firstLine + at));
  for (const line of needed) {
    const written = document.source.line(line);
    const statement = parseLine(written);
    if (!statement) continue;
    // A value that was set from outside is written in, so that its slider works.
    const set =
      statement.kind === 'let' ? document.settings.values?.get(statement.name.value) : undefined;
    if (statement.kind === 'let' && set !== undefined) {
      lines[line] = written.slice(0, statement.formula.start) + formatExact(set);
      continue;
    }
    lines[line] = written.slice(0, wordsOf(written).comment?.start).trim();
    for (const { name } of formulasOf(statement).flatMap(referencesOf)) {
      const declared = name === undefined ? undefined : fileValues.get(name);
      if (declared !== undefined) needed.add(declared);
    }
  }
  return lines.join('\n');
}
