// The tools of Design mode. Each turns a stroke into a change to the text.
import eraseIcon from '@vscode/codicons/src/icons/eraser.svg';
import moveIcon from '@vscode/codicons/src/icons/move.svg';
import exitIcon from '@vscode/codicons/src/icons/sign-out.svg';
import goalIcon from '@vscode/codicons/src/icons/target.svg';
import * as edits from '../../../../core/edits/puzzle';
import {
  cellBeside,
  cellsIn,
  codeOf,
  EMPTY,
  FLOORS,
  SIDES,
  STEPS,
  supports,
  WALL,
  type Area,
  type BoardState,
  type Floor,
  type MechanicName,
} from '../../../../core/puzzle';
import type { Label } from '../../../../core/syntax';
import { pointOf } from '../animation/pose';
import { travel } from '../input/directions';
import { capitalized } from '../descriptions';
import blockIcon from './icons/block.svg';
import doorIcon from './icons/door.svg';
import fenceIcon from './icons/fence.svg';
import pusherIcon from './icons/pusher.svg';
import tileIcon from './icons/tile.svg';
import wallIcon from './icons/wall.svg';
import { areaOf, firstCellOf, sideRangeOf, type Stroke } from './stroke';

/** The tool settings that the user has chosen. */
export interface ToolOptions {
  /** The colour code for new tiles and targets. */
  readonly code: number;
  /** The label that may pass a new exit. Undefined for all pieces. */
  readonly exitFor: Label | undefined;
}

export interface Tool {
  readonly name: string;
  readonly key: string;
  readonly icon: string;
  /** What a stroke selects: a block of cells, a range of their sides, or a piece to carry. */
  readonly aim: 'cells' | 'sides' | 'piece';
  /** The mechanic that the puzzle's rule must support. */
  readonly needs?: MechanicName;
  readonly option?: keyof ToolOptions;
  readonly howTo: string;
  /** Returns undefined if the stroke changes nothing. */
  changeOf(stroke: Stroke, start: BoardState, options: ToolOptions): edits.PuzzleChange | undefined;
}

const painting = (kind: edits.FloorKind): Pick<Tool, 'aim' | 'howTo' | 'changeOf'> => ({
  aim: 'cells',
  howTo: `Click or drag to paint ${kind}s, and again to remove them.`,
  changeOf: (stroke, { puzzle }) => edits.paintFloor(kind, areaOf(puzzle.board, stroke)),
});

const floorTool = ({ name, tool: { key, icon } }: Floor): Tool => ({
  name: capitalized(name),
  key,
  icon: `<svg viewBox="0 0 16 16" fill="none" stroke="currentColor" stroke-linecap="round" stroke-linejoin="round">${icon}</svg>`,
  needs: name,
  ...painting(name),
});

export const MOVE: Tool = {
  name: 'Move',
  key: 'V',
  icon: moveIcon,
  aim: 'piece',
  howTo:
    "Drag a piece or goal to move it, a block's side to resize it, or the corner to resize the board.",
  changeOf(stroke, start) {
    const { board } = start.puzzle;
    const { from, to } = stroke;
    const moved = travel(from, to);
    const cell = firstCellOf(board, stroke);
    if (moved.x === 0 && moved.y === 0) return undefined;
    if (cell === undefined) {
      const width = board.width + (from.x >= board.width ? moved.x : 0);
      const height = board.height + (from.y >= board.height ? moved.y : 0);
      const isSame = width === board.width && height === board.height;
      return isSame ? undefined : edits.resizeBoard({ width, height });
    }
    if (start.occupancy[cell] === EMPTY) {
      return edits.hasGoalOn(start.puzzle, cell)
        ? edits.moveGoal(cell, moved.x, moved.y)
        : undefined;
    }
    if (!isResizing(stroke, start)) return edits.movePiece(cell, moved.x, moved.y);
    const [area, side] = [areaOfPiece(start, start.occupancy[cell]), SIDES[stroke.side]];
    const by = STEPS[stroke.side].x === 0 ? moved.y : moved.x;
    return by === 0 ? undefined : edits.resizePiece(cell, { ...area, [side]: area[side] + by });
  },
};

export const ERASE: Tool = {
  name: 'Erase',
  key: 'E',
  icon: eraseIcon,
  aim: 'cells',
  howTo: 'Click to erase the topmost item, or drag to erase everything.',
  changeOf: (stroke, { puzzle }) =>
    edits.erase(areaOf(puzzle.board, stroke), stroke.isAtSide ? stroke.side : undefined),
};

export const WALL_TOOL: Tool = { name: 'Wall', key: 'W', icon: wallIcon, ...painting('wall') };

export const TOOLS: readonly Tool[] = [
  MOVE,
  WALL_TOOL,
  ...FLOORS.map(floorTool),
  {
    name: 'Fence',
    key: 'F',
    icon: fenceIcon,
    aim: 'sides',
    howTo: 'Click between two cells, or drag along the line.',
    changeOf: (stroke, { puzzle }) =>
      edits.paintBarrier('fence', sideRangeOf(puzzle.board, stroke)),
  },
  {
    name: 'Door',
    key: 'D',
    icon: doorIcon,
    aim: 'sides',
    needs: 'door',
    howTo: 'Click just inside a cell, at the side by which pieces may leave it.',
    changeOf: (stroke, { puzzle }) => edits.paintBarrier('door', sideRangeOf(puzzle.board, stroke)),
  },
  {
    name: 'Exit',
    key: 'X',
    icon: exitIcon,
    aim: 'sides',
    needs: 'exit',
    option: 'exitFor',
    howTo: "Click the board's edge, or drag along it.",
    changeOf: (stroke, { puzzle }, { exitFor }) =>
      edits.paintExit(sideRangeOf(puzzle.board, stroke), exitFor),
  },
  {
    name: 'Block',
    key: 'B',
    icon: blockIcon,
    aim: 'cells',
    howTo: 'Click or drag to add a named piece. Drag from one to extend it.',
    changeOf(stroke, { puzzle, occupancy }) {
      const [area, cell] = [areaOf(puzzle.board, stroke), firstCellOf(puzzle.board, stroke)];
      const piece = cell === undefined ? EMPTY : occupancy[cell];
      if (cell === undefined || piece === EMPTY || codeOf(puzzle, piece) !== undefined) {
        return edits.addBlock(area);
      }
      const isWithin = cellsIn(puzzle.board, area).every((it) => occupancy[it] === piece);
      return isWithin ? undefined : edits.extendBlock(cell, area);
    },
  },
  {
    name: 'Tile',
    key: 'T',
    icon: tileIcon,
    aim: 'cells',
    option: 'code',
    howTo: 'Click or drag to add pieces of one cell with a colour code.',
    changeOf: (stroke, { puzzle }, { code }) => edits.addTiles(areaOf(puzzle.board, stroke), code),
  },
  {
    name: 'Pusher',
    key: 'P',
    icon: pusherIcon,
    aim: 'cells',
    needs: 'push',
    howTo: 'Click to add a piece that walks, and pushes one other.',
    changeOf: (stroke, { puzzle }) => edits.addBlock(areaOf(puzzle.board, stroke), 1),
  },
  {
    name: 'Goal',
    key: 'G',
    icon: goalIcon,
    aim: 'piece',
    option: 'code',
    howTo:
      'Drag a piece to where it must end: a cell, a hole or off the board. Click to add or remove a target.',
    changeOf(stroke, { puzzle, occupancy }, { code }) {
      const cell = firstCellOf(puzzle.board, stroke);
      const { x, y } = travel(stroke.from, stroke.to);
      if (cell === undefined) return undefined;
      const piece = occupancy[cell];
      // Sokoban levels often start with a crate or the player on a target.
      const isOpen = piece === EMPTY || supports(puzzle.rule, 'push');
      if (x !== 0 || y !== 0) {
        if (isOpen && edits.hasGoalOn(puzzle, cell)) return edits.moveGoal(cell, x, y);
        return piece === EMPTY ? undefined : edits.setPieceGoal(cell, x, y);
      }
      const ownCode = piece === EMPTY ? undefined : codeOf(puzzle, piece);
      if (!isOpen && ownCode === undefined) return undefined;
      const isUsed = puzzle.pieces.some(({ label }) => label === code);
      return edits.toggleGoal(cell, ownCode ?? (isUsed ? code : undefined));
    },
  },
  ERASE,
];

/** Whether a stroke began at an outer side of a block that can be resized. */
export function isResizing(stroke: Stroke, { puzzle, occupancy }: BoardState): boolean {
  const cell = firstCellOf(puzzle.board, stroke);
  if (cell === undefined || !stroke.isAtSide || occupancy[cell] === EMPTY) return false;
  const beyond = cellBeside(puzzle.board, cell, stroke.side);
  const isOuter = beyond === WALL || occupancy[beyond] !== occupancy[cell];
  return isOuter && edits.isResizable(puzzle, occupancy[cell]);
}

export function areaOfPiece({ puzzle, position }: BoardState, piece: number): Area {
  const { x, y } = pointOf(puzzle.board, position[piece]);
  return edits.areaAt(x, y, puzzle.pieces[piece].width, puzzle.pieces[piece].height);
}
