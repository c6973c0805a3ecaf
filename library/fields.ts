// A document's fields as plain data. `SOURCES` links each one back to its document.
import { toPlainDiagnostic, withLinesOfPartners } from '../core/diagnostics';
import {
  errorsOf,
  pairOf,
  type Document,
  type DocumentField,
  type DocumentLayout,
  type DocumentPuzzle,
} from '../core/document';
import { puzzleAsData, rectsAsData } from '../core/formats';
import { fromExact } from '../core/geometry';
import { once } from '../core/memoize';
import type { Puzzle as CorePuzzle } from '../core/puzzle';
import { fileDiagnostic, type Diagnostic } from './diagnostics';
import { checkKeys } from './known-keys';
import { PairList } from './pair-list';
import { routesIn, type Route } from './routes';

export type Field = LayoutField | PuzzleField;

export interface LayoutField {
  readonly kind: 'layout';
  /** Fields are numbered from 0. */
  readonly number: number;
  readonly name: string | null;
  readonly width: number | null;
  readonly height: number | null;
  readonly diagnostics: readonly Diagnostic[];
  /** A rectangle whose line has an error is left out. */
  readonly rects: readonly Rect[];
  /** The reported pairs, in order. With `all`, also those that an `allow` covers. */
  pairs(options?: { readonly all?: boolean | undefined }): Pair[];
  /** The result of each `route` line, in order. */
  routes(): Route[];
}

export interface Rect {
  readonly number: number;
  readonly name: string | null;
  readonly layer: string | null;
  readonly tags: readonly string[];
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
  /** The number of the rectangle that it is in. */
  readonly parent?: number | undefined;
  readonly color?: string | undefined;
  /** Absent for an upright rectangle. Otherwise `left`, `top`, `width` and `height` are its bounding box. */
  readonly shape?: 'polygon' | 'line' | 'point' | undefined;
  /** The corners of that shape. A polygon is closed, and filled by the even-odd rule. */
  readonly outline?: readonly { readonly x: number; readonly y: number }[] | undefined;
}

/** Two rectangles that overlap, or are too close. */
export interface Pair {
  /** The two rectangles' numbers, the lower first. */
  readonly numbers: [number, number];
  readonly names: [string | null, string | null];
  /** Their lines in the file, from 1. */
  readonly lines: [number, number];
  /** The box around what they share, which is flat if they only touch. Null if they are apart. */
  readonly shared: { left: number; top: number; width: number; height: number } | null;
  /** The shared area as a part of their union's. */
  readonly iou: number;
}

export interface PuzzleField {
  readonly kind: 'puzzle';
  /** Fields are numbered from 0. */
  readonly number: number;
  readonly name: string | null;
  readonly width: number | null;
  readonly height: number | null;
  readonly diagnostics: readonly Diagnostic[];
  /** Null if the field has an error outside its tests. */
  readonly puzzle: Puzzle | null;
}

/** As in `rects export --to json`. Cell `y * width + x` is at X, Y. */
export interface Puzzle {
  /** The rule of sliding, such as `'step'`. Later versions may add rules. */
  readonly slide: string;
  readonly count: string;
  readonly par: number | null;
  readonly clear?: number | undefined;
  /** For each cell, the name or colour code of the piece that starts on it. */
  readonly cells: readonly (string | number | null)[];
  /** For each cell, where a step up, right, down and left leads. */
  readonly adjacency: readonly (readonly (number | null)[])[];
  readonly walls: readonly number[];
  readonly holes?: readonly number[] | undefined;
  readonly stops?: readonly number[] | undefined;
  readonly exits?: readonly { readonly cell: number; readonly side: string }[] | undefined;
  readonly pieces: readonly {
    readonly label: string | number | null;
    readonly axis: 'x' | 'y' | 'both';
    /** At the start. */
    readonly cells: readonly number[];
    readonly color?: string | undefined;
    readonly push?: number | undefined;
  }[];
  readonly goals: readonly {
    readonly kind: string;
    readonly piece?: number | undefined;
    readonly cell?: number | undefined;
    readonly label?: string | number | null | undefined;
    readonly length?: number | undefined;
  }[];
}

export interface Parsed {
  readonly fields: readonly Field[];
  /** The diagnostics of the whole file. */
  readonly diagnostics: readonly Diagnostic[];
}

interface Source {
  readonly document: Document;
  readonly field: DocumentField;
}

const SOURCES = new WeakMap<Field, Source>();

/** Costly work, such as the search for overlaps, runs only when its result is read. */
export function parsedOf(document: Document, namesSet: Iterable<string> = []): Parsed {
  // The command refuses an unknown name in `set`, but `parse` never throws for a text.
  const unknown = [...namesSet]
    .filter((name) => !document.hasValue(name))
    .map((name) => fileDiagnostic('unknown-name', `set: no let is called ${name}.`));
  const diagnostics = once(() => unknown.concat(listDiagnostics(document)));
  return {
    fields: document.fields.map((source) => {
      const field =
        source.kind === 'layout' ? layoutField(document, source) : puzzleField(document, source);
      SOURCES.set(field, { document, field: source });
      return field;
    }),
    get diagnostics() {
      return diagnostics();
    },
  };
}

function listDiagnostics(document: Document, only?: DocumentField): Diagnostic[] {
  return Array.from(document.diagnostics({ field: only }), (found) =>
    toPlainDiagnostic(document.rects ? found : withLinesOfPartners(found)),
  );
}

function layoutField(document: Document, field: DocumentLayout): LayoutField {
  const diagnostics = once(() => listDiagnostics(document, field));
  const rects = once(() => [...rectsAsData(field)]);
  const { bounds } = field.layout;
  return {
    kind: 'layout',
    number: field.number,
    name: field.name ?? null,
    width: bounds ? fromExact(bounds.right) : null,
    height: bounds ? fromExact(bounds.bottom) : null,
    get diagnostics() {
      return diagnostics();
    },
    get rects() {
      return rects();
    },
    routes: () => routesIn(field),
    pairs(options = {}) {
      checkKeys('The options', options, ['all']);
      return pairsIn(field, options.all);
    },
  };
}

function puzzleField(document: Document, field: DocumentPuzzle): PuzzleField {
  const { check } = field;
  const diagnostics = once(() => listDiagnostics(document, field));
  const data = once(() =>
    check.puzzle && check.isValid ? puzzleAsData(check.puzzle, check) : null,
  );
  return {
    kind: 'puzzle',
    number: field.number,
    name: field.name ?? null,
    width: check.puzzle?.board.width ?? null,
    height: check.puzzle?.board.height ?? null,
    get diagnostics() {
      return diagnostics();
    },
    get puzzle() {
      return data();
    },
  };
}

export function sourceOf(field: Field): Source {
  const source = SOURCES.get(field);
  if (source) return source;
  throw new TypeError('Expected a field, such as parse(text).fields[0], and not a copy of one.');
}

/** Throws unless it can be played. */
export function puzzleOf(field: Field): CorePuzzle {
  const { document, field: source } = sourceOf(field);
  if (source.kind === 'puzzle' && source.check.isValid && source.check.puzzle) {
    return source.check.puzzle;
  }
  // An error may be the reason why it was read as a layout.
  const error = errorsOf(document, source).at(0);
  const cause = error
    ? `has an error on line ${error.line + 1}: ${error.message}`
    : 'is not a puzzle.';
  throw new Error(`Field ${source.number} ${cause}`);
}

function pairsIn(field: DocumentLayout, withAllowed = false): Pair[] {
  const list = new PairList();
  field.layout.forEachPair({ withAllowed, visit: list.add });
  return list.sorted(field.layout.rects.count).map(([a, b]) => pairOf(field, a, b));
}
