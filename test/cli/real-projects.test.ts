import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { folderWith, runRects } from '../support/cli';
import { describeWithSharedData, sharedData } from '../support/shared-data';

function unpack(name) {
  const cwd = folderWith({});
  execFileSync('tar', ['xf', sharedData('projects', `${name}.tar.xz`)], { cwd });
  return {
    check: (...args) => runRects(['check', ...args], { cwd }),
    read: (file) => readFileSync(path.join(cwd, file), 'utf8'),
    write: (file, text) => writeFileSync(path.join(cwd, file), text),
  };
}

describeWithSharedData('adopting Rects on real projects', () => {
  it('leaves only the two pasted objects of Mana World under allow * *', async () => {
    const { check, read, write } = unpack('mana-world');
    write('rules.rects', 'files "maps/*.tmx"\n  allow * *\n');
    const found = JSON.parse((await check('.', '--format', 'json')).stdout).files.flatMap((file) =>
      file.diagnostics.map(({ code, line }) => {
        const id = /id="(\d+)"/.exec(read(file.path).split('\n')[line - 1])?.[1];
        return `${code} ${path.basename(file.path)}:${id}`;
      }),
    );
    assert.deepEqual(found, ['duplicate 009-5.tmx:2', 'duplicate 070-3.tmx:19']);
  });

  it("passes Mana World with the summary's rules and a baseline, until a warp is pasted", async () => {
    const { check, read, write } = unpack('mana-world');
    const { stdout } = await check('.');
    const allows = stdout.match(/(?<= {3})allow .*/g);
    assert.deepEqual(allows.slice(0, 2), ['allow spawn spawn', 'allow spawn warp']);
    write('rules.rects', [/files ".*"/.exec(stdout)[0], ...allows].join('\n'));
    assert.equal((await check('.', '--update-baseline')).status, 0);

    const map = 'maps/009-5.tmx';
    const paste = (warp) => warp + warp.replace(/id="\d+"/, 'id="9000"');
    assert.equal((await check(map)).status, 0);
    write(map, read(map).replace(/ *<object [^>]*"warp".*?<\/object>\r?\n/s, paste));
    const pasted = await check('.');
    assert.equal(pasted.status, 1);
    assert.match(pasted.stdout, /\n1 warning in 142 files .*\(1 duplicate\)/);
  });

  it('cleans the Acne labels in two steps, and changes no other label', async () => {
    const { check, read } = unpack('acne-coco');
    const file = 'train/_annotations.coco.json';
    const labels = () =>
      new Map(JSON.parse(read(file)).annotations.map((it) => [it.id, JSON.stringify(it)]));
    const before = labels();
    assert.match((await check(file)).stdout, /--fix would fix 85 problems, .* 12 more/);

    await check(file, '--fix');
    const after = labels();
    const clamped = [...after].filter(([id, label]) => label !== before.get(id));
    assert.deepEqual([before.size, before.size - after.size, clamped.length], [1859, 15, 70]);
    assert.equal((await check(file, '--diff')).status, 0);
    assert.equal((await check(file, '--fix', '--unsafe-fixes')).status, 0);
    assert.deepEqual([labels().size, (await check(file)).status], [1859 - 15 - 12, 0]);
  });
});
