import assert from 'node:assert/strict';
import { CancellationTokenSource } from 'vscode-languageserver';
import { RectsDocument } from '../../../core/document';
import { generateLevels, runJob, templateOf } from '../../../core/generator';
import { finish } from '../../../core/solver';
import { startClient } from '../../support/lsp-client';

const text =
  'field layout\nfield ice slide=glide\n| A . . .\n| . B . .\n| . . . .\ngoal A at 2 1\n';

describe('generating levels in the language server', () => {
  let client;
  beforeEach(async () => (client = await startClient()));
  afterEach(() => client.stop());

  const generate = (params, ...token) =>
    client.connection.sendRequest(
      'rects/generate',
      { text, field: 1, progressToken: 'g', ...params },
      ...token,
    );

  it('gives on its threads the levels that one thread gives', async () => {
    const order = { count: 3, moves: { min: 2, max: 5 }, walls: 2, seed: 4, effort: 16_000 };
    const { name, check } = RectsDocument.parse(text).fields[1];
    const alone = await generateLevels(templateOf(name, check), order, (jobs) =>
      jobs.map((job) => finish(runJob(job))),
    );
    assert.equal(alone.levels.length, 3);
    assert.equal((await generate({ order })).text, alone.text);
  });

  it('answers a cancel with the levels that it has', async () => {
    const source = new CancellationTokenSource();
    client.connection.onUnhandledProgress(() => source.cancel());
    const order = { count: 500, moves: { min: 1, max: 900 }, walls: 2, effort: 1e15 };
    const pack = await generate({ order }, source.token);
    assert.match(pack.text, /^field .* par=\d+/m);
    assert.match(pack.shortfall, /500/);
  });

  it('refuses a field that is not a puzzle', () =>
    assert.rejects(generate({ field: 0 }), /not a puzzle/));
});
