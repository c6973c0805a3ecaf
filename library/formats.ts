// The package's `rects/formats` entry. Whatever it exports is kept for good.
export { read, type ReadOptions, type ReadResult } from './read';
