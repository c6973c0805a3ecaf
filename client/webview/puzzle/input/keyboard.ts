import {
  canSlide,
  cellBeside,
  cellsOf,
  EMPTY,
  GONE,
  RULES,
  runThrough,
  slideAt,
  slideOf,
  soleMover,
  WALL,
  type Direction,
  type Puzzle,
  type Slide,
} from '../../../../core/puzzle';
import type { Player } from '../player';
import { describeCell, describeLinks } from '../descriptions';
import { directionOfKey } from './directions';

export function keysFor(puzzle: Puzzle): string {
  if (soleMover(puzzle) !== undefined) return 'Arrow keys move the piece.';
  const choosing = 'Arrow keys or N choose a piece. Enter picks it up, and arrow keys then slide';
  return {
    board: 'Arrow keys tilt the board.',
    run: `${choosing} its row or column.`,
    piece: `${choosing} it.`,
  }[RULES[puzzle.rule].subject];
}

/** Keyboard play: a cursor moves from cell to cell, and picks up the piece under it. */
export class Keyboard {
  isShown = false;
  /** The piece that is picked up. On an empty cell of a run it is EMPTY. */
  private held: { readonly piece: number; readonly puzzle: object } | undefined;
  private place = 0;
  /** The distance of the next slide, if the user has typed a digit. */
  private cells: number | undefined;
  /**
   * The position after the last arrow key's slide. Pressing the same key again extends that slide.
   */
  private streak: { readonly positionId: object; readonly direction: Direction } | undefined;

  constructor(private readonly player: Player) {
    this.toNextPiece(1, -1);
  }

  /** Whether slides start at a cell, rather than moving the whole board. */
  get hasPlace(): boolean {
    return RULES[this.player.game.puzzle.rule].subject !== 'board';
  }

  /** Whether the user has to choose what to move. If not, the arrow keys always slide. */
  get hasCursor(): boolean {
    return this.hasPlace && soleMover(this.player.game.puzzle) === undefined;
  }

  /** Whether the arrow keys slide rather than move the cursor. */
  get isHolding(): boolean {
    const { held } = this;
    const { puzzle, state } = this.player.game;
    if (!this.hasCursor) return true;
    return held?.puzzle === puzzle && (held.piece === EMPTY || state.position[held.piece] !== GONE);
  }

  /** Whether the user has picked a piece up with Enter, and has yet to put it down. */
  get isCarrying(): boolean {
    return this.hasCursor && this.isHolding;
  }

  /** The cursor's cell, which travels with the piece that is held. */
  get cell(): number {
    const { puzzle, state } = this.player.game;
    const piece = soleMover(puzzle) ?? (this.isHolding ? this.held?.piece : undefined) ?? EMPTY;
    const own = piece === EMPTY ? undefined : cellsOf(puzzle, state.position, piece).at(0);
    return own ?? Math.min(this.place, puzzle.board.walls.length - 1);
  }

  /** Hides the cursor because the pointer was used, and moves it to the pressed cell. */
  pointAt(cell: number | undefined): void {
    this.release();
    this.place = cell ?? this.place;
    this.isShown = false;
  }

  /** Handles a key, and returns whether it was used. */
  press(event: KeyboardEvent): boolean {
    const { key, shiftKey } = event;
    const direction = directionOfKey(event);
    const { takesCells } = RULES[this.player.game.puzzle.rule];
    if (direction !== undefined) {
      if (this.isHolding || shiftKey) this.slide(direction);
      else this.moveCursor(direction);
      this.cells = undefined;
    } else if (takesCells && /^[1-9]$/.test(key)) {
      this.cells = Number(key);
      this.player.host.announce(`The next slide goes ${key}.`);
    } else if (!this.hasCursor) return false;
    else if (key === 'Enter' || key === ' ') this.toggleHold();
    else if (key === 'Escape' && this.isHolding) this.toggleHold();
    else if (key.toLowerCase() === 'n') {
      this.toNextPiece(shiftKey ? -1 : 1, this.cell);
      this.describe();
    } else return false;
    this.isShown = true;
    return true;
  }

  private get piece(): number {
    return this.player.game.state.occupancy[this.cell];
  }

  private release(): void {
    this.place = this.cell;
    this.held = this.streak = undefined;
  }

  private toggleHold(): void {
    const { game, host } = this.player;
    if (this.isHolding) {
      this.release();
      host.announce(`Put down. ${describeCell(game, this.cell)}`);
    } else if (this.slideTo(0)) {
      this.held = { piece: this.piece, puzzle: game.puzzle };
      host.announce(
        `Picked up. ${describeCell(game, this.cell)} Arrow keys slide, and Enter puts down.`,
      );
    } else host.announce('There is no piece here.');
  }

  private moveCursor(direction: Direction): void {
    const { puzzle, state } = this.player.game;
    const { piece } = this;
    let next = this.cell;
    do next = cellBeside(puzzle.board, next, direction);
    while (next !== WALL && piece !== EMPTY && state.occupancy[next] === piece);
    this.release();
    if (next !== WALL) this.place = next;
    this.describe();
  }

  /**
   * Moves the cursor to the next or previous piece that can slide, in reading order, and wraps
   * around.
   */
  private toNextPiece(step: 1 | -1, from: number): void {
    const { puzzle, state } = this.player.game;
    const { occupancy, position } = state;
    const own = from < 0 ? EMPTY : occupancy[from];
    const start = own === EMPTY ? from : cellsOf(puzzle, position, own)[0];
    this.release();
    for (let tried = 1; tried <= occupancy.length; tried++) {
      const cell = (start + step * tried + occupancy.length) % occupancy.length;
      const piece = occupancy[cell];
      if (piece === EMPTY || !canSlide(puzzle, piece)) continue;
      if (cell !== position[piece] + puzzle.pieces[piece].offsets[0]) continue;
      this.place = cell;
      return;
    }
  }

  private describe(): void {
    const { game, host, showsLinks } = this.player;
    const links = showsLinks ? ` ${describeLinks(game.puzzle.board, this.cell)}` : '';
    host.announce(describeCell(game, this.cell) + links);
  }

  /**
   * Returns the slide for an arrow key, or undefined if it needs a piece under the cursor and there
   * is none.
   */
  private slideTo(direction: Direction): Slide | undefined {
    const { puzzle, state } = this.player.game;
    const { cell, cells = 1 } = this;
    const piece = soleMover(puzzle);
    return piece === undefined
      ? slideAt(state, cell, direction, cells)
      : slideOf(puzzle.rule, { piece, cell, direction, cells });
  }

  private slide(direction: Direction): void {
    const { player, streak, piece, cell, cells } = this;
    const { game } = player;
    const slide = this.slideTo(direction);
    if (!slide) {
      player.host.announce('There is no piece here.');
      return;
    }
    const goesOn = streak?.positionId === game.positionId() && streak.direction === direction;
    const before = game.positionId();
    const hasSlid = goesOn && cells === undefined ? player.lengthen(slide) : player.play(slide);
    if (game.positionId() === before) return;
    this.streak = hasSlid ? { positionId: game.positionId(), direction } : undefined;
    if ('cell' in slide) {
      const run = runThrough(game.puzzle.board, cell, direction);
      this.place = run[(run.indexOf(cell) + slide.cells) % run.length];
      this.held &&= { ...this.held, piece: game.state.occupancy[this.place] };
    } else if (piece !== EMPTY) {
      this.place = cellsOf(game.puzzle, game.state.position, piece).at(0) ?? cell;
    }
  }
}
