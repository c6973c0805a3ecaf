import assert from 'node:assert/strict';
import fc from 'fast-check';
import { CODES } from '../../../core/diagnostics/codes';
import { toLspDiagnostic } from '../../../core/ide';
import { diagnosticsEncoder } from '../../../server/node/diagnostics-encoder';

// Any UTF-16 units: quotes, control characters and halves of surrogate pairs too.
const unit = fc.oneof(fc.nat(0xff), fc.nat(0xffff)).map((it) => String.fromCharCode(it));
const text = fc.oneof(fc.string({ unit }), fc.string({ unit, minLength: 300 }));
const said = { line: fc.nat(), start: fc.nat(), end: fc.nat(), message: text };
const diagnostic = fc.record({
  ...said,
  code: fc.constantFrom(...Object.keys(CODES)),
  severity: fc.constantFrom(...Object.values(CODES).map((it) => it.severity)),
  related: fc.option(fc.array(fc.record(said), { maxLength: 3 }), { nil: undefined }),
});
const publication = fc
  .tuple(text, fc.option(fc.nat(), { nil: undefined }), fc.array(diagnostic))
  .map(([uri, version, diagnostics]) => ({
    jsonrpc: '2.0',
    method: 'textDocument/publishDiagnostics',
    params: { uri, version, diagnostics: diagnostics.map((it) => toLspDiagnostic(uri, it)) },
  }));

describe('the encoder of diagnostics', () => {
  it('says what JSON.stringify says', () =>
    fc.assert(
      fc.asyncProperty(publication, async (message) => {
        const encoded = String(await diagnosticsEncoder.encode(message));
        assert.deepEqual(JSON.parse(encoded), JSON.parse(JSON.stringify(message)));
      }),
      { seed: 1, numRuns: 50 },
    ));
});
