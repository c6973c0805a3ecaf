import assert from 'node:assert/strict';
import { ErrorCodes } from 'vscode-languageserver';
import { at, change, connectClient, startClient, URI } from '../../support/lsp-client';

const OVERLAP = 'rect wall 0 0 10 10\nrect door 8 2 4 6\n';

describe('diagnostics, for a client with no capabilities', () => {
  let client;
  beforeEach(async () => (client = await startClient()));
  afterEach(async () => assert.deepEqual([await client.stop(), client.loggedErrors], [0, []]));

  it('come with their partners, and go when the fix is typed', async () => {
    await client.open(OVERLAP);
    assert.deepEqual((await client.diagnostics())[0], {
      range: { start: at(0, 5), end: at(0, 9) },
      severity: 2,
      code: 'overlap',
      source: 'rects',
      message: 'wall overlaps door (partly over it, sharing 2×6 at 8,2).',
      relatedInformation: [
        {
          location: { uri: URI, range: { start: at(1, 5), end: at(1, 9) } },
          message: 'door (partly over it, sharing 2×6 at 8,2)',
        },
      ],
    });
    await client.edit([change('1', at(1, 10))]);
    assert.deepEqual(await client.diagnostics(), []);
  });

  it('are cleared on close, in an untitled document too', async () => {
    const uri = 'untitled:Untitled-1';
    await client.open(OVERLAP, uri);
    assert.equal((await client.diagnostics(uri)).length, 2);
    await client.close(uri);
    assert.deepEqual(
      (await client.publication((it) => it.version === undefined, uri)).diagnostics,
      [],
    );
  });

  it('skip the versions that are stale on arrival', async () => {
    await client.open(OVERLAP);
    await client.diagnostics();
    let publications = 0;
    client.events.on('published', () => publications++);
    await Promise.all(Array.from({ length: 200 }, () => client.edit([change('\n', at(0, 0))])));
    await client.diagnostics();
    assert.ok(publications < 50, `${publications} publications`);
  });

  it('follow the last edit where there are too many', async () => {
    await client.open('rect 0 0 1 1\n'.repeat(5000));
    await client.edit([change(' ', at(3000, 0))]);
    const [note, ...shown] = await client.diagnostics();
    assert.equal(note.code, 'left-out');
    assert.deepEqual(
      [shown.length, shown[0].range.start.line, shown.at(-1).range.start.line],
      [499, 2751, 3249],
    );
  });
});

describe('the server process', () => {
  it('answers only between initialize and shutdown', async () => {
    const client = connectClient({ args: ['--stdio'] });
    const { connection } = client;
    const symbols = () => client.ask('documentSymbol');
    client.open(OVERLAP);
    await assert.rejects(symbols(), { code: ErrorCodes.ServerNotInitialized });

    await connection.sendRequest('initialize', { capabilities: {} });
    assert.equal(await symbols(), null, 'the early didOpen is dropped');
    const again = connection.sendRequest('initialize', { capabilities: {} });
    await assert.rejects(again, { code: ErrorCodes.InvalidRequest });

    await connection.sendRequest('shutdown');
    await assert.rejects(symbols(), { code: ErrorCodes.InvalidRequest });
    await connection.sendNotification('exit');
    assert.deepEqual(await client.exited, [0, null]);
  });

  it('ends when its input closes', async () => {
    const client = await startClient({ args: ['--stdio'] });
    client.server.stdin.end();
    assert.deepEqual(await client.exited, [1, null]);
  });
});
