// Where things are in the arrays of the search. These are enums so that they compile to literals:
// in a bundle, a constant is a variable, and the inner loops would read it anew each time.

/** A row of the step table, for one slot and anchor. A set of cells is two words, low and high. */
export const enum Row {
  // First, for each direction, comes the set of cells that a step needs free.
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
  // First come two words for its key, and two for that of its image.
  /** The set of cells under its pieces. */
  Covered = 4,
  /** The track of the move that led here. */
  Track = 6,
  /** The tracks to try next. */
  NextTracks = 7,
  /** The set of cells that that move passed over, from its first to its last. */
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
