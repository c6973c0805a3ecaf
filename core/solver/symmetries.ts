import { DIRECTIONS, linkOf, WALL, xOf, yOf, type Board } from '../puzzle';

/**
 * Returns the reflections and rotations that preserve a board's links, each as the image of every
 * cell. Reflections come first. Walls map to themselves.
 */
export function symmetriesOf(board: Board): Int32Array[] {
  const cells = Int32Array.from(board.walls.keys());
  const floor = cells.filter((cell) => !board.walls[cell]);
  const [left, right] = rangeOf(floor.map((cell) => xOf(board, cell)));
  const [top, bottom] = rangeOf(floor.map((cell) => yOf(board, cell)));
  const [width, height] = [right - left, bottom - top];

  type Motion = (x: number, y: number) => [number, number];
  const ifSquare = (...motions: Motion[]): Motion[] => (width === height ? motions : []);
  const motions: Motion[] = [
    ...ifSquare(
      (x, y) => [y, x],
      (x, y) => [height - y, width - x],
    ),
    (x, y) => [width - x, y],
    (x, y) => [x, height - y],
    (x, y) => [width - x, height - y],
    ...ifSquare(
      (x, y) => [height - y, x],
      (x, y) => [y, width - x],
    ),
  ];
  const imagesBy = (motion: Motion): Int32Array =>
    cells.map((cell) => {
      if (board.walls[cell]) return cell;
      const [x, y] = motion(xOf(board, cell) - left, yOf(board, cell) - top);
      return (top + y) * board.width + left + x;
    });
  return motions
    .map(imagesBy)
    .filter((images) => floor.every((it) => keepsLinks(board, images, it)));
}

function keepsLinks(board: Board, images: Int32Array, cell: number): boolean {
  const isLinkedTo = (image: number): boolean =>
    DIRECTIONS.some((side) => linkOf(board, images[cell], side) === image);
  return (
    !board.walls[images[cell]] &&
    DIRECTIONS.every(
      (side) => linkOf(board, cell, side) === WALL || isLinkedTo(images[linkOf(board, cell, side)]),
    )
  );
}

function rangeOf(values: Int32Array): [lowest: number, highest: number] {
  const sorted = values.toSorted();
  return [sorted[0], sorted[sorted.length - 1]];
}
