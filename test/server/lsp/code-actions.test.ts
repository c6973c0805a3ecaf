import assert from 'node:assert/strict';
import { at, change, startClient, URI } from '../../support/lsp-client';

const OVERLAP = 'rect wall 0 0 10 10\nrect door 8 2 4 6\n';
const on = (line, more = {}) => ({
  range: { start: at(line, 0), end: at(line, 0) },
  context: { diagnostics: [], ...more },
});
const codeActionLiteralSupport = { codeActionKind: { valueSet: [] } };
const startWith = (codeAction = {}) =>
  startClient({
    params: {
      capabilities: { textDocument: { codeAction: { codeActionLiteralSupport, ...codeAction } } },
    },
  });
const edit = (line, from, to, newText) => ({
  range: { start: at(line, from), end: at(line, to) },
  newText,
});

describe('code actions and formatting over the protocol', () => {
  let client;
  afterEach(() => client.stop());

  it('sends edits at once to a client that does not resolve', async () => {
    client = await startWith();
    await client.open(OVERLAP);
    const [move] = await client.ask('codeAction', on(1));
    assert.deepEqual(move.edit, { changes: { [URI]: [edit(1, 10, 11, '10')] } });
    assert.deepEqual(move.diagnostics, [(await client.diagnostics())[1]]);
    assert.deepEqual(await client.ask('codeAction', on(1, { only: ['refactor'] })), []);
  });

  it('makes an edit from the text as it is when it is resolved', async () => {
    client = await startWith({ resolveSupport: { properties: ['edit'] } });
    await client.open(OVERLAP);
    const [move] = await client.ask('codeAction', on(1));
    const resolve = () => client.connection.sendRequest('codeAction/resolve', move);
    assert.equal(move.edit, undefined);
    await client.edit([change('  ', at(1, 0))]);
    assert.deepEqual((await resolve()).edit.changes[URI], [edit(1, 12, 13, '10')]);
    await client.edit([change('\n', at(1, 0))]);
    await assert.rejects(resolve(), /no longer applies/);
  });

  it('sends nothing to a client that takes only commands', async () => {
    client = await startClient({ params: { capabilities: {} } });
    await client.open(OVERLAP);
    assert.deepEqual(await client.ask('codeAction', on(1)), []);
  });

  it('offers refactorings when asked, but not at every number that the cursor passes', async () => {
    client = await startWith();
    await client.open('rect a 10 0 1 1');
    const kinds = async (context) => {
      const range = { start: at(0, 8), end: at(0, 8) };
      return (await client.ask('codeAction', { ...on(0, context), range })).map(({ kind }) => kind);
    };
    assert.deepEqual(await kinds({ only: ['refactor'] }), ['refactor.extract']);
    assert.deepEqual(await kinds({ only: ['quickfix'] }), []);
    assert.deepEqual(await kinds({ triggerKind: 2 }), []);
  });

  it('sets par= once the solver has answered', async () => {
    client = await startWith();
    await client.open('field p par=7\n| A .\ngoal A at 1 0\n');
    await client.diagnostics(URI, (all) => all.length > 0);
    assert.deepEqual((await client.ask('codeAction', on(0)))[0].edit.changes[URI], [
      edit(0, 12, 13, '1'),
    ]);
  });

  it('formats the file, or only the lines of a range', async () => {
    client = await startClient();
    await client.open('field a\r\nrect 0 0 1 1\r\nrect 10 0 1 1');
    const options = { tabSize: 2, insertSpaces: true };
    const edits = [edit(1, 0, 12, '  rect  0 0 1 1'), edit(2, 0, 13, '  rect 10 0 1 1\r\n')];
    assert.deepEqual(await client.ask('formatting', { options }), edits);
    assert.deepEqual(
      await client.ask('rangeFormatting', { options, range: { start: at(1, 0), end: at(2, 0) } }),
      [edits[0]],
    );
  });
});
