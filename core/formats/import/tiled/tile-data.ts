// Decodes the cells of a tile layer, in every encoding that Tiled writes.
import { Gunzip, strToU8, Unzlib } from 'fflate';
import { Decompress as Unzstd } from 'fzstd';
import { SaxesParser } from 'saxes';
import { counted, withCommas } from '../../../diagnostics';
import type { TileChunk } from '../../../scene';
import { cited, ValueError } from '../import-error';
import type { Json } from '../parsing/json';
import { childNamed, type Element, XmlElement } from '../parsing/xml';
import { checkCellCount } from '../cells';
import { childrenNamed, JsonElement } from './elements';
import { isPlausibleFrame } from './zstd-frame';

declare function atob(base64: string): string;

/** Compressed data is fed in pieces of this size, so that decompressing can stop early. */
const PIECE = 4096;

/** What is wrong with a layer's data, as the end of a sentence. */
class DataError extends Error {}

/** Decodes the layers of one map, which share the limit on cells. */
export class TileData {
  private cellCount = 0;

  constructor(
    private readonly fileText: string,
    private readonly isInfinite: boolean,
  ) {}

  /** Each cell is a gid with its flips. An error is reported at the layer. */
  chunksOf(layer: Element): TileChunk[] {
    const data = childNamed(layer, 'data');
    try {
      if (!data) throw new DataError('is missing');
      const chunks = childrenNamed(data, 'chunk');
      if (chunks.length > 0) return chunks.map((chunk) => this.decode(layer, chunk, chunk, data));
      return this.isInfiniteAndEmpty(data) ? [] : [this.decode(layer, layer, data, data)];
    } catch (error) {
      if (!(error instanceof DataError)) throw error;
      throw new ValueError(`The tile data of this layer ${error.message}.`, layer.span);
    }
  }

  private decode(layer: Element, frame: Element, content: Element, data: Element): TileChunk {
    const [column, row, columns, rows] = ['x', 'y', 'width', 'height'].map((key, at) => {
      const text = frame.attributes[key] ?? (at < 2 ? '0' : '');
      if ((at < 2 ? /^-?\d{1,9}$/ : /^\d{1,9}$/).test(text)) return Number(text);
      throw new DataError(`needs a whole number for "${key}", not ${cited(text)}`);
    });
    checkCellCount(this.cellCount + columns * rows, layer.span);
    this.cellCount += columns * rows;
    const cells = new Cells(columns, rows);
    const { encoding, compression = '' } = data.attributes;
    const written = content instanceof XmlElement ? content.text : jsonData(content);
    if (Array.isArray(written))
      for (const gid of written) cells.add(typeof gid === 'number' ? gid : NaN);
    else if (typeof written !== 'string') throw new DataError('is missing');
    else if (encoding === 'csv') readCsv(written, cells);
    else if (encoding === 'base64') readBase64(written, compression, cells);
    else if (!encoding && content instanceof XmlElement) this.readTileElements(content, cells);
    else throw new DataError(`has the unknown encoding ${cited(encoding ?? '')}`);
    return { column, row, columns, cells: cells.finish() };
  }

  /** The tree leaves these elements out, since a map has one for each cell. */
  private readTileElements({ contentSpan: { start, end } }: XmlElement, cells: Cells): void {
    const parser = new SaxesParser({ fragment: true, xmlns: false });
    parser.on('opentag', ({ attributes }) => cells.add(Number(attributes.gid || 0)));
    parser.write(this.fileText.slice(start, end)).close();
  }

  private isInfiniteAndEmpty(data: Element): boolean {
    if (!this.isInfinite) return false;
    if (!(data instanceof XmlElement)) return jsonData(data) === undefined;
    return this.fileText.slice(data.contentSpan.start, data.contentSpan.end).trim() === '';
  }
}

function jsonData(element: Element): Json | undefined {
  return element instanceof JsonElement ? element.json.get('data') : undefined;
}

/** Collects exactly as many cells as a layer or chunk says that it has. */
class Cells {
  readonly gids: Uint32Array;
  private count = 0;

  constructor(
    private readonly columns: number,
    private readonly rows: number,
  ) {
    this.gids = new Uint32Array(columns * rows);
  }

  add(gid: number): void {
    if (this.count === this.gids.length) throw this.sizeError('more cells');
    if (gid !== gid >>> 0) {
      throw new DataError(`has something other than a gid in cell ${withCommas(this.count + 1)}`);
    }
    this.gids[this.count++] = gid;
  }

  finish(): Uint32Array {
    if (this.count < this.gids.length) throw this.sizeError(counted(this.count, 'cell'));
    return this.gids;
  }

  private sizeError(found: string): DataError {
    const needed = `${this.columns} × ${this.rows} is ${withCommas(this.gids.length)}`;
    return new DataError(`has the wrong size: ${needed}, and it has ${found}`);
  }
}

const COMMA = 0x2c;
const SPACE = 0x20;
const ZERO = 0x30;

/** Splitting the text into strings would take most of the time of checking a map. */
function readCsv(text: string, cells: Cells): void {
  // Past the end, a text reads as one more comma.
  const { length } = text;
  for (let at = 0; at < length; at++) {
    let code = text.charCodeAt(at);
    while (code <= SPACE && ++at < length) code = text.charCodeAt(at);
    const start = at;
    let gid = 0;
    while (code >= ZERO && code <= ZERO + 9) {
      gid = 10 * gid + code - ZERO;
      code = ++at < length ? text.charCodeAt(at) : COMMA;
    }
    const hasDigits = at > start;
    while (code <= SPACE) code = ++at < length ? text.charCodeAt(at) : COMMA;
    cells.add(hasDigits && code === COMMA ? gid : -1);
  }
}

const DECOMPRESSORS = new Map<string, typeof Gunzip | typeof Unzlib | typeof Unzstd>([
  ['gzip', Gunzip],
  ['zlib', Unzlib],
  ['zstd', Unzstd],
]);

function readBase64(text: string, compression: string, cells: Cells): void {
  let [gid, shift] = [0, 0];
  const addBytes = (bytes: Uint8Array): void => {
    for (let at = 0; at < bytes.length; at++) {
      gid |= bytes[at] << shift;
      shift = (shift + 8) % 32;
      if (shift > 0) continue;
      cells.add(gid >>> 0);
      gid = 0;
    }
  };
  const Decompressor = DECOMPRESSORS.get(compression);
  if (compression && !Decompressor) {
    throw new DataError(`has the unknown compression ${cited(compression)}`);
  }
  const bytes = decoding('base64', () => strToU8(atob(text), true));
  if (compression === 'zstd' && !isPlausibleFrame(bytes, cells.gids.byteLength)) {
    throw new DataError('is cut short, too large for the layer, or not zstd');
  }
  if (!Decompressor) addBytes(bytes);
  else {
    decoding(compression, () => {
      const stream = new Decompressor(addBytes);
      for (let at = 0; at < bytes.length; at += PIECE) {
        stream.push(bytes.subarray(at, at + PIECE), at + PIECE >= bytes.length);
      }
    });
  }
  if (shift > 0) throw new DataError('stops in the middle of a cell');
}

function decoding<Result>(format: string, decode: () => Result): Result {
  try {
    return decode();
  } catch (error) {
    throw error instanceof DataError ? error : new DataError(`is cut short, or is not ${format}`);
  }
}
