// The bridge between a real server and the page's real session, with no browser.
import assert from 'node:assert/strict';
import { EventEmitter, once } from 'node:events';
import 'vscode-jsonrpc/node';
import { connect } from '../../client/connection';
import { GREETING } from '../../client/messages';
import { PreviewBridge } from '../../client/preview-bridge';
import { Session } from '../../client/webview/frame/session';
import { boxAt, mapOf, startWorkspace, uriOf } from '../support/lsp-workspace';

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
    const bridge = new PreviewBridge(portOf(wire, 'host', 'page'), client.connection, {
      settings: () => ({ snapToGrid: true, snapToEdges: true }),
      imageAddress: (uri, revision) => `${uri}?${revision}`,
    });
    const state = { getState: () => undefined, setState() {} };
    const session = new Session(connect(portOf(wire, 'page', 'host')), state, () => {});
    session.onChange = () => wire.emit('shown');
    await client.openFile(name, text);
    bridge.show({ uri: uriOf(name), isRects: false, version: 1, getText: () => text, reveal() {} });
    wire.emit('host', GREETING);
    async function until(holds) {
      while (typeof session.shown !== 'object' || !holds(session.shown)) await once(wire, 'shown');
      return session.shown;
    }
    return { session, until };
  }
  const isDrawn = ({ document, fault }) => document && !fault;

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
    await until(({ fault }) => /No such file/.test(fault));
    await client.move('b.tmx', 'a.tmx');
    await until(isDrawn);
  });

  it('drops its refusal when a Latin-1 table is saved again as UTF-8', async () => {
    const table = 'name,x,y,w,h\ncafé,0,0,1,1\n';
    const files = { 'a.csv': Buffer.from(table, 'latin1') };
    const { until } = await preview(files, 'a.csv', table.replace('é', '\ufffd'));
    await until(({ fault }) => /not UTF-8/.test(fault));
    await client.save('a.csv', table);
    await until(isDrawn);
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
    await until(({ fault }) => /box\.tx/.test(fault));
    await client.move('old', 'parts');
    await until(hasProblems(2));
    await client.openFile('rules.rects');
    await client.edit([{ text: 'files "*.tmx" tolerance=5' }], uriOf('rules.rects'));
    await until(hasProblems(0));
  });
});
