// An entry of a baseline identifies one problem in a way that survives edits elsewhere in its file.

/** One of the rectangles that a problem is about. It has an id or a box, or is a tile layer. */
export interface EntryObject {
  readonly id?: string;
  /** The object is known by its name alone while no other object in its field has that name. */
  readonly name?: string;
  readonly class?: string;
  readonly layer?: string;
  /** Left, top, width and height. */
  readonly box?: readonly number[];
  /** From 2, for later objects that nothing else tells apart. */
  readonly copy?: number;
}

export interface Entry {
  readonly code: string;
  /** The name of the image, level or field. */
  readonly field?: string;
  /** One object, or the two of a pair. */
  readonly objects?: readonly EntryObject[];
  /** For a warning that is about no rectangle, the text that it stands on. */
  readonly text?: string;
  /** From 2, for later fields or texts that nothing else tells apart. */
  readonly copy?: number;
}

/** An entry that is found in a document, with the key under which a baseline would have it. */
export interface Problem {
  readonly entry: Entry;
  readonly key: string;
  /** The object that the warning stands on. */
  readonly subject?: Identity;
}

export interface Identity {
  readonly object: EntryObject;
  readonly key: string;
}

export function objectKey(object: EntryObject, byNameAlone = false): string {
  const { id, name, layer, box, copy } = object;
  return JSON.stringify(byNameAlone ? name : [id, name, object.class, layer, box, copy]);
}

/** The order of a pair's objects does not matter. */
export function entryKey(
  { code, field, text, copy }: Entry,
  objectKeys: readonly string[],
): string {
  return JSON.stringify([code, field, text, copy]) + objectKeys.toSorted().join();
}

/** Returns the keys that an entry's object may have now: with its box, or by its name alone. */
export function objectKeysOf(object: EntryObject): string[] {
  return object.name === undefined
    ? [objectKey(object)]
    : [objectKey(object), objectKey(object, true)];
}
