// schemas/rects-export.schema.json describes what this writes.
import type { DocumentField } from '../../document';
import { fromExact } from '../../geometry';
import { puzzleAsData, rectsAsData } from './data';

/** In pieces, with a line for each rectangle, since a layout may have a million. */
export function* exportJson(fields: readonly DocumentField[]): Generator<string> {
  yield '{"fields":[';
  for (const [at, placed] of fields.entries()) {
    const { name = null } = placed;
    const bounds = placed.kind === 'layout' ? placed.layout.bounds : undefined;
    const puzzle = placed.kind === 'puzzle' ? placed.check.puzzle : undefined;
    const width = puzzle?.board.width ?? (bounds ? fromExact(bounds.right) : null);
    const height = puzzle?.board.height ?? (bounds ? fromExact(bounds.bottom) : null);
    const head = JSON.stringify({ field: placed.number, name, width, height });
    yield `${at > 0 ? ',' : ''}\n  ${head.slice(0, -1)},"rects":[`;

    let count = 0;
    for (const rect of rectsAsData(placed)) {
      yield `${count++ > 0 ? ',' : ''}\n    ${JSON.stringify(rect)}`;
    }
    yield ']';

    if (placed.kind === 'puzzle' && puzzle) {
      for (const [key, value] of Object.entries(puzzleAsData(puzzle, placed.check))) {
        if (value !== undefined) yield `,\n    "${key}":${JSON.stringify(value)}`;
      }
    }
    yield '}';
  }
  yield ']}\n';
}
