import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { errorsOf, RectsDocument } from '../../../core/document';
import { exportJson } from '../../../core/formats/export/json';
import { parseExact } from '../../../core/geometry/exact';

const read = (file) => readFileSync(path.join(__dirname, 'fixtures', file), 'utf8');

describe('the computed examples', () => {
  for (const name of ['warehouse', 'keypad', 'flat']) {
    for (const { set, rects, pairs } of JSON.parse(read(`${name}.json`))) {
      it(`give their boxes and pairs: ${[name, ...set].join(' ')}`, () => {
        const values = new Map(
          set.map((it) => it.split('=')).map(([key, it]) => [key, parseExact(it)]),
        );
        const document = RectsDocument.parse(read(`${name}.rects`), { values });
        const { fields } = document;
        assert.deepEqual(errorsOf(document), []);

        const [exported] = JSON.parse([...exportJson(fields)].join('')).fields;
        for (const rect of exported.rects) ['layer', 'tags'].forEach((key) => delete rect[key]);
        assert.deepEqual(exported.rects, rects);

        const found = [];
        fields[0].layout.forEachPair({ visit: (a, b) => found.push([a, b]) > 0 });
        assert.deepEqual(
          found.sort(([a, b], [c, d]) => a - c || b - d),
          pairs,
        );
      });
    }
  }
});
