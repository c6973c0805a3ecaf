import assert from 'node:assert/strict';
import { once } from 'node:events';
import { isDeepStrictEqual } from 'node:util';
import fc from 'fast-check';
import { diagnosticsOf, Project, ProjectCheck } from '../../../core/project';
import { uriOfPath } from '../../../protocol';
import { boxAt, mapOf, ROOT, startWorkspace, tilesetOf, uriOf } from '../../support/lsp-workspace';

const RULES = [
  'files "**/*.tmx"',
  'files "**/*.{tmx,csv}" gap=3\n  allow ghost ghost',
  'files ".in/*.csv"',
  'files',
];
const MAPS = [
  mapOf('gid="1" x="0" y="0"', 'gid="1" x="8" y="0"'),
  mapOf(`name="ghost" ${boxAt(0)}`, boxAt(11)),
  '<map',
];
const TABLES = ['x,y,w,h\n0,0,4,4\n1,1,4,4\n', 'x,y,w,h\n0,0,4,4\n5,0,4,4\n'];
const TILESETS = [tilesetOf(8), tilesetOf(16), '<tileset'];

/** Each file, with the texts that it may have. It starts with the first. */
const TEXTS = {
  'rules.rects': RULES,
  'a/rules.rects': RULES,
  'tiles.tsx': TILESETS,
  'a/tiles.tsx': TILESETS,
  'a/one.tmx': MAPS,
  'b/one.tmx': MAPS,
  'a/b/two.tmx': MAPS,
  'b/boxes.csv': TABLES,
  '.in/boxes.csv': TABLES,
  'a/plan.rects': ['rect 0 0 2 2\nrect 1 1 2 2', 'rect 0 0 1 1', 'oops'],
};
const NAMES = Object.keys(TEXTS);
const MOVES = [
  ['a', 'c'],
  ['b', 'a/b'],
  ['a/b', 'c'],
  ['rules.rects', 'b/rules.rects'],
  ['tiles.tsx', 'old.tsx'],
];

const changes = fc.record({
  kind: fc.constantFrom('write', 'write', 'delete', 'delete folder', 'move', 'move', 'open'),
  name: fc.constantFrom(...NAMES),
  move: fc.constantFrom(...MOVES),
  choice: fc.nat(11),
});

/** What `rects check` finds, from a new project that has seen none of the changes. */
async function freshCheck(disk) {
  const found = {};
  for await (const file of (await new ProjectCheck(new Project(disk), [ROOT]).run()).results) {
    const all = Array.from(
      diagnosticsOf(file),
      (it) => `${it.line}:${it.start} ${it.code} ${it.message}`,
    );
    if (all.length > 0) found[uriOfPath(file.path)] = all;
  }
  return found;
}

async function play(batches) {
  const client = await startWorkspace(Object.fromEntries(NAMES.map((it) => [it, TEXTS[it][0]])));
  const exists = async (name) => (await client.disk.stat(`${ROOT}/${name}`)) !== undefined;
  const shown = {};
  client.events.on('published', ({ uri, diagnostics }) => {
    shown[uri] = diagnostics.map(
      ({ range: { start }, code, message }) =>
        `${start.line}:${start.character} ${code} ${message}`,
    );
    if (diagnostics.length === 0) delete shown[uri];
  });
  const open = new Set<string>();

  async function apply({ kind, name, move, choice }) {
    if (kind === 'write') await client.save(name, TEXTS[name][choice % TEXTS[name].length]);
    if (kind === 'delete') await client.save(name);
    if (kind === 'delete folder') await client.save(choice % 2 ? 'a' : 'b');
    const [from, to] = (await exists(move[0])) ? move : move.toReversed();
    if (kind === 'move' && (await exists(from)) && !(await exists(to))) await client.move(from, to);
    if (kind === 'open' && open.delete(name)) await client.close(uriOf(name));
    else if (kind === 'open' && (await exists(name)))
      await client.openFile(name).then(() => open.add(name));
    // An editor reloads an open file that has changed on disk.
    for (const it of kind === 'open' ? [] : open) {
      if (!(await exists(it))) continue;
      const text = new TextDecoder().decode(await client.disk.readBytes(`${ROOT}/${it}`));
      await client.edit([{ text }], uriOf(it));
    }
  }

  try {
    await client.checkWorkspace();
    for (const batch of batches) {
      for (const change of batch) await apply(change);
      const expected = await freshCheck(client.disk);
      const signal = AbortSignal.timeout(5000);
      while (!isDeepStrictEqual(shown, expected) && !signal.aborted) {
        await once(client.events, 'published', { signal }).catch(() => undefined);
      }
      assert.deepEqual(shown, expected);
    }
    assert.deepEqual(client.loggedErrors, []);
  } finally {
    await client.stop();
  }
}

describe('the server, while a project changes at random', () => {
  it('always comes to show what a fresh check finds', async function () {
    this.timeout(20_000);
    const batches = fc.array(fc.array(changes, { minLength: 1, maxLength: 3 }), {
      minLength: 8,
      maxLength: 8,
    });
    // The server waits a moment after each change, so the projects are played side by side.
    await Promise.all(fc.sample(batches, { seed: 18, numRuns: 12 }).map(play));
  });
});
