// A field's lines count from its own first, so that it outlives edits above it. The two kinds of
// line are plain numbers, which the compiler keeps from being taken for each other.

/** From 0, at the file's first line. */
export type FileLine = number & { readonly countedFrom?: 'file' };

/** From 0, at the first line of a field or a section. */
export type FieldLine = number & { readonly countedFrom?: 'field' };

/** A field or a section, with where it stands. Only the functions below add or subtract that. */
export interface Positioned {
  readonly firstLine: FileLine;
}

export function lineInFile({ firstLine }: Positioned, line: FieldLine): FileLine {
  return firstLine + line;
}

export function lineInField({ firstLine }: Positioned, line: FileLine): FieldLine {
  return line - firstLine;
}

interface Located {
  readonly line: FieldLine;
  readonly related?: readonly { readonly line: FieldLine }[];
}

/** A place or a diagnostic of a field, and the places that it links to, with their lines in the file. */
export function inFile<It extends Located>(
  field: Positioned,
  it: It,
): Omit<It, 'line'> & { readonly line: FileLine } {
  if (field.firstLine === 0) return it as Omit<It, 'line'> & { readonly line: number };
  const moved = { ...it, line: lineInFile(field, it.line) };
  return it.related
    ? { ...moved, related: it.related.map((other) => inFile(field, other)) }
    : moved;
}
