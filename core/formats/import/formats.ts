// The table of formats that can be read. A format's module and its libraries are loaded only when
// a file may be in that format.
import { ONE } from '../../geometry';
import { choosesOverlap, type RuleSet } from '../../scene';
import type { Reader, ReadOptions } from './reader';

/** The files in which a YOLO data set declares its classes. */
export const YOLO_CONFIG_NAME = 'data.yaml';
export const YOLO_CLASSES_NAME = 'classes.txt';

export type FormatKind = 'map' | 'atlas' | 'labels' | 'table' | 'puzzles';

export interface Format {
  /** For `--from` and `format=`. Rows may share a name. A row with none is chosen by `chosenBy`. */
  readonly name?: string;
  /** Completes "Not a …". */
  readonly title: string;
  readonly kind: FormatKind;
  /** The extensions that always mean this format. */
  readonly ownExtensions?: readonly string[];
  /** The extensions that it shares with other files, so that the content decides. */
  readonly sharedExtensions?: readonly string[];
  /** The options that apply to it. Any other option is an error. */
  readonly options?: readonly (keyof ReadOptions)[];
  /** The option that selects this format for a file with an unknown extension. */
  readonly chosenBy?: keyof ReadOptions;
  readonly load: () => Promise<{ readonly reader: Reader }>;
}

/** Where rows share an extension or a name, the first that recognises the content reads it. */
const ROWS = [
  {
    name: 'tiled',
    title: 'Tiled map',
    kind: 'map',
    ownExtensions: ['tmx', 'tmj'],
    sharedExtensions: ['json', 'xml'],
    load: () => import('./tiled/map'),
  },
  {
    name: 'atlas',
    title: 'JSON atlas',
    kind: 'atlas',
    sharedExtensions: ['json'],
    load: () => import('./atlas/json-atlas'),
  },
  {
    name: 'atlas',
    title: 'Starling atlas',
    kind: 'atlas',
    sharedExtensions: ['xml'],
    load: () => import('./atlas/starling'),
  },
  {
    name: 'ldtk',
    title: 'LDtk project',
    kind: 'map',
    ownExtensions: ['ldtk', 'ldtkl'],
    sharedExtensions: ['json'],
    load: () => import('./ldtk/project'),
  },
  {
    name: 'coco',
    title: 'COCO label set',
    kind: 'labels',
    sharedExtensions: ['json'],
    load: () => import('./labels/coco'),
  },
  {
    name: 'voc',
    title: 'Pascal VOC file',
    kind: 'labels',
    sharedExtensions: ['xml'],
    load: () => import('./labels/voc'),
  },
  {
    name: 'cvat',
    title: 'CVAT file',
    kind: 'labels',
    sharedExtensions: ['xml'],
    load: () => import('./labels/cvat'),
  },
  {
    name: 'label-studio',
    title: 'Label Studio file',
    kind: 'labels',
    sharedExtensions: ['json'],
    load: () => import('./labels/label-studio'),
  },
  {
    name: 'yolo',
    title: 'YOLO file',
    kind: 'labels',
    sharedExtensions: ['txt'],
    options: ['columns'],
    load: () => import('./labels/yolo/yolo'),
  },
  {
    name: 'rush',
    title: 'list of Rush Hour rows',
    kind: 'puzzles',
    sharedExtensions: ['txt'],
    load: () => import('./puzzles/rush'),
  },
  {
    name: 'sokoban',
    title: 'Sokoban collection',
    kind: 'puzzles',
    ownExtensions: ['xsb', 'sok'],
    sharedExtensions: ['txt'],
    load: () => import('./puzzles/sokoban'),
  },
  {
    name: 'atlas',
    title: 'libGDX or Spine atlas',
    kind: 'atlas',
    ownExtensions: ['atlas'],
    sharedExtensions: ['txt'],
    load: () => import('./atlas/libgdx'),
  },
  {
    name: 'csv',
    title: 'table of boxes',
    kind: 'table',
    sharedExtensions: ['csv', 'tsv', 'txt'],
    options: ['columns', 'fieldColumn'],
    chosenBy: 'columns',
    load: () => import('./csv/boxes'),
  },
  {
    title: 'JSON file of boxes',
    kind: 'table',
    sharedExtensions: ['json'],
    options: ['boxes', 'columns'],
    chosenBy: 'boxes',
    load: () => import('./labels/json-boxes'),
  },
] as const satisfies readonly Format[];

export const FORMATS: readonly Format[] = ROWS;

export type FormatName = Extract<(typeof ROWS)[number], { name: string }>['name'];

export const FORMAT_NAMES = [...new Set(FORMATS.flatMap(({ name }) => name ?? []))] as FormatName[];

/** Boxes in photographs overlap all the time, so in a label set only near copies are problems. */
export const LABEL_IOU = 0.8 * ONE;

/** Adds the format's default to rules that do not say what counts as an overlap. */
export function withDefaults<Rules extends RuleSet>({ kind }: Format, rules: Rules): Rules {
  return kind === 'labels' && !choosesOverlap(rules) ? { ...rules, iou: LABEL_IOU } : rules;
}

function extensionsOf({ ownExtensions = [], sharedExtensions = [] }: Format): string[] {
  return [...ownExtensions, ...sharedExtensions];
}

export const IMPORT_EXTENSIONS: readonly string[] = [...new Set(FORMATS.flatMap(extensionsOf))];

const BY_EXTENSION = new Map(
  IMPORT_EXTENSIONS.map((extension) => [
    extension,
    FORMATS.filter((format) => extensionsOf(format).includes(extension)),
  ]),
);

/** Returns the formats that a file with this name may be in. */
export function formatsFor(fileName: string): readonly Format[] {
  return BY_EXTENSION.get(extensionOf(fileName)) ?? [];
}

export function hasImportExtension(fileName: string): boolean {
  return formatsFor(fileName).length > 0;
}

export function hasExtensionOf(format: FormatName, fileName: string): boolean {
  return formatsFor(fileName).some(({ name }) => name === format);
}

/** Whether the name alone shows that a file is a map or an atlas, so that no rule is needed. */
export function isCertainByName(fileName: string): boolean {
  const extension = extensionOf(fileName);
  return FORMATS.some((it) => it.kind !== 'puzzles' && it.ownExtensions?.includes(extension));
}

/** Returns the extension in lower case, or an empty string if there is none. */
export function extensionOf(fileName: string): string {
  return /\.(\w+)$/.exec(fileName)?.[1].toLowerCase() ?? '';
}
