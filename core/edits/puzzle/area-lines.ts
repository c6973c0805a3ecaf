// Edits the statements that cover a block of cells. A stroke may split one into several.
import { axisOf, directionOf, FLOORS, type Area, type Floor } from '../../puzzle';
import { areaAt, heightOf, widthOf } from './areas';
import type { PuzzleEditor, StatementLine } from './puzzle-editor';

export type FloorKind = 'wall' | Floor['name'];

export const FLOOR_KINDS: readonly FloorKind[] = ['wall', ...FLOORS.map(({ name }) => name)];

export type AreaKind = FloorKind | 'fence' | 'door' | 'exit';

export function areaOfLine({ statement }: StatementLine<AreaKind>): Area {
  const [x, y] = [statement.x.value, statement.y.value];
  if (!('side' in statement)) {
    return areaAt(x, y, statement.size?.width.value, statement.size?.height.value);
  }
  const length = statement.kind === 'exit' ? statement.length?.value : 1;
  const isUpright = axisOf(directionOf(statement.side.value)) === 'x';
  return isUpright ? areaAt(x, y, 1, length) : areaAt(x, y, length, 1);
}

/** Writes an area as `X Y [WIDTH HEIGHT]`, or with a side as `X Y SIDE [LENGTH]`. */
export function wordsOfArea(area: Area, side?: string): (string | number)[] {
  const [width, height] = [widthOf(area), heightOf(area)];
  const size = side ? [width * height] : [width, height];
  return [area.left, area.top, ...(side ? [side] : []), ...(width * height > 1 ? size : [])];
}

/**
 * Rewrites a line to cover `parts`. It is removed if there are none, and repeated if there are
 * several.
 */
export function reshape(
  editor: PuzzleEditor,
  lineStatement: StatementLine<AreaKind>,
  parts: readonly Area[],
): void {
  const { line, statement } = lineStatement;
  const { lines } = editor;
  const text = editor.puzzleField.parsed.text.line(line);
  const side = 'side' in statement ? text.slice(statement.side.start, statement.side.end) : '';
  const [old, ...wanted] = [areaOfLine(lineStatement), ...parts].map((it) =>
    wordsOfArea(it, side).join(' '),
  );
  if (wanted.length === 1 && wanted[0] === old) return;

  const { start } = statement.x;
  const end = text
    .slice(0, statement.options.at(0)?.keySpan.start ?? lines.endOf(line))
    .trimEnd().length;
  if (wanted.length === 0) lines.remove(line);
  else lines.replace(line, { start, end }, wanted[0]);
  const options = text.slice(end, lines.endOf(line));
  lines.addBelow(line, ...wanted.slice(1).map((words) => text.slice(0, start) + words + options));
}
