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
import type { Draft, Line, PuzzleChange } from './draft';

/** The same side of each cell in part of a row or column. */
export interface Stretch {
  readonly area: Area;
  readonly side: Direction;
}

export type SideLine = Line<'fence' | 'door' | 'exit'>;

/** Adds fences or doors along a range, or removes them if the whole range has them already. */
export function paintBarrier(kind: 'fence' | 'door', stretch: Stretch): PuzzleChange {
  return (draft) => {
    const { board } = draft.puzzle;
    const { area, side } = stretch;
    if (hasInheritedBarrier(draft, stretch))
      return draft.refuseInherited('The fence or door there');
    const along = linesAlong(draft, stretch, ['fence', 'door']);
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
    for (const { line } of unwanted) draft.lines.remove(line);
    for (const cell of missing) draft.add(kind, writeCell(board, cell), SIDES[side]);
    return `${missing.length > 0 ? 'Added a' : 'Removed the'} ${kind} at ${showStretch(stretch)}.`;
  };
}

/**
 * Adds an exit along the edge, for all pieces or for one label, or removes it if it is there
 * already.
 */
export function paintExit(stretch: Stretch, label?: Label): PuzzleChange {
  return (draft) => {
    const { area, side } = stretch;
    const cells = cellsIn(draft.puzzle.board, area);
    const isInherited = draft.inherited?.exits.some(
      (exit) =>
        exit.side === side &&
        cells.includes(exit.cell) &&
        (!exit.labels || exit.labels.some((it) => it === label)),
    );
    if (isInherited) return draft.refuseInherited('That exit');
    const isForThem = ({ statement: { options } }: SideLine): boolean =>
      label === undefined ? options.length === 0 : options.some(({ value }) => value === label);
    const shut = linesAlong(draft, stretch, ['exit'])
      .filter(isForThem)
      .reduce((parts, line) => parts.flatMap((it) => without(it, areaOfLine(line))), [area]);
    clearSides(draft, stretch, ['exit']);
    if (shut.length === 0) return `Removed the exit at ${showStretch(stretch)}.`;
    const who = label === undefined ? [] : [`for=${writeLabel(label)}`];
    draft.add('exit', ...wordsOfArea(area, SIDES[side]), ...who);
    return `Added an exit at ${showStretch(stretch)}.`;
  };
}

/**
 * Removes what is at a side of the area's cells, or at any side. Returns whether the text had
 * anything.
 */
export function clearSides(
  draft: Draft,
  { area, side }: { readonly area: Area; readonly side?: Direction },
  kinds: readonly SideLine['statement']['kind'][] = ['fence', 'door', 'exit'],
): boolean {
  const lines = linesAlong(draft, { area, side }, kinds);
  for (const line of lines) {
    const isExit = line.statement.kind === 'exit';
    reshape(draft, line, isExit ? without(areaOfLine(line), area) : []);
  }
  return lines.length > 0;
}

/**
 * Finds the lines along a range. A fence or door may be written from the cell on either side of it.
 */
function linesAlong(
  draft: Draft,
  { area, side }: { readonly area: Area; readonly side?: Direction },
  kinds: readonly SideLine['statement']['kind'][],
): SideLine[] {
  const touches = (cells: Area, at: Direction): boolean =>
    (side ?? at) === at && sharedBy(cells, area) !== undefined;
  return draft.all(...kinds).filter((line) => {
    const [own, at] = [areaOfLine(line), sideOf(line)];
    const beyond = areaAt(own.left + STEPS[at].x, own.top + STEPS[at].y);
    return touches(own, at) || touches(beyond, opposite(at));
  });
}

function hasInheritedBarrier({ inherited }: Draft, { area, side }: Stretch): boolean {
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

function showStretch({ area, side }: Stretch): string {
  return `the ${SIDES[side]} of ${showArea(area)}`;
}
