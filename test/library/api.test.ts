import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { apiReport } from '../../scripts/api-report.mjs';

describe('library/api', () => {
  it('reports what the library exports (`npm run api` rewrites it) @long', async () => {
    for (const [file, text] of Object.entries(await apiReport())) {
      assert.equal(readFileSync(file, 'utf8'), text);
    }
  });
});
