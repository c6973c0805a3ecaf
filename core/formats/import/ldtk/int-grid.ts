// Reads the IntGrid layers that `collide` rules name, as solid regions.
import { counted, withCommas } from '../../../diagnostics';
import { boxOf, fromExact } from '../../../geometry';
import { boxShape } from '../../../shapes';
import { type SolidTile, TileLayer } from '../../../scene';
import { ValueError } from '../import-error';
import type { JsonObject } from '../parsing/json';
import { cellWords, checkCellCount, isTileWord, valuesIn } from '../cells';
import type { Definitions } from './definitions';
import { type Attempt, offsetOf } from './entities';

/** `words` are those of the `collide` rules. */
export function solidLayers(
  level: JsonObject,
  definitions: Definitions,
  words: ReadonlySet<string>,
  attempt: Attempt,
): TileLayer[] {
  if (words.size === 0) return [];
  const isNamed = (word: string): boolean => words.has(word);
  return level.objects('layerInstances').flatMap((layer) => {
    if (layer.text('__type') !== 'IntGrid') return [];
    const name = layer.text('__identifier') ?? '';
    const identifiers = identifiersOf(definitions.find('layers', layer.text('layerDefUid')));
    const isWanted = [name, ...identifiers.values()].some(isNamed) || [...words].some(isTileWord);
    return (isWanted ? attempt(() => readLayer(layer, name, identifiers)) : undefined) ?? [];
  });
}

/** Returns the identifier of each IntGrid value. Early versions number the values by their order. */
function identifiersOf(definition: JsonObject | undefined): Map<number, string> {
  const values = definition?.objects('intGridValues') ?? [];
  return new Map(
    values.map((it, at) => [Number(it.text('value') ?? at + 1), it.text('identifier') ?? '']),
  );
}

function readLayer(layer: JsonObject, name: string, identifiers: Map<number, string>): TileLayer {
  const size = layer.number('__gridSize');
  const [columns, rows] = ['__cWid', '__cHei'].map((key) => fromExact(layer.number(key)));
  if (size <= 0 || ![columns, rows].every((it) => it >= 0 && Number.isInteger(it))) {
    throw layerError(layer, 'needs a positive "__gridSize", and whole numbers of columns and rows');
  }
  checkCellCount(columns * rows, layer.spanOf('__identifier'));
  const chunks = [{ column: 0, row: 0, columns, cells: cellsOf(layer, columns, rows) }];
  const shapes = [boxShape(boxOf(0, 0, size, size))];
  const tiles = new Map<number, SolidTile>();
  // A value that this level does not use still has its words, so that a rule for it is not unused.
  for (const value of [...identifiers.keys(), ...valuesIn(chunks)]) {
    tiles.set(value, { words: cellWords(name, identifiers.get(value) ?? '', value), shapes });
  }
  const grid = { origin: offsetOf(layer), cellWidth: size, cellHeight: size, chunks };
  return new TileLayer(name, grid, tiles);
}

function cellsOf(layer: JsonObject, columns: number, rows: number): Uint32Array {
  const values = layer.get('intGridCsv') ?? sparseValues(layer, columns * rows);
  if (!Array.isArray(values) || values.some((it) => typeof it !== 'number' || it !== it >>> 0)) {
    throw layerError(layer, 'has a value that is not a whole number from 0 up');
  }
  if (values.length === columns * rows) return Uint32Array.from(values as number[]);
  const needed = `${columns} × ${rows} is ${withCommas(columns * rows)}`;
  throw layerError(
    layer,
    `has the wrong size: ${needed}, and it has ${counted(values.length, 'cell')}`,
  );
}

/** Before 0.8, LDtk listed only the cells that are not empty, with values from 0. */
function sparseValues(layer: JsonObject, count: number): number[] {
  if (layer.get('intGrid') === undefined) throw layerError(layer, 'has no "intGridCsv"');
  const values = new Array<number>(count).fill(0);
  for (const cell of layer.objects('intGrid')) {
    const [at, value] = ['coordId', 'v'].map((key) => fromExact(cell.number(key)));
    if (!(at in values)) throw layerError(layer, 'has a cell outside its grid');
    values[at] = value + 1;
  }
  return values;
}

function layerError(layer: JsonObject, problem: string): ValueError {
  return new ValueError(`This IntGrid layer ${problem}.`, layer.spanOf('__identifier'));
}
