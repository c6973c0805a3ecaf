import assert from 'node:assert/strict';
import { rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { pathOfUri, uriOfPath } from '../../../protocol';
import { folderWith } from '../../support/cli';
import { at, change, startClient, URI } from '../../support/lsp-client';
import { mapOf, tilesetOf } from '../../support/lsp-workspace';

const MAP = mapOf('gid="1" x="0" y="0"', 'gid="1" x="8" y="0"');
const codeActionLiteralSupport = { codeActionKind: { valueSet: [] } };

describe('a client with only the standard protocol', () => {
  let client;
  afterEach(async () => assert.deepEqual([client.loggedErrors, await client.stop()], [[], 0]));

  it('gets diagnostics, hover and fixes in a map, with no workspace, registration or watcher', async () => {
    const folder = folderWith({
      'rules.rects': 'files "**/*.tmx"',
      'tiles.tsx': tilesetOf(16),
      'maps/a é.tmx': MAP,
    });
    const uri = pathToFileURL(path.join(folder, 'maps/a é.tmx')).href;
    const capabilities = { textDocument: { codeAction: { codeActionLiteralSupport } } };
    client = await startClient({ hasDisk: true, params: { capabilities } });
    const count = (length: number) =>
      client.publication((it) => it.diagnostics.length === length, uri);
    await client.open(MAP, uri, 'xml');
    const [, { range }] = (await count(2)).diagnostics;
    assert.match(
      (await client.ask('hover', { position: range.start }, uri)).contents.value,
      /id 2/,
    );
    const fixes = await client.ask('codeAction', { range, context: { diagnostics: [] } }, uri);
    assert.ok(fixes.some(({ edit }) => uri in edit.changes));

    writeFileSync(path.join(folder, 'tiles.tsx'), tilesetOf(8));
    await count(0);
    rmSync(path.join(folder, 'tiles.tsx'));
    await count(1);
    writeFileSync(path.join(folder, 'maps/rules.rects'), 'files "*.csv"');
    await count(0);
  });

  it('is asked for every file if it registers dynamically, and may then send a change twice', async () => {
    const dynamic = { dynamicRegistration: true };
    const textDocument = {
      synchronization: dynamic,
      hover: dynamic,
      codeAction: { ...dynamic, codeActionLiteralSupport },
    };
    const registered = {};
    client = await startClient({
      params: { capabilities: { textDocument } },
      handlers: {
        'client/registerCapability': ({ registrations: [{ method, registerOptions }] }) =>
          void (registered[method.replace('textDocument/', '')] = registerOptions.documentSelector),
      },
    });
    await client.open('rect 0 0 1 ');
    await client.edit([change('1 ', at(0, 11))]);
    await client.connection.sendNotification('textDocument/didChange', {
      textDocument: { uri: URI, version: client.version() },
      contentChanges: [change('1 ', at(0, 11))],
    });
    assert.deepEqual(await client.diagnostics(), []);
    assert.deepEqual(Object.keys(registered), [
      'didChange',
      'didClose',
      'didOpen',
      'hover',
      'codeAction',
    ]);
    assert.deepEqual(registered.didOpen, [{ language: 'rects' }, { scheme: 'file' }]);
    assert.equal(client.capabilities.hoverProvider, undefined);
  });

  it('is told when a map names a network host, which is never contacted', async () => {
    client = await startClient();
    await client.open(
      MAP.replace('../tiles.tsx', '//host/share/tiles.tsx'),
      'file:///a.tmx',
      'xml',
    );
    assert.match((await client.diagnostics('file:///a.tmx'))[0].message, /on a network host/);
  });
});

describe('URIs and paths', () => {
  const PATHS = {
    'file:///home/a%20b/%23.tmx': '/home/a b/#.tmx',
    'file:///c%3A/maps/a.tmx': 'C:/maps/a.tmx',
    'file://host/share/a.tmx': '//host/share/a.tmx',
    'vscode-vfs://github/me/game/a%3F.tmx': 'vscode-vfs://github/me/game/a?.tmx',
    'untitled:Untitled-1': 'untitled%3AUntitled-1',
    'git:/a/rules.rects?HEAD': 'git%3A%2Fa%2Frules.rects%3FHEAD',
  };
  it('convert both ways', () => {
    assert.deepEqual(Object.keys(PATHS).map(pathOfUri), Object.values(PATHS));
    assert.deepEqual(Object.values(PATHS).map(uriOfPath), Object.keys(PATHS));
  });
});
