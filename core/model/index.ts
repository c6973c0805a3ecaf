// A file's lines, sorted into fields and sections.
export type { Field, LayoutField, PuzzleField } from './field';
export { errorOfBroken } from './line-errors';
export { hasStatements, partStarts, readField } from './read-field';
export { RectLines } from './rect-lines';
export { readSection, type Section } from './section';
export { namesOtherThan, UnknownNames } from './unknown-names';
