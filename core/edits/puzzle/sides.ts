// Fences, doors and exits, which lie along the sides of cells.
import {
  cellAt,
  cellBeside,
  cellsIn,
  directionOf,
  opposite,
  SIDES,
  STEPS,
  writeCell,
  writeLabel,
  type Area,
  type Direction,
} from '../../puzzle';
import type { Label } from '../../syntax';
import { areaOfLine, reshape, wordsOfArea } from './area-lines';
import { areaAt, holdsCell, sharedBy, showArea, without } from './areas';
import type { PuzzleEditor, StatementLine, PuzzleChange } from './puzzle-editor';

/** The same side of each cell in part of a row or column. */
export interface SideRange {
  readonly area: Area;
  readonly side: Direction;
}

export type SideLine = StatementLine<'fence' | 'door' | 'exit'>;

/** Adds fences or doors along a range, or removes them if the whole range has them already. */
export function paintBarrier(kind: 'fence' | 'door', range: SideRange): PuzzleChange {
  return (editor) => {
    const { board } = editor.puzzle;
    const { area, side } = range;
    if (hasInheritedBarrier(editor, range))
      return editor.refuseInherited('The fence or door there');
    const along = linesAlong(editor, range, ['fence', 'door']);
    // A door that opens the other way is reversed.
    const wanted = along.filter(
      (line) => line.statement.kind === kind && (kind === 'fence' || sideOf(line) === side),
    );
    const present = new Set(
      wanted.map((line) => {
        const cell = cellAt(board, line.statement.x.value, line.statement.y.value) ?? 0;
        return sideOf(line) === side ? cell : cellBeside(board, cell, opposite(side));
      }),
    );
    const missing = cellsIn(board, area).filter((cell) => !present.has(cell));
    const unwanted = missing.length > 0 ? along.filter((it) => !wanted.includes(it)) : wanted;
    for (const { line } of unwanted) editor.lines.remove(line);
    for (const cell of missing) editor.add(kind, writeCell(board, cell), SIDES[side]);
    return `${missing.length > 0 ? 'Added a' : 'Removed the'} ${kind} at ${showSideRange(range)}.`;
  };
}

/**
 * Adds an exit along the edge, for all pieces or for one label, or removes it if it is there
 * already.
 */
export function paintExit(range: SideRange, label?: Label): PuzzleChange {
  return (editor) => {
    const { area, side } = range;
    const cells = cellsIn(editor.puzzle.board, area);
    const isInherited = editor.inherited?.exits.some(
      (exit) =>
        exit.side === side &&
        cells.includes(exit.cell) &&
        (!exit.labels || exit.labels.some((it) => it === label)),
    );
    if (isInherited) return editor.refuseInherited('That exit');
    const isForThem = ({ statement: { options } }: SideLine): boolean =>
      label === undefined ? options.length === 0 : options.some(({ value }) => value === label);
    const shut = linesAlong(editor, range, ['exit'])
      .filter(isForThem)
      .reduce((parts, line) => parts.flatMap((it) => without(it, areaOfLine(line))), [area]);
    clearSides(editor, range, ['exit']);
    if (shut.length === 0) return `Removed the exit at ${showSideRange(range)}.`;
    const who = label === undefined ? [] : [`for=${writeLabel(label)}`];
    editor.add('exit', ...wordsOfArea(area, SIDES[side]), ...who);
    return `Added an exit at ${showSideRange(range)}.`;
  };
}

/**
 * Removes what is at a side of the area's cells, or at any side. Returns whether the text had
 * anything.
 */
export function clearSides(
  editor: PuzzleEditor,
  { area, side }: { readonly area: Area; readonly side?: Direction },
  kinds: readonly SideLine['statement']['kind'][] = ['fence', 'door', 'exit'],
): boolean {
  const lines = linesAlong(editor, { area, side }, kinds);
  for (const line of lines) {
    const isExit = line.statement.kind === 'exit';
    reshape(editor, line, isExit ? without(areaOfLine(line), area) : []);
  }
  return lines.length > 0;
}

/**
 * Finds the lines along a range. A fence or door may be written from the cell on either side of it.
 */
function linesAlong(
  editor: PuzzleEditor,
  { area, side }: { readonly area: Area; readonly side?: Direction },
  kinds: readonly SideLine['statement']['kind'][],
): SideLine[] {
  const touches = (cells: Area, at: Direction): boolean =>
    (side ?? at) === at && sharedBy(cells, area) !== undefined;
  return editor.all(...kinds).filter((line) => {
    const [own, at] = [areaOfLine(line), sideOf(line)];
    const beyond = areaAt(own.left + STEPS[at].x, own.top + STEPS[at].y);
    return touches(own, at) || touches(beyond, opposite(at));
  });
}

function hasInheritedBarrier({ inherited }: PuzzleEditor, { area, side }: SideRange): boolean {
  if (!inherited) return false;
  const isAlong = (cell: number, at: Direction): boolean =>
    at === side && holdsCell(inherited, area, cell);
  return [...inherited.fences, ...inherited.doors].some(
    (it) =>
      isAlong(it.cell, it.side) ||
      isAlong(cellBeside(inherited, it.cell, it.side), opposite(it.side)),
  );
}

export function sideOf({ statement }: SideLine): Direction {
  return directionOf(statement.side.value);
}

function showSideRange({ area, side }: SideRange): string {
  return `the ${SIDES[side]} of ${showArea(area)}`;
}
