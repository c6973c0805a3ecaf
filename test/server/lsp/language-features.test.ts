import assert from 'node:assert/strict';
import { EventEmitter, once } from 'node:events';
import { LSPErrorCodes } from 'vscode-languageserver';
import { FULL_CLIENT } from '../../support/capabilities';
import { applyEdits, decodeTokens, lines } from '../../support/cursor';
import { at, change, startClient, URI } from '../../support/lsp-client';

const text = `field plan
  rect a 0 0 4 4 color=red
  rect b 1 1 1 1 in=a
  probe 0 0 1 1

field
  | A B .
`;
const onA = { position: at(1, 7) };

describe('the text features over the protocol', () => {
  let client;
  afterEach(async () => {
    assert.deepEqual(client.loggedErrors, []);
    assert.equal(await client.stop(), 0);
  });

  async function start(options?) {
    client = await startClient(options);
    client.open(text);
  }
  const hintLabels = async () =>
    (await client.ask('inlayHint', { range: lines(0, 9) })).map(({ label }) => label);
  const snippet = async () =>
    (await client.ask('completion', { position: at(4, 0) })).items.at(-1).textEdit.newText;

  it('serve a client with no capabilities', async () => {
    await start();
    const { contents } = await client.ask('hover', onA);
    assert.equal(contents.kind, 'plaintext');
    assert.match(contents.value, /^Rectangle #0, a:/);
    assert.doesNotMatch(await snippet(), /\$/);
    const symbols = await client.ask('documentSymbol');
    assert.deepEqual([symbols[1].containerName, symbols[1].location.uri], ['plan', URI]);
    const { signatures } = await client.ask('signatureHelp', { position: at(1, 9) });
    assert.equal(signatures[0].parameters[1].label, 'LEFT');

    assert.equal(client.capabilities.renameProvider, true);
    const { changes } = await client.ask('rename', { ...onA, newName: 'hall' });
    assert.equal(applyEdits(text, changes[URI]), text.replace(/\ba\b/g, 'hall'));
    assert.equal(client.capabilities.semanticTokensProvider.full, true);
    assert.equal(decodeTokens(await client.ask('semanticTokens/full')).length, 2);
  });

  it('use what a client says that it can do', async () => {
    await start({ params: FULL_CLIENT });
    assert.match((await client.ask('hover', onA)).contents.value, /^Rectangle #0, `a`:/);
    assert.match(await snippet(), /\$\{1:/);
    assert.equal((await client.ask('documentSymbol'))[0].children.length, 3);
    const { items } = await client.ask('completion', { position: at(2, 17) });
    assert.equal(items[0].command.command, 'editor.action.triggerSuggest');

    assert.deepEqual(await client.ask('prepareRename', onA), { start: at(1, 7), end: at(1, 8) });
    const { documentChanges } = await client.ask('rename', { ...onA, newName: 'hall' });
    assert.deepEqual(documentChanges[0].textDocument, { uri: URI, version: 1 });
    assert.equal(client.capabilities.semanticTokensProvider.full, false);
    assert.equal(
      decodeTokens(await client.ask('semanticTokens/range', { range: lines(6, 6) })).length,
      2,
    );
  });

  it('answer for the newest text', async () => {
    await start();
    client.edit([change('\n\n', at(0, 0))]);
    const position = at(4, 20);
    const range = { start: at(3, 7), end: at(3, 8) };
    assert.deepEqual(await client.ask('definition', { position }), [{ uri: URI, range }]);
    const context = { includeDeclaration: true };
    assert.equal((await client.ask('references', { position, context })).length, 2);
    assert.equal((await client.ask('documentHighlight', { position })).length, 2);
    assert.deepEqual((await client.ask('foldingRange'))[0], { startLine: 2, endLine: 5 });
    const [swatch] = await client.ask('documentColor');
    assert.deepEqual(swatch.range.start, at(3, 23));
    assert.equal((await client.ask('colorPresentation', swatch))[0].label, '#ff0000');
  });

  it('refuse a clash with an error that says why', async () => {
    await start();
    await assert.rejects(client.ask('rename', { ...onA, newName: 'b' }), {
      code: LSPErrorCodes.RequestFailed,
      message: 'The rectangle on line 3 is already called b.',
    });
  });

  it('have nothing to say of a document that is not open', async () => {
    await start();
    client.close();
    assert.equal(await client.ask('hover', onA), null);
    assert.deepEqual(await client.ask('documentColor'), []);
  });

  it('follow the settings for hints, and have the client ask again', async () => {
    const refreshes = new EventEmitter();
    await start({
      params: { capabilities: { workspace: { inlayHint: { refreshSupport: true } } } },
      handlers: { 'workspace/inlayHint/refresh': () => void refreshes.emit('refresh') },
    });
    assert.deepEqual(await hintLabels(), ['overlaps #0, touches #1', '#0', '#1']);
    const refreshed = once(refreshes, 'refresh');
    client.connection.sendNotification('workspace/didChangeConfiguration', {
      settings: { rects: { inlayHints: { rectangleNumbers: false } } },
    });
    await refreshed;
    assert.deepEqual(await hintLabels(), ['overlaps #0, touches #1']);
  });
});
