import type { Place } from '../diagnostics';

/** What only the document of another tool's file has. */
export interface ImportedFile {
  /** Its name for `--from`. JSON that is read through `boxes=` has none. */
  readonly format: string | undefined;
  /** What was left out or assumed, as sentences. */
  readonly notes: readonly string[];
  readonly counts: ReadCounts;
  /** Whether objects were left out with the warning `unchecked`, so a search may miss them. */
  readonly lacksObjects: boolean;
  /** The texts of the other files that it needed, by path. */
  readonly dependencies: Record<string, string>;
  /** The selectors of its rules that match something in it. */
  readonly matchedSelectors: readonly string[];
  /** Returns what `rects import` prints. A file with an error is refused. */
  toRects(): ImportResult;
}

/** What one file contributes to the last line of `rects check`. */
export interface ReadCounts {
  /** Only label sets and tables with an image column have images. */
  readonly images: number;
  /** The objects that were checked. */
  readonly objects: number;
  /** The objects that `skip` rules left out. */
  readonly skipped: number;
  /** The things that got the warning `unchecked`. */
  readonly unchecked: number;
}

export type ImportResult =
  | {
      readonly outcome: 'imported';
      /** A formatted `.rects` file. */
      readonly text: string;
      /** What the text leaves out, as sentences. */
      readonly notes: readonly string[];
    }
  | { readonly outcome: 'refused'; readonly message: string; readonly place?: Place };
