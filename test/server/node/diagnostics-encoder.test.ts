import assert from 'node:assert/strict';
import { mock } from 'node:test';
import fc from 'fast-check';
import { toDiagnostic } from '../../../core/ide';
import { DiagnosticsEncoder } from '../../../server/node/diagnostics-encoder';

const publication = (uri: string, findings) => ({
  jsonrpc: '2.0',
  method: 'textDocument/publishDiagnostics',
  params: { uri, version: 1, diagnostics: findings.map((it) => toDiagnostic(uri, it)) },
});

// Few values each, so that findings often differ in just one.
const place = { line: fc.nat(1), start: fc.nat(1), end: fc.nat(1) };
const parts = {
  ...place,
  code: fc.constantFrom('overlap', 'unused-allow'),
  severity: fc.constantFrom('error', 'warning'),
  related: fc.option(
    fc.array(fc.record({ ...place, message: fc.constantFrom('a', 'b') }), { maxLength: 1 }),
    { nil: undefined },
  ),
};
const step = fc.record({
  uri: fc.constantFrom('file:///a', 'file:///a', 'file:///a', 'file:///b'),
  at: fc.nat(4),
  change: fc.oneof(...Object.entries(parts).map(([key, value]) => fc.record({ [key]: value }))),
});
const findingAt = (line: number) => ({
  code: 'overlap',
  severity: 'warning',
  message: `"${line}" ×😀]}}`,
  line,
  start: 0,
  end: 0,
});

describe('the encoder of diagnostics', () => {
  afterEach(() => mock.restoreAll());

  it('gives what JSON.stringify gives, whatever has changed', () =>
    fc.assert(
      fc.asyncProperty(fc.array(step, { minLength: 40, maxLength: 40 }), async (steps) => {
        const encoder = new DiagnosticsEncoder();
        let findings = [0, 1, 2, 3, 4].map(findingAt);
        for (const { uri, at, change } of steps) {
          findings = findings.with(at, { ...findings[at], ...change });
          const message = publication(uri, findings);
          assert.equal(String(await encoder.encode(message)), JSON.stringify(message));
        }
      }),
      { seed: 1, numRuns: 60 },
    ));

  it('encodes only what has changed', async () => {
    const encoder = new DiagnosticsEncoder();
    const findings = Array.from({ length: 100 }, (_, line) => findingAt(line));
    for (const some of [findings, findings]) await encoder.encode(publication('file:///a', some));
    const stringify = mock.method(JSON, 'stringify');
    await encoder.encode(publication('file:///a', findings.with(7, findingAt(700))));
    const length = stringify.mock.calls.reduce((sum, { result }) => sum + result!.length, 0);
    assert.ok(length < 500, `${length} characters`);
  });
});
