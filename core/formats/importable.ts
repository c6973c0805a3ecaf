import { extensionOf, FORMAT_NAMES, type FormatName, hasImportExtension } from './import/formats';
import { MAX_TREE_BYTES, tooLarge } from './import/limits';

export { IMPORT_EXTENSIONS } from './import/formats';
export const IMPORT_FORMATS = FORMAT_NAMES;
export type ImportFormat = FormatName;
export const MAX_IMPORT_BYTES = MAX_TREE_BYTES;
export const TOO_LARGE_TO_IMPORT = tooLarge(MAX_TREE_BYTES);

export function formatByExtension(fileName: string): string | undefined {
  return hasImportExtension(fileName) ? extensionOf(fileName) : undefined;
}
