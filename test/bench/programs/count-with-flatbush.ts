// The script that one would write in place of `rects pairs --count`.
import { readFileSync } from 'node:fs';
import { joinWithFlatbush } from '../flatbush-join';

const rects = JSON.parse(readFileSync(process.argv[2], 'utf8'));
const edges = new Int32Array(4 * rects.length);
for (let n = 0; n < rects.length; n++) {
  const { left, top, width, height } = rects[n];
  edges[4 * n] = left;
  edges[4 * n + 1] = top;
  edges[4 * n + 2] = left + width - 1;
  edges[4 * n + 3] = top + height - 1;
}

let count = 0;
joinWithFlatbush(edges, () => count++);
console.log(count);
