import assert from 'node:assert/strict';
import fc from 'fast-check';
import { formatExact, MAX_EXACT, parseExact } from '../../../core/geometry/exact';
import { seeded } from '../../support/random-files';

describe('exact numbers', () => {
  it('round to six places, halves away from zero', () => {
    const texts = ['0.0000005', '-0.0000005', '0.00000049', '1.9999995', '.5', '-0', '007'];
    assert.deepEqual(texts.map(parseExact), [1, -1, 0, 2_000_000, 500_000, 0, 7_000_000]);
  });

  it('are only plain decimals', () => {
    for (const text of ['', '-', '.', '5.', '+5', '1e3', '1.2.3', '0x10', 'NaN', ' 1']) {
      assert.equal(parseExact(text), undefined, text);
    }
  });

  it('read back as they are written', () => {
    const values = fc.integer({ min: -2 * MAX_EXACT, max: 2 * MAX_EXACT });
    fc.assert(
      fc.property(values, (it) => parseExact(formatExact(it)) === it),
      seeded(2000),
    );
    assert.deepEqual([1_500_000, -1, 12_000_000].map(formatExact), ['1.5', '-0.000001', '12']);
  });
});
