import assert from 'node:assert/strict';
import { statSync } from 'node:fs';
import { readZip } from '@vscode/vsce/out/zip';
import { packedVsix } from '../support/vsix';

describe('the .vsix', function () {
  this.timeout(180_000);
  let log: string;
  let size: number;
  /** By path within the extension, in lower case. */
  let files: Map<string, Buffer>;
  const text = (name: string) => files.get(name)!.toString();

  before(async () => {
    const packed = packedVsix();
    const entries = await readZip(packed.file, (name) => name.startsWith('extension/'));
    size = statSync(packed.file).size;
    log = packed.log;
    files = new Map([...entries].map(([name, bytes]) => [name.replace('extension/', ''), bytes]));
  });

  it('is packed without a warning', () => {
    assert.match(log, /Packaged: /);
    assert.doesNotMatch(log, /warning/i);
  });

  it('holds only what runs, and what the marketplace shows', () => {
    const wanted = [
      /^(package\.json|readme\.md|changelog\.md|license\.txt)$/,
      /^dist\/(web\/)?(?!cli)[\w-]+\.(js|css|ttf)$/,
      /^dist\/thirdpartynotices\.txt$/,
      /^media\/.+\.(png|svg|css)$/,
      /^samples\/.+\.rects$/,
      /^syntaxes\/.+\.json$/,
    ];
    const stray = [...files.keys()].filter((name) => !wanted.some((it) => it.test(name)));
    assert.deepEqual(stray, []);
  });

  it('holds every file that its manifest names', () => {
    const { main, browser, icon, contributes } = JSON.parse(text('package.json'));
    const values = JSON.stringify([main, browser, icon, contributes]);
    const named = [...values.matchAll(/"(?:\.\/)?((?:dist|media|syntaxes)\/[^"]+)"/g)];
    assert.ok(named.length > 2);
    const missing = named.map(([, name]) => name).filter((name) => !files.has(name.toLowerCase()));
    assert.deepEqual(missing, []);
  });

  it('has a walkthrough whose buttons run commands that exist', () => {
    const { commands, walkthroughs } = JSON.parse(text('package.json')).contributes;
    const used = JSON.stringify(walkthroughs).match(/(?<=command:)[\w.]+/gi)!;
    const unknown = used.filter((id) => !commands.some(({ command }) => command === id));
    assert.deepEqual(unknown, []);
  });

  it('is under 4 MB, even with its pictures', () => {
    assert.ok(size < 4_000_000, `${size} bytes`);
  });

  it('has a README with no link that leads nowhere', () => {
    assert.doesNotMatch(text('readme.md'), /\]\((?!https?:|#)/);
  });

  it('includes the licences of the libraries that it bundles, and of no others', () => {
    const notices = text('dist/thirdpartynotices.txt');
    assert.match(notices, /^vscode-languageclient \S+ \(MIT\)\n-+\n\nCopyright/m);
    assert.match(notices, /^vscode-jsonrpc /m);
    assert.doesNotMatch(notices, /^(mocha|flatbush) /m);
  });
});
