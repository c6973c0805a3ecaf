// Offsets into the search's arrays. They are const enums so that they compile to literals: a
// bundler turns a constant into a variable, which the inner loops would have to load each time.

/** A row of the step table, for one slot and anchor. A set of cells is two words, low and high. */
export const enum Row {
  // Words 0 to 7 hold, for each direction, the set of cells that a step needs free.
  /** The set of cells that the piece covers. */
  Body = 8,
  /** Two words of the key, and two of the key of the mirror image. */
  Code = 10,
  /** The tracks that can pass over a cell of the piece. */
  Crossing = 14,
  /** The slot and the anchor, a byte each. */
  Place = 15,
  Length = 16,
}

/** A position that has been found. */
export const enum Node {
  // Words 0 and 1 are its key, and 2 and 3 are the key of its mirror image.
  /** The set of cells that its pieces cover. */
  Covered = 4,
  /** The track of the move that led here. */
  Track = 6,
  /** The tracks to try next. */
  NextTracks = 7,
  /** The set of cells that the last move passed over, including both ends. */
  Swept = 8,
  Parent = 10,
  /** A byte for each slot. */
  Anchors = 11,
}

/** A listed move. */
export const enum Move {
  Node = 0,
  FromRow = 1,
  ToRow = 2,
  Track = 3,
  NextTracks = 4,
  Swept = 5,
  Length = 7,
}
