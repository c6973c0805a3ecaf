// The bridge between a real server and the page's real session, with no browser.
import assert from 'node:assert/strict';
import { EventEmitter, once } from 'node:events';
import 'vscode-jsonrpc/node';
import { connect } from '../../client/connection';
import { GREETING } from '../../client/messages';
import { PreviewBridge } from '../../client/preview-bridge';
import { Session } from '../../client/webview/frame/session';
import { ProblemList } from '../../client/webview/layout/problem-list';
import { acceptWarning, Project } from '../../core/project';
import { boxAt, mapOf, ROOT, startWorkspace, uriOf } from '../support/lsp-workspace';

const portOf = (wire: EventEmitter, from: string, to: string) => ({
  post: (message) => void setImmediate(() => wire.emit(to, JSON.parse(JSON.stringify(message)))),
  listen: (receive) => (wire.on(from, receive), { dispose: () => wire.off(from, receive) }),
  onError: assert.fail,
});

describe("the preview's host", () => {
  let client;
  afterEach(async () => assert.deepEqual([client.loggedErrors, await client.stop()], [[], 0]));

  async function preview(files, name: string, text = files[name]) {
    client = await startWorkspace(files);
    const wire = new EventEmitter();
    async function show(name: string, text = files[name]) {
      await client.openFile(name, text);
      bridge.show({
        uri: uriOf(name),
        isRects: name.endsWith('.rects'),
        version: 1,
        getText: () => text,
        reveal() {},
      });
    }
    const bridge = new PreviewBridge(portOf(wire, 'host', 'page'), client.connection, {
      settings: () => ({ snapToGrid: true, snapToEdges: true }),
      imageAddress: (uri, revision) => `${uri}?${revision}`,
      open: (uri) => show(uri.slice(uriOf('').length)),
    });
    const state = { getState: () => undefined, setState() {} };
    const session = new Session(connect(portOf(wire, 'page', 'host')), state, () => {});
    session.onChange = () => wire.emit('shown');
    await show(name, text);
    wire.emit('host', GREETING);
    async function until(holds) {
      while (typeof session.shown !== 'object' || !holds(session.shown)) await once(wire, 'shown');
      return session.shown;
    }
    return { session, until };
  }
  const isDrawn = ({ document, error }) => document && !error;

  it('gives a new address for an image that appears, and again when it is repacked', async () => {
    const atlas = {
      frames: { a: { frame: { x: 0, y: 0, w: 1, h: 1 } } },
      meta: { image: 'a.png' },
    };
    const { session, until } = await preview({ 'a.json': JSON.stringify(atlas) }, 'a.json');
    const shown = await until(isDrawn);
    const host = session.hostFor(shown, 0);
    const paths = shown.document.imagePaths(0);
    async function addressAfterSaving(content?: string) {
      const changed = new Promise((resolve) => host.onImagesChanged(resolve));
      await Promise.all([client.save('a.png', content), changed]);
      return host.findImage(paths);
    }
    assert.equal(await host.findImage(paths), null);
    const [first, second] = [await addressAfterSaving('one'), await addressAfterSaving('two')];
    assert.deepEqual(
      [first, second].map((it) => it.split('?')[0]),
      [uriOf('a.png'), uriOf('a.png')],
    );
    assert.notEqual(first, second);
    assert.equal(await addressAfterSaving(), null);
  });

  it('drops its refusal when a map that was moved away is back', async () => {
    const { until } = await preview({ 'a.tmx': mapOf(boxAt(0)) }, 'a.tmx');
    await until(isDrawn);
    await client.move('a.tmx', 'b.tmx');
    await until(({ error }) => /No such file/.test(error));
    await client.move('b.tmx', 'a.tmx');
    await until(isDrawn);
  });

  it('drops its refusal when a Latin-1 table is saved again as UTF-8', async () => {
    const table = 'name,x,y,w,h\ncafé,0,0,1,1\n';
    const files = { 'a.csv': Buffer.from(table, 'latin1') };
    const { until } = await preview(files, 'a.csv', table.replace('é', '\ufffd'));
    await until(({ error }) => /not UTF-8/.test(error));
    await client.save('a.csv', table);
    await until(isDrawn);
  });

  const [CLEAN, DOUBLED] = ['0 0.5 0.5 0.2 0.2\n', '0 0.5 0.5 0.2 0.2\n'.repeat(2)];

  it('lists the images of a YOLO folder, and leads from one with a problem to the next', async () => {
    const labels = { a: DOUBLED, b: CLEAN, c: '', d: '0 oops\n', e: DOUBLED };
    const files = Object.fromEntries(
      Object.entries(labels).map(([name, text]) => [`labels/${name}.txt`, text]),
    );
    const more = { 'data.yaml': 'names: [cat]', 'labels/classes.txt': 'cat\n' };
    const { session, until } = await preview({ ...files, ...more }, 'labels/a.txt');
    let shown = await until(({ uri }) => session.review.filesAround(uri));
    assert.deepEqual(session.review.filesAround(shown.uri), {
      names: Object.keys(labels).map((it) => `${it}.txt`),
      withProblems: [0, 3, 4],
      current: 0,
    });

    for (const [direction, name] of [
      [1, 'd'],
      [1, 'e'],
      [1, 'a'],
      [-1, 'e'],
    ]) {
      assert.ok(await session.hostFor(shown, 0).leaveField(direction));
      shown = await until(
        (it) => it.uri === uriOf(`labels/${name}.txt`) && (it.document ?? it.error),
      );
      assert.deepEqual(shown.arrival, { direction });
    }
    session.openImageFile('c.txt');
    assert.equal((await until(({ uri }) => uri.endsWith('c.txt'))).arrival, undefined);
  });

  it('skips the images whose problems the baseline accepts', async () => {
    const rows = ['a', 'a', 'b', 'c', 'c', 'd', 'd'].map((image) => `${image}.png,cat,0,0,9,9\n`);
    const { session, until } = await preview(
      { 'a.csv': `image,class,x,y,w,h\n${rows.join('')}` },
      'a.csv',
    );
    const shown = await until(isDrawn);
    assert.equal(session.review.nextField(shown.document, 0, 1), 2);
    assert.equal(session.review.nextField(shown.document, 0, -1), 3);

    const [, warning] = shown.document.diagnostics();
    const file = { path: `${ROOT}/a.csv`, document: shown.document };
    await client.save(
      'rects-baseline.json',
      (await acceptWarning(new Project(client.disk), file, warning)).text,
    );
    const later = await until(({ document }) => document !== shown.document);
    assert.ok(await session.hostFor(later, 0).leaveField(1));
    assert.equal(session.shown.field, 3);
  });

  it("leaves a .rects file's accepted overlaps out of the list of problems", async () => {
    const text = 'rect a 0 0 2 2\nrect b 1 1 2 2\nrect c 5 5 2 2\nrect d 6 6 2 2\n';
    const { session, until } = await preview({ 'a.rects': text }, 'a.rects');
    const { document } = await until(isDrawn);
    const [warning] = document.diagnostics();
    const edit = await acceptWarning(
      new Project(client.disk),
      { path: `${ROOT}/a.rects`, document },
      warning,
    );
    await client.save('rects-baseline.json', edit.text);
    await until(() => session.review.isAccepted);
    const list = new ProblemList(document, document.fields[0], session.review.isAccepted);
    assert.deepEqual(
      list.take(9).map(({ message }) => message),
      ['c and d overlap.'],
    );
  });

  it('follows a folder of templates that is renamed, and rules that are typed', async () => {
    const { until } = await preview(
      {
        'rules.rects': 'files "*.tmx"',
        'a.tmx': mapOf('template="parts/box.tx" x="0" y="0"', boxAt(5)),
        'parts/box.tx': '<template><object width="10" height="10"/></template>',
      },
      'a.tmx',
    );
    const hasProblems = (count) => (it) =>
      isDrawn(it) && [...it.document.diagnostics()].length === count;
    await until(hasProblems(2));
    await client.move('parts', 'old');
    await until(({ error }) => /box\.tx/.test(error));
    await client.move('old', 'parts');
    await until(hasProblems(2));
    await client.openFile('rules.rects');
    await client.edit([{ text: 'files "*.tmx" tolerance=5' }], uriOf('rules.rects'));
    await until(hasProblems(0));
  });
});
