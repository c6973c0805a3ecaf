import assert from 'node:assert/strict';
import { once } from 'node:events';
import { createServer, type AddressInfo } from 'node:net';
import { FULL_CLIENT } from '../support/capabilities';
import { lines } from '../support/cursor';
import { fuzzRuns } from '../support/fuzz';
import { at, change, startClient, URI } from '../support/lsp-client';
import { corridor } from '../support/puzzles';

/** Runs in the server's process, and answers each byte with the bytes that are still in use. */
const memoryReporter = (port: number) => `
  import { connect } from 'node:net';
  const socket = connect(${port}, '127.0.0.1').unref();
  socket.on('data', () => {
    gc();
    gc();
    const { heapUsed, arrayBuffers } = process.memoryUsage();
    socket.write(String(heapUsed + arrayBuffers));
  });`;

const rects = Array.from({ length: 100 }, (_, n) => `rect r${n} ${2 * n} 0 1 1 tag=t\n`).join('');
const fileOf = (n: number) => `field f${n}\n${rects}probe 0 0 5 5\n${corridor(3 + (n % 50))}`;

describe("the server's memory", function () {
  // Only for `npm run fuzz`: a short run could not tell a leak from the heap's own noise.
  if (fuzzRuns(0) === 0) return;
  this.timeout(300_000);

  it('is flat over ten thousand edits, and a hundred opens and closes', async () => {
    const listener = createServer().listen(0, '127.0.0.1');
    await once(listener, 'listening');
    const connected = once(listener, 'connection');
    const preload = encodeURIComponent(memoryReporter((listener.address() as AddressInfo).port));
    const nodeArgs = ['--expose-gc', '--import', `data:text/javascript,${preload}`];
    const client = await startClient({ nodeArgs, params: FULL_CLIENT });
    const [socket] = await connected;

    async function bytesInUse() {
      await client.ask('foldingRange');
      socket.write('?');
      return Number((await once(socket, 'data'))[0]);
    }

    /** A request follows each edit, so that every version is read. One in 20 edits the puzzle. */
    async function type(from: number, to: number) {
      for (let n = from; n < to; n++) {
        const [line, text] =
          n % 20 === 0
            ? [103, `rect A 0 0 1 1 color=#${String(n).padStart(6, '0')}`]
            : [1 + (n % 100), `rect e${n} ${2 * (n % 100)} ${n % 7} 1 1 tag=t${n}`];
        client.edit([change(text, at(line, 0), at(line, 999))]);
        const hover = client.ask('hover', { position: at(line, 6) });
        if (n % 20 !== 0) continue;
        const hints = client.ask('inlayHint', { range: lines(0, 10) });
        await Promise.all([hover, hints, client.ask('codeLens'), client.diagnostics()]);
      }
    }

    async function openAndClose(from: number, to: number) {
      for (let n = from; n < to; n++) {
        const uri = `file:///${n}.rects`;
        client.open(fileOf(n).repeat(5), uri);
        await client.diagnostics(uri);
        await client.ask('foldingRange', {}, uri);
        await client.close(uri);
      }
    }

    try {
      client.open(fileOf(0), URI);
      // Compiled code takes memory too, so the count starts once it is there.
      await type(0, 1000);
      await openAndClose(0, 20);
      const before = await bytesInUse();
      await type(1000, 11_000);
      await openAndClose(20, 120);
      const growth = (await bytesInUse()) - before;
      // Keeping each closed file, or 100 bytes of each edit, would take more.
      assert.ok(growth < 1_000_000, `It grew by ${growth} bytes.`);
    } finally {
      await client.stop();
      socket.destroy();
      listener.close();
    }
  });
});
