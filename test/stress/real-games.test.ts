import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { folderWith, runRects } from '../support/cli';
import { describeWithSharedData, MANA_WORLD_RULES, sharedData } from '../support/shared-data';

function unpacked(name, rules) {
  const folder = folderWith({ 'rules.rects': rules });
  execFileSync('tar', ['xf', sharedData('projects', `${name}.tar.xz`), '-C', folder]);
  return folder;
}

/** The objects that a check reports, as `FILE:ID`, by code. */
async function reportedIn(cwd) {
  const { files } = JSON.parse(
    (await runRects(['check', '.', '--format', 'json'], { cwd })).stdout,
  );
  const found = {};
  for (const { path: file, diagnostics } of files.filter((it) => it.diagnostics.length > 0)) {
    const lines = readFileSync(path.join(cwd, file), 'utf8').split('\n');
    for (const { code, line } of diagnostics) {
      const id = /<object id="(\d+)"/.exec(lines[line - 1])?.[1];
      (found[code] ??= []).push(`${path.basename(file)}:${id}`);
    }
  }
  return found;
}

describeWithSharedData('the levels of real games', () => {
  it('reports exactly the listed objects of The Mana World', async function () {
    this.timeout(120_000);
    const expected = JSON.parse(readFileSync(sharedData('projects/mana-world.json'), 'utf8'));
    assert.deepEqual(await reportedIn(unpacked('mana-world', MANA_WORLD_RULES)), expected);
  });

  it('passes Nuclear Blaze, until its hero is moved into a wall', async () => {
    const cwd = unpacked('nuclear-blaze', 'files "**/*.{ldtk,ldtkl}"\n  collide Hero walls');
    assert.deepEqual(await reportedIn(cwd), {});

    const file = path.join(cwd, 'world/0000-Intro.ldtkl');
    const level = JSON.parse(readFileSync(file, 'utf8'));
    const { intGridCsv, __cWid } = level.layerInstances.find(
      (it) => it.__identifier === 'Collisions',
    );
    const [column, row] = [(at) => at % __cWid, (at) => Math.floor(at / __cWid)].map((of) =>
      of(intGridCsv.lastIndexOf(1)),
    );
    const hero = level.layerInstances
      .flatMap((it) => it.entityInstances)
      .find((it) => it.__identifier === 'Hero');
    hero.px = [16 * column + 8, 16 * row + 16];
    writeFileSync(file, JSON.stringify(level));
    for (const checked of ['world.ldtk', 'world/0000-Intro.ldtkl']) {
      const { status, stdout } = await runRects(['check', checked], { cwd });
      assert.equal(status, 1);
      assert.match(stdout, /warning overlap: Hero overlaps the solid tile of Collisions at column/);
    }
  });
});
