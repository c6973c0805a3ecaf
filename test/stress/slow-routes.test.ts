import assert from 'node:assert/strict';
import { hasSlowRoutes, RectsDocument } from '../../core/document';
import { at, change } from '../support/lsp-client';
import { mapOf, startWorkspace, uriOf } from '../support/lsp-workspace';

/** Left, top, width and height: so many posts that the search is slow, and then a wall. */
const POSTS = Array.from({ length: 2400 }, (_, n) => [
  10 + (n % 80) * 10 + ((n * 7) % 50) / 10,
  10 + Math.floor(n / 80) * 10 + ((n * 13) % 50) / 10,
  1,
  1,
]);
const PLAN = `field 1000x800
route cart into dock
rect cart 0 0 2 2
rect dock 950 0 50 50
rect wall 900 0 2 799
rect a 990 790 5 5
rect b 992 792 5 5
${POSTS.map((it) => `rect ${it.join(' ')}\n`).join('')}`;

describe('routes that take long to search', function () {
  this.timeout(60_000);
  let client;
  afterEach(async () => assert.deepEqual([client.loggedErrors, await client.stop()], [[], 0]));

  it('are published after the warnings, and follow an edit', async () => {
    client = await startWorkspace({ 'a.rects': PLAN });
    assert.ok(hasSlowRoutes(RectsDocument.parse(PLAN)));
    await client.openFile('a.rects');
    await client.shows('a.rects', '6 overlap', '7 overlap');
    const [error] = await client.shows('a.rects', '2 test-failed', '6 overlap', '7 overlap');
    assert.match(error.message, /the widest way is 1,/);

    await client.edit([change('798.5', at(4, 18), at(4, 21))], uriOf('a.rects'));
    const isNew = (all) => /the widest way is 1\.5,/.test(all[0].message);
    await client.diagnostics(uriOf('a.rects'), isNew);
  });

  it('are searched in maps too, by Check Workspace', async () => {
    const objectOf = ([x, y, width, height]: number[]) =>
      `x="${x}" y="${y}" width="${width}" height="${height}"`;
    const map = mapOf(
      `name="cart" ${objectOf([0, 0, 2, 2])}`,
      `name="dock" ${objectOf([950, 0, 50, 50])}`,
      ...POSTS.map(objectOf),
    );
    client = await startWorkspace({
      'rules.rects': 'files "*.tmx"\nroute cart into dock within=900',
      'a.tmx': map,
    });
    assert.equal((await client.checkWorkspace()).withProblems, 1);
    await client.shows('a.tmx', '5 test-failed');
  });

  it('are reported one by one for the Test Explorer', async () => {
    client = await startWorkspace({});
    const text = 'rect a 0 0 1 1\nrect b 5 0 1 1\nroute a to b\nroute a to b within=3\n';
    const reports = await client.connection.sendRequest('rects/searchRoutes', { text });
    assert.deepEqual(
      reports.map(({ line, passes }) => [line, passes]),
      [
        [2, true],
        [3, false],
      ],
    );
  });
});
