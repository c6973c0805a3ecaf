// What a format's module is given, and what it exports.
import type { RuleSet } from '../../scene';
import type { TextDraft } from './drafts/text-draft';
import type { LayoutDraft } from './drafts/layout-draft';
import type { Dependencies } from './dependencies';
import type { FileText } from './file-text';

/** The options that say how to read a file. */
export interface ReadOptions {
  /** A table's column that says which image a row is in, or `-` for none. */
  readonly fieldColumn?: string;
  /** What the values of a row or a list mean, with spaces between. */
  readonly columns?: string;
  /** A JSONPath. */
  readonly boxes?: string;
}

export interface InputFile {
  /** The file's name, without its folders. */
  readonly name: string;
  /** The folders that are known to be around it, outermost first. */
  readonly folders: readonly string[];
  readonly content: FileText;
  /** Some rules decide what is read too: `collide` names tile layers, and `margin=` asks for bounds. */
  readonly options: ReadOptions & RuleSet;
  /** Whether to read a map's art, which only the preview needs. */
  readonly withArt?: boolean;
  readonly dependencies: Dependencies;
}

interface ReaderOf<Kind extends string, Result> {
  readonly kind: Kind;
  /** Called only if the file's name leaves a choice of formats. */
  readonly recognises: (file: InputFile) => boolean;
  /** Throws an `ImportError` to refuse the file. */
  readonly read: (file: InputFile, draft: Result) => void;
}

export type LayoutReader = ReaderOf<'layouts', LayoutDraft>;

/** Puzzles are written as `.rects` text, whose pictures are their natural form. */
export type PuzzleReader = ReaderOf<'puzzles', TextDraft>;

export type Reader = LayoutReader | PuzzleReader;

/** `level` for `level.tmx`. */
export function stemOf(fileName: string): string {
  return fileName.replace(/\.\w+$/, '');
}
