// The interface of a check on rectangles. See docs/internals/adding-a-diagnostic.md.
import type { Code, Safety } from '../../diagnostics';
import type { Box } from '../../geometry';
import type { Layout } from '../layout';
import type { CountedPartners } from '../search/partners';

export type RectCheck = LocalCheck | FieldCheck;

interface CheckBase {
  readonly code: Code;
  /** Completes "2 other copies are also …", on a line with `repeat=`. */
  readonly state: string;
  /** Returns false if no rectangle of this layout can fail, which saves a pass over them. */
  appliesTo(layout: Layout): boolean;
  /** Returns a report for each diagnostic of a rectangle that fails. Most checks have one. */
  report(layout: Layout, n: number): Report[];
  /** Returns how many reports there would be. The default is one. */
  count?(layout: Layout, n: number): number;
  /** Returns every rectangle that the report could name, where it names only a few. */
  allPartners?(layout: Layout, n: number): number[];
  /** Proposes fixes, best first. `core/fixes` turns them into edits, and drops those that fail. */
  fixes?(layout: Layout, n: number): FixProposal[];
}

/** After an edit, it runs only on what changed, on its children, and where a partner came or went. */
export interface LocalCheck extends CheckBase {
  /** Set this if `fails` looks at other rectangles, so that it also runs on whatever a change meets. */
  readonly readsNeighbours?: boolean;
  /** It is called only for rectangles that have a box. */
  fails(layout: Layout, n: number): boolean;
}

/** It runs again after every edit, so it must be fast without looking at each rectangle. */
export interface FieldCheck extends CheckBase {
  findAll(layout: Layout): Iterable<number>;
}

export interface Report {
  readonly message: string;
  /** Rectangles that the editor links to. */
  readonly links?: readonly { readonly rect: number; readonly message: string }[];
  readonly partners?: CountedPartners;
  /** The name of the tile layer that it is about. */
  readonly tileLayer?: string;
}

export type FixProposal =
  | { readonly kind: 'set-box'; readonly title: string; readonly safety: Safety; readonly box: Box }
  | {
      readonly kind: 'delete';
      readonly title: string;
      readonly safety: Safety;
      readonly rect: number;
      /** The rectangle that makes this one redundant, which must not be deleted along with it. */
      readonly keeps?: number;
    }
  /** `verb` completes "Allow A to … B". With `isOwn`, only a rule that names the object helps. */
  | { readonly kind: 'allow'; readonly verb: string; readonly isOwn?: boolean }
  /** `goal` completes "Move A …". */
  | { readonly kind: 'move'; readonly goal: string }
  | { readonly kind: 'trim' | 'trim-to-parent' | 'grow-parent' | 'nest' | 'rename' };
