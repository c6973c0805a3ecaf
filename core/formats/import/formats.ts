// The formats that can be read. A new one is a module and a row here. Nothing of a format, or of
// its libraries, is loaded until a file may be of it.
import type { Reader } from './reader';

export interface Format {
  /** For `--from` and `format=`. Rows may share one. A row with none needs its `option`. */
  readonly name?: string;
  /** Completes "This is no …". */
  readonly title: string;
  readonly extensions: readonly string[];
  /** The option that picks it over the others of its extension, or for an unknown one. */
  readonly option?: 'boxes' | 'columns';
  readonly load: () => Promise<{ readonly reader: Reader }>;
}

/** Where several have one extension or name, the first that recognises the content reads it. */
const ROWS = [
  {
    name: 'tiled',
    title: 'Tiled map',
    extensions: ['tmx', 'tmj', 'json', 'xml'],
    load: () => import('./tiled/map'),
  },
  {
    name: 'atlas',
    title: 'JSON atlas',
    extensions: ['json'],
    load: () => import('./atlas/json-atlas'),
  },
  {
    name: 'atlas',
    title: 'Starling atlas',
    extensions: ['xml'],
    load: () => import('./atlas/starling'),
  },
  {
    name: 'ldtk',
    title: 'LDtk project',
    extensions: ['ldtk', 'ldtkl', 'json'],
    load: () => import('./ldtk'),
  },
  {
    name: 'coco',
    title: 'COCO label set',
    extensions: ['json'],
    load: () => import('./labels/coco'),
  },
  {
    name: 'voc',
    title: 'Pascal VOC file',
    extensions: ['xml'],
    load: () => import('./labels/voc'),
  },
  { name: 'yolo', title: 'YOLO file', extensions: ['txt'], load: () => import('./labels/yolo') },
  {
    name: 'rush',
    title: 'list of Rush Hour rows',
    extensions: ['txt'],
    load: () => import('./puzzles/rush'),
  },
  {
    name: 'sokoban',
    title: 'Sokoban collection',
    extensions: ['xsb', 'sok', 'txt'],
    load: () => import('./puzzles/sokoban'),
  },
  {
    name: 'atlas',
    title: 'libGDX or Spine atlas',
    extensions: ['atlas', 'txt'],
    load: () => import('./atlas/libgdx'),
  },
  {
    name: 'csv',
    title: 'table of boxes',
    extensions: ['csv', 'tsv', 'txt'],
    option: 'columns',
    load: () => import('./csv/boxes'),
  },
  {
    title: 'JSON file',
    extensions: ['json'],
    option: 'boxes',
    load: () => import('./labels/json-boxes'),
  },
] as const satisfies readonly Format[];

export const FORMATS: readonly Format[] = ROWS;

export type FormatName = Extract<(typeof ROWS)[number], { name: string }>['name'];

export const FORMAT_NAMES = [...new Set(FORMATS.flatMap(({ name }) => name ?? []))] as FormatName[];

export const IMPORT_EXTENSIONS: readonly string[] = [
  ...new Set(FORMATS.flatMap(({ extensions }) => extensions)),
];

export function hasImportExtension(fileName: string): boolean {
  return IMPORT_EXTENSIONS.includes(extensionOf(fileName));
}

/** In lower case, and empty for none. */
export function extensionOf(fileName: string): string {
  return /\.(\w+)$/.exec(fileName)?.[1].toLowerCase() ?? '';
}
