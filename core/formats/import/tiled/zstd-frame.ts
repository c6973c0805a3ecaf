// The zstd library trusts a frame's headers. One damaged byte can make it allocate 2 GB, or copy
// for minutes, so the headers are checked first. Their layout is that of RFC 8878.

/** The largest window that zstd chooses for data of unknown size, short of its "ultra" levels. */
const MAX_WINDOW = 8 * 2 ** 20;
const [RLE, COMPRESSED] = [1, 2];

/** Whether the bytes are one whole frame that asks for no more than `size` bytes could need. */
export function isPlausibleFrame(frame: Uint8Array, size: number): boolean {
  const flags = numberAt(frame, 4, 1);
  const isSingleSegment = (flags & 0x20) !== 0;
  const sizeStart = (isSingleSegment ? 5 : 6) + [0, 1, 2, 4][flags & 3];
  const sizeLength = flags >> 6 ? 2 ** (flags >> 6) : Number(isSingleSegment);
  const window = isSingleSegment
    ? numberAt(frame, sizeStart, sizeLength)
    : 2 ** (10 + (numberAt(frame, 5, 1) >> 3));
  if (window > Math.max(size, MAX_WINDOW)) return false;

  for (let at = sizeStart + sizeLength; at < frame.length;) {
    const header = numberAt(frame, at, 3);
    const type = (header >> 1) & 3;
    const block = frame.subarray(at + 3, (at += 3 + (type === RLE ? 1 : header >> 3)));
    // A useful sequence takes at least one bit.
    if (type === COMPRESSED && sequenceCount(block) > 8 * block.length) return false;
    if (header & 1) return at + (flags & 4) === frame.length;
  }
  return false;
}

/** The count stands after the block's literals. */
function sequenceCount(block: Uint8Array): number {
  const header = numberAt(block, 0, 5);
  const [type, format] = [header & 3, (header >> 2) & 3];
  const bits = (start: number, count: number): number =>
    Math.floor(header / 2 ** start) % 2 ** count;
  const width = [10, 10, 14, 18][format];
  const at =
    type >= COMPRESSED
      ? [3, 3, 4, 5][format] + bits(4 + width, width)
      : [1, 2, 1, 3][format] + (type === RLE ? 1 : bits(3 + (format & 1), [5, 12, 5, 20][format]));
  const first = numberAt(block, at, 1);
  if (first === 255) return 0x7f00 + numberAt(block, at + 1, 2);
  return first < 128 ? first : 256 * (first - 128) + numberAt(block, at + 1, 1);
}

function numberAt(bytes: Uint8Array, start: number, length: number): number {
  return bytes.subarray(start, start + length).reduceRight((sum, byte) => 256 * sum + byte, 0);
}
