// A field's lines count from its own first, so that it survives edits above it. The two kinds of
// line are plain numbers, but the compiler does not let one be used as the other.

/** From 0, at the file's first line. */
export type FileLine = number & { readonly countedFrom?: 'file' };

/** From 0, at the first line of a field or a section. */
export type FieldLine = number & { readonly countedFrom?: 'field' };

/** A field or a section, with its first line. Only the functions below convert lines. */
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

/** Converts the lines of a field's place or diagnostic, and of its related places, to file lines. */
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
