// schemas/rects-export.schema.json describes what this writes.
import type { DocumentField } from '../../document';
import { fromExact } from '../../geometry';
import { puzzleAsData, rectsAsData } from './data';

/** Yields the text in pieces, with a line for each rectangle, since a layout may have a million. */
export function* exportJson(fields: readonly DocumentField[]): Generator<string> {
  yield '{"fields":[';
  for (const [at, field] of fields.entries()) {
    const { name = null } = field;
    const bounds = field.kind === 'layout' ? field.layout.bounds : undefined;
    const puzzle = field.kind === 'puzzle' ? field.check.puzzle : undefined;
    const width = puzzle?.board.width ?? (bounds ? fromExact(bounds.right) : null);
    const height = puzzle?.board.height ?? (bounds ? fromExact(bounds.bottom) : null);
    const head = JSON.stringify({ field: field.number, name, width, height });
    yield `${at > 0 ? ',' : ''}\n  ${head.slice(0, -1)},"rects":[`;

    let count = 0;
    for (const rect of rectsAsData(field)) {
      yield `${count++ > 0 ? ',' : ''}\n    ${JSON.stringify(rect)}`;
    }
    yield ']';

    if (field.kind === 'puzzle' && puzzle) {
      for (const [key, value] of Object.entries(puzzleAsData(puzzle, field.check))) {
        if (value !== undefined) yield `,\n    "${key}":${JSON.stringify(value)}`;
      }
    }
    yield '}';
  }
  yield ']}\n';
}
