// The guards of the preview's server, each tried against that server alone.
import assert from 'node:assert/strict';
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import * as fs from 'node:fs';
import { request } from 'node:http';
import path from 'node:path';
import { text } from 'node:stream/consumers';
import { PreviewServer } from '../../cli/preview/server';
import { ServedFolder } from '../../cli/preview/served-folder';
import { toProjectPath } from '../../node/file-system';
import { cliPath, folderWith, onUnix, root, runRects } from '../support/cli';
import { startPreview } from '../support/playground';

const PLAN = 'rect a 0 0 1 1\n';

describe("the preview's server", () => {
  let top, served, server, address;
  const onDisk = (name) => fs.readFileSync(path.join(top, name), 'utf8');

  beforeEach(async () => {
    const files = { 'in/plan.rects': PLAN, 'in/run.sh': '', 'inner/secret.rects': 'secret' };
    top = toProjectPath(fs.realpathSync.native(folderWith(files)));
    served = `${top}/in`;
    server = new PreviewServer(new ServedFolder(served), path.join(root, 'dist/playground'));
    address = new URL(await server.listen(0));
  });
  afterEach(() => server.close());

  /** `fetch` would tidy the path, and set `Host` itself. */
  async function open(route, { body, ...options } = {}) {
    const { hostname, port, pathname } = address;
    const sent = request({ hostname, port, path: pathname + route, ...options }).end(body);
    return (await once(sent, 'response'))[0];
  }

  async function ask(route, options) {
    const response = await open(route, options);
    return { status: response.statusCode, headers: response.headers, body: await text(response) };
  }

  const about = (route, file) => `api/${route}?path=${encodeURIComponent(file)}`;
  const write = (file, content, headers = { Origin: address.origin }) =>
    ask(about('write', file), { method: 'PUT', headers, body: JSON.stringify(content) });

  it('listens on the loopback address only, with a new token each time', async () => {
    assert.equal(server.server.address().address, '127.0.0.1');
    const other = new PreviewServer(new ServedFolder(served), '');
    const { pathname } = new URL(await other.listen(0));
    other.close();
    assert.match(pathname, /^\/[\w-]{24}\/$/);
    assert.notEqual(pathname, address.pathname);
  });

  it('serves the page, and a file as bytes that no browser runs', async () => {
    assert.match((await ask('')).body, /<html data-folder=/);
    const { body, headers } = await ask(about('read', `${served}/plan.rects`));
    assert.deepEqual(
      [body, headers['content-type'], headers['x-content-type-options']],
      [PLAN, 'application/octet-stream', 'nosniff'],
    );
  });

  it('needs the whole token', async () => {
    const token = address.pathname.slice(1, -1);
    for (const wrong of ['', token.slice(0, -1), `${token}x`, 'x'.repeat(token.length)]) {
      for (const route of ['', 'api/listing']) {
        assert.equal((await ask('', { path: `/${wrong}/${route}` })).status, 403);
      }
    }
  });

  it('refuses a Host that is not its own', async () => {
    const statusFor = async (Host) => (await ask('api/listing', { headers: { Host } })).status;
    assert.equal(await statusFor(`site.invalid:${address.port}`), 403);
    assert.equal(await statusFor('127.0.0.1:1'), 403);
    assert.equal(await statusFor(`localhost:${address.port}`), 200);
  });

  it('refuses another Origin, and a write with none', async () => {
    for (const headers of [{ Origin: 'http://site.invalid' }, { Origin: 'null' }, {}]) {
      const { status } = await write(`${served}/plan.rects`, { text: '', expected: PLAN }, headers);
      assert.equal(status, 403);
    }
    assert.equal(
      (await ask('api/listing', { headers: { Origin: 'http://site.invalid' } })).status,
      403,
    );
    assert.equal((await ask(about('write', `${served}/plan.rects`))).status, 405);
    assert.equal(onDisk('in/plan.rects'), PLAN);
  });

  async function assertRefused(file) {
    for (const route of ['stat', 'read', 'list', 'real-path']) {
      assert.match((await ask(about(route, file))).body, /outside the folder|link whose target/);
    }
    for (const expected of ['secret', undefined]) {
      assert.equal((await write(file, { text: 'changed', expected })).status, 422);
    }
    assert.deepEqual(fs.readdirSync(`${top}/inner`), ['secret.rects']);
    assert.equal(onDisk('inner/secret.rects'), 'secret');
  }

  it('reads and writes nothing outside its folder', async () => {
    for (const file of [
      'inner/secret.rects',
      'in/../inner/secret.rects',
      'inner/new.rects',
      'inner',
    ]) {
      await assertRefused(`${top}/${file}`);
    }
    assert.equal((await ask('../cli.js')).status, 404);
  });

  it('finds no rules above its folder, and says why it cannot have a tileset there', async () => {
    fs.writeFileSync(`${top}/rules.rects`, '');
    assert.equal((await ask(about('stat', `${top}/rules.rects`))).body, 'null');
    assert.match((await ask(about('stat', `${top}/tiles.tsx`))).body, /outside the folder/);
  });

  onUnix('follows no link out of its folder', async () => {
    fs.symlinkSync('../inner', `${served}/folder`);
    fs.symlinkSync('../inner/secret.rects', `${served}/file.rects`);
    fs.symlinkSync('../inner/new.rects', `${served}/dangling.rects`);
    fs.symlinkSync('plan.rects', `${served}/within.rects`);
    for (const file of [
      'folder',
      'folder/secret.rects',
      'folder/new.rects',
      'file.rects',
      'dangling.rects',
    ]) {
      await assertRefused(`${served}/${file}`);
    }
    const { paths } = JSON.parse((await ask('api/listing')).body);
    assert.deepEqual(paths, [`${served}/plan.rects`, `${served}/within.rects`]);
  });

  onUnix('does not wait on a pipe', async () => {
    spawnSync('mkfifo', [`${served}/pipe.rects`]);
    assert.match((await ask(about('read', `${served}/pipe.rects`))).body, /not a file/);
    assert.equal((await write(`${served}/pipe.rects`, { text: '', expected: '' })).body, 'false');
  });

  it('writes only the kinds of file that Rects reads, and only a text', async () => {
    assert.equal((await write(`${served}/run.sh`, { text: 'x', expected: '' })).status, 422);
    assert.equal((await write(`${served}/plan.rects`, { expected: PLAN })).status, 422);
    assert.deepEqual([onDisk('in/run.sh'), onDisk('in/plan.rects')], ['', PLAN]);
  });

  it('never overwrites a file that is not as the page saw it', async () => {
    const file = `${served}/plan.rects`;
    for (const expected of ['older', undefined]) {
      assert.equal((await write(file, { text: 'mine', expected })).body, 'false');
    }
    assert.equal(onDisk('in/plan.rects'), PLAN);
    assert.equal((await write(file, { text: 'mine', expected: PLAN })).body, 'true');
    assert.equal((await write(`${served}/new.rects`, { text: 'new' })).body, 'true');
    assert.deepEqual([onDisk('in/plan.rects'), onDisk('in/new.rects')], ['mine', 'new']);
  });

  it('reports a save by another program', async () => {
    const changes = await open('api/changes');
    await ask(about('read', `${served}/plan.rects`));
    fs.writeFileSync(`${served}/temporary`, 'newer');
    fs.renameSync(`${served}/temporary`, `${served}/plan.rects`);
    assert.equal(String(await once(changes, 'data')), `data: "${served}/plan.rects"\n\n`);
    changes.destroy();
  });
});

describe('rects preview', () => {
  it("serves a file with its rules' folder, and refuses a port that is taken", async () => {
    const cwd = folderWith({ 'game/rules.rects': '', 'game/maps/a b.rects': PLAN });
    const { address, stop } = await startPreview(path.join(cwd, 'game/maps'), ['a b.rects']);
    try {
      const { hash, port } = new URL(address);
      assert.equal(hash, '#file=maps%2Fa+b.rects');
      const { status, stderr } = await runRects(['preview', '--port', port, '--no-open'], { cwd });
      assert.deepEqual(
        [status, stderr],
        [2, `rects: cannot listen on port ${port}: address already in use.\n`],
      );
    } finally {
      await stop();
    }
  });

  onUnix('tries to start a browser, and says so if there is none', async () => {
    const cwd = folderWith({ 'plan.rects': PLAN });
    const child = spawn(process.execPath, [cliPath, 'preview'], { cwd, env: { PATH: cwd } });
    try {
      assert.match(String(await once(child.stderr, 'data')), /could not start a browser/);
    } finally {
      child.kill();
    }
  });

  it('exits 2 for a missing file, or a port that is not a number', async () => {
    assert.match(
      (await runRects(['preview', 'none.rects'])).stderr,
      /cannot read none.rects: no such/,
    );
    assert.equal((await runRects(['preview', '--port', 'x'])).status, 2);
  });
});
