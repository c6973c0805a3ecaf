import type { Place } from '../../findings/finding';
import { listed } from '../../findings/prose';
import { formatLines } from '../../syntax/format/format';
import {
  formatByExtension,
  IMPORT_EXTENSIONS,
  type ImportFormat,
  MAX_IMPORT_BYTES,
  TOO_LARGE_TO_IMPORT,
} from '../importable';
import { importAtlas, isAtlas } from './atlas';
import { importCsv } from './csv/boxes';
import { Draft } from './draft';
import { parseJsonObject } from './json';
import { Original } from './original';
import { ImportError } from './import-error';
import { importRushRows } from './rush';
import { fromJson, isJsonMap, parseTiled } from './tiled/elements';
import { importTiledMap } from './tiled/map';
import type { ReadNeighbour } from './tiled/neighbours';
import type { Element } from './xml';

export interface ImportRequest {
  /** Without its folder. Its extension gives the format, unless `format` does. */
  readonly fileName: string;
  readonly text: string;
  readonly format?: ImportFormat;
  readonly readNeighbour: ReadNeighbour;
}

export interface Imported {
  readonly outcome: 'imported';
  /** A formatted `.rects` file. */
  readonly text: string;
  /** What was skipped, and any doubts, as sentences. */
  readonly notes: readonly string[];
  /** The place in the original that a line of `text` came from. */
  readonly originOf: (line: number) => Place;
  /** The text of a line of the original. */
  readonly originalLine: (line: number) => string;
}

export interface Refused {
  readonly outcome: 'refused';
  readonly message: string;
  readonly place?: Place;
}

const EXTENSIONS = IMPORT_EXTENSIONS.map((extension) => `.${extension}`);
const UNKNOWN_EXTENSION = `Only ${listed(EXTENSIONS)} files can be imported as they are.`;
const UNKNOWN_JSON =
  'This JSON is neither a Tiled map, which has "orientation" and "layers", ' +
  'nor an atlas, which has "frames" or "textures".';

export async function importFile(request: ImportRequest): Promise<Imported | Refused> {
  let original: Original | undefined;
  try {
    original = originalOf(request.text.replace(/^\ufeff/, ''));
    const draft = new Draft();
    await write(request, original, draft);
    return imported(draft, original);
  } catch (error) {
    if (!(error instanceof ImportError)) throw error;
    const place = error.span && original?.placeOf(error.span);
    return { outcome: 'refused', message: error.message, place };
  }
}

function originalOf(text: string): Original {
  if (text.length > MAX_IMPORT_BYTES) throw new ImportError(TOO_LARGE_TO_IMPORT);
  if (text.trim() === '') throw new ImportError('The file is empty.');
  if (text.includes('\0'))
    throw new ImportError('The file is not UTF-8 text: it holds zero bytes.');
  return new Original(text);
}

async function write(request: ImportRequest, original: Original, draft: Draft): Promise<void> {
  const { fileName, readNeighbour } = request;
  const format = request.format ?? formatByExtension(fileName);
  const importMap = (map: Element): Promise<void> =>
    importTiledMap(map, fileName.replace(/\.\w+$/, ''), readNeighbour, draft);

  if (format === undefined) throw new ImportError(UNKNOWN_EXTENSION);
  if (format === 'tiled') await importMap(parseTiled(original.text));
  else if (format === 'csv') importCsv(original, draft);
  else if (format === 'rush') importRushRows(original, draft);
  else {
    const root = parseJsonObject(original.text);
    if (format === 'json' && isJsonMap(root)) await importMap(fromJson(root));
    else if (format === 'atlas' || isAtlas(root)) importAtlas(root, draft);
    else throw new ImportError(UNKNOWN_JSON);
  }
}

function imported(draft: Draft, original: Original): Imported {
  const { lines, origins } = draft;
  return {
    outcome: 'imported',
    text: `${formatLines(lines).join('\n')}\n`,
    notes: [...draft.describeSkipped((span) => original.placeOf(span).line), ...draft.cautions],
    originOf: (line) => original.placeOf(origins[Math.min(line, origins.length - 1)]),
    originalLine: (line) => original.lineText(line),
  };
}
