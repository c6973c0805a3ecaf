// Which `let` a name means. It uses only the text, so that it also holds while values are invalid.
import type { RectsField, RectsDocument } from '../../document';
import { lineInFile, type FileLine } from '../../diagnostics';
import { declaredName, meantKind, type Lines } from '../../syntax';

/** Each value's name, and the line of its first `let`. */
type Declarations = ReadonlyMap<string, number>;

const cache = new WeakMap<object, Declarations>();

/** The values above this line hold for the whole file. */
export function firstHeaderLine({ fields, sections, source }: RectsDocument): FileLine {
  const starts = [fields.find(({ parsed }) => parsed.header), sections.at(0)];
  return Math.min(...starts.map((it) => it?.firstLine ?? source.lineCount));
}

export function fileValues(document: RectsDocument): Declarations {
  return declaredIn(document, () => document.source.excerpt(0, firstHeaderLine(document)));
}

/** Its lines count from the field's first. A field with no `field` line has only the file's. */
export function fieldValues({ parsed }: RectsField): Declarations {
  return parsed.header ? declaredIn(parsed, () => parsed.text) : new Map();
}

/** The line of the `let` that a name means in a field, or above the first. */
export function lineOfValue(
  document: RectsDocument,
  field: RectsField | undefined,
  name: string,
): FileLine | undefined {
  const own = field && fieldValues(field).get(name);
  return field && own !== undefined ? lineInFile(field, own) : fileValues(document).get(name);
}

function declaredIn(owner: object, linesOf: () => Lines): Declarations {
  const known = cache.get(owner);
  if (known) return known;
  const declarations = new Map<string, number>();
  for (const { line, statement } of linesOf().statements()) {
    const name = meantKind(statement) === 'let' ? declaredName(statement)?.value : undefined;
    if (name !== undefined && !declarations.has(name)) declarations.set(name, line);
  }
  cache.set(owner, declarations);
  return declarations;
}
