import assert from 'node:assert/strict';
import { EventEmitter, once } from 'node:events';
import path from 'node:path';
import { CancellationTokenSource } from 'vscode-languageserver/node';
import { folderWith } from '../../support/cli';
import { at, change, startClient, URI } from '../../support/lsp-client';
import { corridor, deadEnd, hugePuzzle } from '../../support/puzzles';

const commands = ['rects.play', 'rects.showSolution'];

describe('the solver in the language server', () => {
  let client;
  afterEach(async () => assert.equal(await client.stop(), 0));

  const start = async (options?) => (client = await startClient(options));
  const titles = async () => (await client.ask('codeLens')).map(({ command }) => command.title);
  const execute = (command) =>
    client.connection.sendRequest('workspace/executeCommand', { command, arguments: [URI, 0] });
  const setLiveLimit = (liveLimit) =>
    client.connection.sendNotification('workspace/didChangeConfiguration', {
      settings: { rects: { solver: { liveLimit } } },
    });
  const solve = (more, ...token) => {
    const params = { textDocument: { uri: URI, version: client.version() }, field: 0, ...more };
    return client.connection.sendRequest('rects/solve', params, ...token);
  };
  const diagnosticsWith = (code) =>
    client.diagnostics(URI, (all) => all.some((it) => it.code === code));

  it('warns of an unsolvable puzzle and of a wrong par', async () => {
    await start();
    client.open(deadEnd + corridor(3, 'par=2'));
    const found = (await diagnosticsWith('par')).map((it) => [it.range.start.line, it.message]);
    assert.deepEqual(found, [
      [0, 'This puzzle cannot be solved: no slides reach its goal.'],
      [3, 'par=2 is wrong: the fewest moves are 3.'],
    ]);
  });

  it('offers a client just the commands that it has', async () => {
    await start();
    client.open(`${corridor(3)}field\n| A .\nfield\n| A .\ngoal Z at 0 0\nfield layout`);
    assert.deepEqual(await titles(), [
      'Solvable in 3 moves',
      'No goal to solve',
      'No verdict: it has errors',
    ]);
    await client.stop();

    await start({ params: { initializationOptions: { commands } } });
    client.open(`field layout\n${corridor(3)}`);
    const lenses = (await client.ask('codeLens')).map(({ command }) => command);
    assert.deepEqual(lenses.slice(1), [
      { title: 'Play', command: 'rects.play', arguments: [URI, 1] },
      { title: 'Show solution', command: 'rects.showSolution', arguments: [URI, 1] },
    ]);
  });

  it('tells a client that can refresh its lenses when to', async () => {
    const refreshes = new EventEmitter();
    await start({
      params: { capabilities: { workspace: { codeLens: { refreshSupport: true } } } },
      handlers: { 'workspace/codeLens/refresh': () => void refreshes.emit('refresh') },
    });
    const refreshed = once(refreshes, 'refresh');
    client.open(corridor(3));
    await refreshed;
    assert.deepEqual(await titles(), ['Solvable in 3 moves']);
  });

  it('follows the live limit, and searches further when asked', async () => {
    await start();
    setLiveLimit(0);
    client.open(corridor(200));
    assert.deepEqual(await titles(), ['Solve']);
    client.edit([{ text: `field\n| 8 6 7\n| 2 5 4\n| 3 . 1\ngoal\n| 123\n| 456\n| 78.` }]);
    setLiveLimit(2);
    assert.equal((await titles())[1], 'Search further');
    await diagnosticsWith('solver-limit');

    await execute('rects.searchFurther');
    assert.deepEqual(await titles(), ['Solvable in 31 moves']);
    await client.diagnostics(URI, (all) => all.length === 0);
  });

  describe('searching further', () => {
    let searching;
    let token;
    beforeEach(async () => {
      await start({ params: { capabilities: { window: { workDoneProgress: true } } } });
      const reports = new EventEmitter();
      client.connection.onUnhandledProgress((it) => reports.emit(it.value.kind, it));
      setLiveLimit(100);
      client.open(hugePuzzle());
      await diagnosticsWith('solver-limit');
      searching = execute('rects.searchFurther');
      const [report] = await once(reports, 'report');
      assert.match(report.value.message, /positions?, at least \d+ moves?/);
      token = report.token;
    });

    it('outlasts a comment, and ends with its cancel button', async () => {
      client.edit([change('// hard\n', at(0, 0))]);
      assert.deepEqual(await titles(), ['Searching further…', 'Cancel']);
      client.connection.sendNotification('window/workDoneProgress/cancel', { token });
      await searching;
      assert.equal((await titles())[1], 'Search further');
    });

    it('ends with its lens', () => Promise.all([execute('rects.cancelSearch'), searching]));

    it('ends with an edit to the puzzle', async () => {
      client.edit([change('fence 0 0 right\n', at(14, 0))]);
      await searching;
    });

    it('ends with a close, after which nothing is published', async () => {
      client.close();
      await searching;
      client.open(deadEnd, 'file:///other.rects');
      await client.diagnostics('file:///other.rects', (all) => all.length > 0);
      assert.deepEqual((await client.publication(() => true)).diagnostics, []);
    });
  });

  it('does not keep its process from exiting', async () => {
    await start({ args: ['--stdio'] });
    setLiveLimit(50_000_000);
    client.open(hugePuzzle() + corridor(2));
    assert.equal((await solve({ field: 1 })).moves, 2);
  });

  it("never makes a layout's warnings or a hint wait for a verdict", async () => {
    await start();
    setLiveLimit(50_000_000);
    client.open(`${hugePuzzle()}${corridor(2)}field\nrect 0 0 2 2\nrect 1 1 2 2`);
    assert.deepEqual(
      (await client.diagnostics()).map((it) => it.code),
      ['overlap', 'overlap'],
    );
    assert.equal((await solve({ field: 1 })).moves, 2);
  });

  it('gives a verdict to each of 200 levels', async () => {
    await start();
    const moves = Array.from({ length: 200 }, (_, n) => 1 + (n % 100));
    client.open(moves.map((count, n) => corridor(count).replaceAll('A', `A${n}`)).join(''));
    assert.deepEqual(
      (await titles()).map((title) => parseInt(title.slice('Solvable in'.length))),
      moves,
    );
  });

  it('loses one verdict when its thread dies', async () => {
    const folder = folderWith({
      'kill.js': `
        const { prototype } = require('node:worker_threads').Worker;
        const { postMessage } = prototype;
        prototype.postMessage = function () {
          prototype.postMessage = postMessage;
          this.terminate();
        };`,
    });
    await start({ nodeArgs: ['--require', path.join(folder, 'kill.js')] });
    client.open(corridor(2) + corridor(3));
    assert.deepEqual(await titles(), [
      'No verdict: the solver stopped unexpectedly',
      'Search again',
      'Solvable in 3 moves',
    ]);
    assert.match(client.loggedErrors.join(), /The solver stopped/);
    await execute('rects.searchFurther');
    assert.equal((await titles())[0], 'Solvable in 2 moves');
  });

  describe('asked about a position', () => {
    beforeEach(() => start());

    it('solves from there, or says that it is a dead end', async () => {
      client.open('field count=cells\n| . A . .\ndoor 1 0 left\ngoal A at 3 0');
      assert.equal((await solve({})).moves, 2);
      assert.deepEqual(await solve({ position: [2] }), {
        outcome: 'solved',
        moves: 1,
        solution: [{ rule: 'step', piece: 0, direction: 1, cells: 1 }],
      });
      assert.deepEqual(await solve({ position: [0], thorough: true }), { outcome: 'unsolvable' });
    });

    it('has no answer for an old version or another field, and refuses a false position', async () => {
      client.open(corridor(3));
      assert.equal(await solve({ textDocument: { uri: URI, version: 0 } }), null);
      assert.equal(await solve({ field: 1 }), null);
      for (const position of [[], [4], [-2]])
        await assert.rejects(solve({ position }), /not a position/);
    });

    it('can be cancelled', async () => {
      setLiveLimit(0);
      client.open(hugePuzzle());
      const source = new CancellationTokenSource();
      const answer = solve({ thorough: true }, source.token);
      await titles();
      source.cancel();
      assert.equal(await answer, null);
    });
  });
});
