import { placeOf, type Place } from '../../diagnostics';
import { optionOf, type Label, type Option } from '../../syntax';
import { xOf, yOf, type Grid } from '../board';
import { showLabel } from '../labels';
import type { PictureRow } from '../pictures';

/** What the text says about a piece that the sliding rules do not need. */
export interface PieceSource {
  /** Its name in messages: its label, or `#N` for a `rect` with no name. */
  readonly title: string;
  readonly color: string | undefined;
  readonly declaredBy: 'picture' | 'rect';
  /** Its first cell in the picture, or the name or keyword of its `rect`. */
  readonly place: Place;
}

/** The pieces of a start picture. */
export interface DrawnPieces {
  readonly rows: readonly PictureRow[];
  readonly labels: readonly Label[];
  readonly firstCells: readonly number[];
  readonly options: ReadonlyMap<Label, readonly Option[]>;
}

/** The source of each piece. A picture may have very many pieces, so theirs are built on demand. */
export class PieceSources {
  drawn: DrawnPieces = { rows: [], labels: [], firstCells: [], options: new Map() };
  /** `rect` pieces are numbered after those of the picture. */
  readonly rects: PieceSource[] = [];
  private cachedAll: readonly PieceSource[] | undefined;

  constructor(private readonly grid: Grid) {}

  at(piece: number): PieceSource {
    const { labels, firstCells, options } = this.drawn;
    if (piece >= labels.length) return this.rects[piece - labels.length];
    return {
      title: showLabel(labels[piece]),
      color: optionOf(options.get(labels[piece]) ?? [], 'color')?.value,
      declaredBy: 'picture',
      place: this.placeOfCell(firstCells[piece]),
    };
  }

  /** Read this only after all pieces have been added. */
  get all(): readonly PieceSource[] {
    const length = this.drawn.labels.length + this.rects.length;
    return (this.cachedAll ??= Array.from({ length }, (_, piece) => this.at(piece)));
  }

  placeOfCell(cell: number): Place {
    const row = this.drawn.rows[yOf(this.grid, cell)];
    return placeOf(row.line, row.cells?.[xOf(this.grid, cell)] ?? row.place);
  }
}
