import assert from 'node:assert/strict';
import fc from 'fast-check';
import { TextDocument } from 'vscode-languageserver-textdocument';
import { CancellationTokenSource, LSPErrorCodes } from 'vscode-languageserver/node';
import { FULL_CLIENT } from '../support/capabilities';
import { assertWithin, decodeTokens } from '../support/cursor';
import { eventually } from '../support/eventually';
import { fuzz } from '../support/fuzz';
import { at, change, startClient, URI } from '../support/lsp-client';
import { mutated } from '../support/mutate';
import { deadEnd, hugePuzzle } from '../support/puzzles';
import { anyChange, anyText } from '../support/random-files';
import { anySample } from '../support/samples';

const FRESH = 'file:///fresh.rects';
const VERDICT_CODES = ['unsolvable', 'solver-limit', 'par'];

const options = { tabSize: 2, insertSpaces: true };
const color = { red: 1, green: 0.5, blue: 0, alpha: 1 };

/** For each of the server's capabilities, its requests and what they need beside a place. */
const REQUESTS = {
  hoverProvider: { hover: {} },
  completionProvider: { completion: {} },
  signatureHelpProvider: { signatureHelp: {} },
  definitionProvider: { definition: {} },
  referencesProvider: { references: { context: { includeDeclaration: true } } },
  documentHighlightProvider: { documentHighlight: {} },
  renameProvider: { prepareRename: {}, rename: { newName: 'new 😀' } },
  documentSymbolProvider: { documentSymbol: {} },
  foldingRangeProvider: { foldingRange: {} },
  colorProvider: {
    documentColor: {},
    colorPresentation: { color, range: { start: at(0, 0), end: at(0, 0) } },
  },
  inlayHintProvider: { inlayHint: {} },
  semanticTokensProvider: { 'semanticTokens/full': {}, 'semanticTokens/range': {} },
  codeActionProvider: { codeAction: { context: { diagnostics: [] } } },
  documentFormattingProvider: { formatting: { options } },
  documentRangeFormattingProvider: { rangeFormatting: { options } },
  codeLensProvider: { codeLens: {} },
};
const requests = Object.values(REQUESTS).flatMap(Object.entries);

const position = fc.record({
  line: fc.oneof(fc.nat(12), fc.nat(45)),
  character: fc.oneof(
    { weight: 9, arbitrary: fc.nat(24) },
    { weight: 1, arbitrary: fc.constant(2 ** 31 - 1) },
  ),
});
const request = fc.record({
  kind: fc.constantFrom(...requests),
  start: position,
  end: position,
  isCancelled: fc.nat(3).map((it) => it === 3),
});
const step = fc.record({
  changes: fc.oneof(
    { weight: 9, arbitrary: fc.array(anyChange, { minLength: 1, maxLength: 3 }) },
    { weight: 1, arbitrary: anyText.map((text) => [{ text }]) },
  ),
  requests: fc.array(request, { minLength: 3, maxLength: 8 }),
});
const startText = fc
  .tuple(
    fc.oneof(
      anyText,
      anySample,
      anySample.chain((text) => mutated(text)),
    ),
    fc.constantFrom('\n', '\r\n', '\r'),
  )
  .map(([text, lineEnd]) => text.replaceAll('\n', lineEnd));

/** The text after some changes, by the protocol's own library, from scratch for each. */
const edited = (text: string, changes) =>
  changes.reduce((before, { range, text: inserted }) => {
    if (!range) return inserted;
    const document = TextDocument.create('', 'rects', 0, before);
    const [start, end] = [range.start, range.end]
      .map((it) => document.offsetAt(it))
      .sort((a, b) => a - b);
    return before.slice(0, start) + inserted + before.slice(end);
  }, text);

for (const [title, params] of Object.entries({
  'no capabilities': {},
  'every capability': FULL_CLIENT,
})) {
  describe(`the server, for a client with ${title}`, () => {
    let client;
    const setLiveLimit = (liveLimit) =>
      client.connection.sendNotification('workspace/didChangeConfiguration', {
        settings: { rects: { solver: { liveLimit } } },
      });

    beforeEach(async () => {
      const settings = { solver: { liveLimit: 300 } };
      client = await startClient({
        params,
        handlers: { 'workspace/configuration': () => [settings] },
      });
      await setLiveLimit(settings.solver.liveLimit);
    });
    afterEach(async () => {
      assert.deepEqual(client.loggedErrors, []);
      assert.equal(await client.stop(), 0);
    });

    async function ask(text: string, { kind: [method, more], start, end, isCancelled }) {
      const source = new CancellationTokenSource();
      const all = { textDocument: { uri: URI }, position: start, range: { start, end }, ...more };
      const answer = client.connection.sendRequest(`textDocument/${method}`, all, source.token);
      if (isCancelled) source.cancel();
      const result = await answer.catch((error) => {
        const isRefusal = error.code === LSPErrorCodes.RequestFailed && /rename/i.test(method);
        if (!isRefusal && !(isCancelled && error.code === LSPErrorCodes.RequestCancelled))
          throw error;
      });
      assertWithin(
        text,
        method.startsWith('semanticTokens') && result ? decodeTokens(result) : result,
      );
      for (const action of method === 'codeAction' ? (result ?? []).slice(0, 3) : []) {
        if (!action.data) continue;
        const resolved = await client.connection.sendRequest('codeAction/resolve', action);
        assert.ok(resolved.edit, action.title);
        assertWithin(text, resolved);
      }
    }

    async function diagnostics(uri: string, withVerdicts: boolean) {
      const all = await client.diagnostics(uri);
      const kept = all.filter(({ code }) => withVerdicts || !VERDICT_CODES.includes(code));
      return JSON.parse(JSON.stringify(kept).replaceAll(FRESH, URI));
    }

    async function assertAsFresh(text: string, { withVerdicts = false } = {}) {
      client.open(text, FRESH);
      const compare = async () => {
        for (const uri of withVerdicts ? [URI, FRESH] : []) {
          const lenses = await client.ask('codeLens', {}, uri);
          assert.ok(!lenses.some(({ command }) => command.title === 'Solving…'));
        }
        const actual = await diagnostics(URI, withVerdicts);
        assert.deepEqual(actual, await diagnostics(FRESH, withVerdicts));
        assertWithin(text, actual);
      };
      await (withVerdicts ? eventually(compare, 20) : compare());
      client.close(FRESH);
    }

    it('offers no request that is not tried here', () => {
      const offered = Object.keys(client.capabilities).filter((key) => key.endsWith('Provider'));
      // The commands start and stop long searches, which the last test here does.
      assert.deepEqual(
        offered.filter((key) => !(key in REQUESTS)),
        ['executeCommandProvider'],
      );
    });

    it('answers every request between random edits, and reports what a fresh open does', () =>
      fuzz(
        6,
        fc.tuple(startText, fc.array(step, { minLength: 1, maxLength: 8 })),
        async ([first, steps]) => {
          let text = first;
          client.open(text);
          try {
            for (const { changes, requests } of steps) {
              client.edit(changes);
              text = edited(text, changes);
              await Promise.all(requests.map((it) => ask(text, it)));
              await assertAsFresh(text);
            }
            await assertAsFresh(text, { withVerdicts: true });
          } finally {
            client.close();
          }
        },
      ));

    it('takes 200 edits in one batch, and as many in a burst', async () => {
      const changes = fc.sample(anyChange, { seed: 1, numRuns: 400 });
      const [batch, burst] = [changes.slice(0, 200), changes.slice(200)];
      client.open(deadEnd);
      client.edit(batch);
      await assertAsFresh(edited(deadEnd, batch));
      for (const one of burst) client.edit([one]);
      await assertAsFresh(edited(deadEnd, changes), { withVerdicts: true });
    });

    it('follows edits that join a CR to an LF, split an emoji or lie past the end', async () => {
      let text = 'rect "😀" 0 0 2 2\rx\nrect 1 1 2 2\r\n';
      client.open(text);
      for (const one of [
        change('', at(1, 0), at(1, 1)),
        change('', at(0, 7), at(0, 8)),
        change('rect 0 0 9 9\r', at(99, 99)),
        change('\noops', at(99, 0), at(999, 0)),
        change(' in=x', at(1, 999)),
      ]) {
        client.edit([one]);
        text = edited(text, [one]);
        await assertAsFresh(text);
      }
    });

    it('forgets a document that is closed during a solve', async () => {
      client.open(hugePuzzle());
      await client.diagnostics(URI, (all) => all.some(({ code }) => code === 'solver-limit'));
      const search = client.connection.sendRequest('workspace/executeCommand', {
        command: 'rects.searchFurther',
        arguments: [URI, 0],
      });
      await eventually(async () => {
        const lenses = await client.ask('codeLens');
        assert.equal(lenses[0].command.title, 'Searching further…');
      });
      client.close();
      await search;
      await client.publication(({ diagnostics }) => diagnostics.length === 0);

      const late = [];
      client.events.on('published', (it) => it.uri === URI && late.push(it));
      client.open(deadEnd, FRESH);
      await client.diagnostics(FRESH, (all) => all.some(({ code }) => code === 'unsolvable'));
      assert.deepEqual(late, []);
    });
  });
}
