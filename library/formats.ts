// The package's `rects/formats` entry.
export { read, type ReadOptions, type ReadResult } from './read';
