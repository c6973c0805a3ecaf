import { cellBeside, runThrough } from '../../../../core/puzzle/board';
import { cellsOf, EMPTY } from '../../../../core/puzzle/occupancy';
import { WALL, type Direction, type Rule, type Slide } from '../../../../core/puzzle/puzzle';
import type { Player } from '../player';
import { describeCell, describeLinks } from '../wording';

/** By `Direction`. */
const ARROW_KEYS = ['ArrowUp', 'ArrowRight', 'ArrowDown', 'ArrowLeft'];

export function keysFor(rule: Rule, pieces: number): string {
  if (rule === 'tilt') return 'Arrow keys tilt the board.';
  if (rule !== 'shift' && pieces === 1) return 'Arrow keys move the piece.';
  const what = rule === 'shift' ? 'its row or column' : 'it';
  return `Arrow keys or N choose a piece. Enter picks it up, and arrow keys then slide ${what}.`;
}

/** Playing by keys: a cursor goes from cell to cell, and picks up what it is on. */
export class Keyboard {
  isShown = false;
  /** The piece that is picked up. On an empty cell of a `shift` field it is EMPTY. */
  private held: { readonly piece: number; readonly puzzle: object } | undefined;
  private place = 0;
  /** The position after the last arrow key's slide, which the same key again makes longer. */
  private streak: { readonly milestone: object; readonly direction: Direction } | undefined;

  constructor(private readonly player: Player) {
    this.toNextPiece(1, -1);
  }

  /** Whether the arrow keys slide rather than move the cursor. */
  get isHolding(): boolean {
    return this.hasNoChoice || this.held?.puzzle === this.player.game.puzzle;
  }

  /** The cursor's cell, which travels with the piece that is held. */
  get cell(): number {
    const { puzzle, standing } = this.player.game;
    const piece = this.hasNoChoice ? 0 : this.isHolding ? (this.held?.piece ?? EMPTY) : EMPTY;
    if (piece !== EMPTY && piece < puzzle.pieces.length) {
      return standing.position[piece] + puzzle.pieces[piece].offsets[0];
    }
    return Math.min(this.place, puzzle.board.walls.length - 1);
  }

  /** The pointer was used on a cell. */
  pointAt(cell: number): void {
    this.release();
    this.place = cell;
    this.isShown = false;
  }

  /** True if it used the key. */
  press({ key, shiftKey }: KeyboardEvent): boolean {
    const direction = ARROW_KEYS.indexOf(key) as Direction | -1;
    if (direction !== -1) {
      if (this.isHolding || shiftKey) this.slide(direction);
      else this.moveCursor(direction);
    } else if (this.hasNoChoice) return false;
    else if (key === 'Enter' || key === ' ') this.toggleHold();
    else if (key === 'Escape' && this.isHolding) this.toggleHold();
    else if (key.toLowerCase() === 'n') {
      this.toNextPiece(shiftKey ? -1 : 1, this.cell);
      this.describe();
    } else return false;
    this.isShown = true;
    return true;
  }

  private get hasNoChoice(): boolean {
    const { rule, pieces } = this.player.game.puzzle;
    return rule === 'tilt' || (rule !== 'shift' && pieces.length === 1);
  }

  private get piece(): number {
    return this.player.game.standing.occupancy[this.cell];
  }

  private release(): void {
    this.place = this.cell;
    this.held = this.streak = undefined;
  }

  private toggleHold(): void {
    const { game, host } = this.player;
    const { piece } = this;
    if (this.isHolding) {
      this.release();
      host.announce(`Put down. ${describeCell(game, this.cell)}`);
    } else if (piece === EMPTY && game.puzzle.rule !== 'shift') {
      host.announce('There is no piece here.');
    } else {
      this.held = { piece, puzzle: game.puzzle };
      host.announce(
        `Picked up. ${describeCell(game, this.cell)} Arrow keys slide, and Enter puts down.`,
      );
    }
  }

  private moveCursor(direction: Direction): void {
    const { puzzle, standing } = this.player.game;
    const { piece } = this;
    let next = this.cell;
    do next = cellBeside(puzzle.board, next, direction);
    while (next !== WALL && piece !== EMPTY && standing.occupancy[next] === piece);
    this.release();
    if (next !== WALL) this.place = next;
    this.describe();
  }

  /** In reading order, and round again at the end. */
  private toNextPiece(step: 1 | -1, from: number): void {
    const { puzzle, standing } = this.player.game;
    const { occupancy, position } = standing;
    const own = from < 0 ? EMPTY : occupancy[from];
    const start = own === EMPTY ? from : cellsOf(puzzle, position, own)[0];
    this.release();
    for (let tried = 1; tried <= occupancy.length; tried++) {
      const cell = (start + step * tried + occupancy.length) % occupancy.length;
      const piece = occupancy[cell];
      if (piece === EMPTY || cell !== position[piece] + puzzle.pieces[piece].offsets[0]) continue;
      this.place = cell;
      return;
    }
  }

  private describe(): void {
    const { game, host, showsLinks } = this.player;
    const links = showsLinks ? ` ${describeLinks(game.puzzle.board, this.cell)}` : '';
    host.announce(describeCell(game, this.cell) + links);
  }

  private slide(direction: Direction): void {
    const { player, streak, piece, cell } = this;
    const { game } = player;
    const { rule, board } = game.puzzle;
    if (piece === EMPTY && (rule === 'step' || rule === 'glide')) {
      player.host.announce('There is no piece here.');
      return;
    }
    const slide = slideOf(rule, piece, cell, direction);
    const goesOn = streak?.milestone === game.milestone() && streak.direction === direction;
    if (!(goesOn && 'cells' in slide ? player.lengthen(slide) : player.play(slide))) return;
    this.streak = { milestone: game.milestone(), direction };
    if (piece !== EMPTY) this.place = cellsOf(game.puzzle, game.standing.position, piece)[0];
    else if (rule === 'shift') {
      const run = runThrough(board, cell, direction);
      this.place = run[(run.indexOf(cell) + 1) % run.length];
    }
  }
}

/** The shortest slide that way. */
export function slideOf(rule: Rule, piece: number, cell: number, direction: Direction): Slide {
  switch (rule) {
    case 'step':
      return { rule, piece, direction, cells: 1 };
    case 'glide':
      return { rule, piece, direction };
    case 'tilt':
      return { rule, direction };
    case 'shift':
      return { rule, cell, direction, cells: 1 };
  }
}
