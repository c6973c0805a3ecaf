import type { PieceLook } from '../../../../core/drawing';
import { channelsOf } from '../../../../core/syntax';
import { EMPTY, FLOORS, type Area, type BoardState } from '../../../../core/puzzle';
import type { Pose } from '../animation/pose';
import { forEachCell, type Brush } from './brush';
import type { BoardShapes } from './board-shapes';

/** Below this many pixels per cell, a board is painted as an image with one pixel for each cell. */
export const MINIATURE_PIXELS = 5;

const WALL_CHANNELS = [128, 128, 128, 200];
const FLOOR_CHANNELS = new Map(
  FLOORS.map(({ value, look }) => [
    value,
    look === 'pit' ? [0, 0, 0] : [...channelsOf(look.color), 90],
  ]),
);
const GOAL_ALPHA = 110;

/** Paints walls, goals and resting pieces as one image, which is fast however many there are. */
export function paintMiniature(
  { context }: Brush,
  { looks, goalMarks }: BoardShapes,
  { puzzle: { board }, occupancy }: BoardState,
  area: Area,
  moving: Pose['sprites'] | undefined,
): void {
  const [width, height] = [area.right - area.left, area.bottom - area.top];
  if (width <= 0 || height <= 0) return;
  const channels = new Map<string, readonly number[]>();
  const channelsFor = ({ fill }: PieceLook): readonly number[] => {
    const known = channels.get(fill) ?? channelsOf(fill);
    channels.set(fill, known);
    return known;
  };
  const wanted = new Int32Array(goalMarks.length > 0 ? occupancy.length : 0).fill(EMPTY);
  for (const mark of goalMarks) if ('piece' in mark) wanted[mark.cell] = mark.piece;

  const image = new ImageData(width, height);
  const put = (at: number, color: readonly number[], alpha = color.at(3) ?? 255): void => {
    for (let channel = 0; channel < 3; channel++) image.data[at + channel] = color[channel];
    image.data[at + 3] = alpha;
  };
  forEachCell(board, area, (cell, x, y) => {
    const at = 4 * ((y - area.top) * width + x - area.left);
    const [piece, goal] = [occupancy[cell], wanted.at(cell) ?? EMPTY];
    const floor = FLOOR_CHANNELS.get(board.floor[cell]);
    if (piece !== EMPTY && !moving?.has(piece)) put(at, channelsFor(looks[piece]));
    else if (board.walls[cell]) put(at, WALL_CHANNELS);
    else if (goal !== EMPTY) put(at, channelsFor(looks[goal]), GOAL_ALPHA);
    else if (floor) put(at, floor);
  });

  const pixels = new OffscreenCanvas(width, height);
  pixels.getContext('2d')?.putImageData(image, 0, 0);
  context.drawImage(pixels, area.left, area.top);
}
