// A layout's data, whichever format it came from, and the mapping back to its text.
export { SceneBuilder } from './builder';
export { Layers } from './layers';
export { Origins, type Copies, type Refusal, type Replacement } from './origins';
export { TOUCHING, type OverlapRule } from '../geometry';
export { NameTable, type RectNames } from './rect-names';
export { RectTable, type RectBlock, type RectRun } from './rect-table';
export * from './options';
export * from './rules';
export { NO_PARENT, type Scene, type SceneObjects } from './scene';
export { IGNORABLE_CODES, NO_TRAITS, traitsOf, type Ignorable, type RectTraits } from './traits';
export { NO_NAME, hashName, isBareName, readName, showName, writeName } from './names';
export { solidCellFilter, TileLayer } from './tile-layer';
export type { SolidCell, SolidTile, TileChunk } from './tile-layer';
export type { Background, Crop, MapArt, Matrix, Sprite, Stamp } from './map-art';
