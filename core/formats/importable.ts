// What can be known about importing without loading the XML, JSON and CSV libraries.

export const IMPORT_FORMATS = ['tiled', 'atlas', 'csv', 'rush'] as const;

export type ImportFormat = (typeof IMPORT_FORMATS)[number];

/** A `.json` file is a map or an atlas: its keys tell which. */
const FORMAT_BY_EXTENSION = new Map<string, ImportFormat | 'json'>([
  ['tmx', 'tiled'],
  ['tmj', 'tiled'],
  ['json', 'json'],
  ['csv', 'csv'],
  ['tsv', 'csv'],
  ['txt', 'rush'],
]);

export const IMPORT_EXTENSIONS: readonly string[] = [...FORMAT_BY_EXTENSION.keys()];

export function formatByExtension(fileName: string): ImportFormat | 'json' | undefined {
  return FORMAT_BY_EXTENSION.get(/\.(\w+)$/.exec(fileName)?.[1].toLowerCase() ?? '');
}

/** For a file, and again for all the tilesets and templates that it needs. */
export const MAX_IMPORT_MEGABYTES = 50;
export const MAX_IMPORT_BYTES = MAX_IMPORT_MEGABYTES * 1_000_000;
export const TOO_LARGE_TO_IMPORT = `It is past the limit of ${MAX_IMPORT_MEGABYTES} MB for an import.`;
