import assert from 'node:assert/strict';
import fc from 'fast-check';
import {
  acceptWarning,
  BaselineUpdate,
  diagnosticsOf,
  Project,
  ProjectCheck,
} from '../../../core/project';
import { fuzz } from '../../support/fuzz';
import { checkOnce, projectWith } from '../../support/project';

async function update(disk) {
  const project = new Project(disk);
  const baselines = await BaselineUpdate.start(project, ['/']);
  const { selection, results } = await new ProjectCheck(project, ['/']).run();
  for await (const file of results) baselines.add(file);
  for (const { path, text } of await baselines.finish(project, selection)) disk.write(path, text);
}

/** `key` is the test's own, and follows an object through all edits. */
interface Thing {
  key: number;
  x: number;
  kind: string;
  name?: string;
}

const SIZE = 10;

/** Each writes one object to a line, after `skipped` lines. */
const FORMATS = {
  '/a.csv': {
    skipped: 1,
    print: (things) =>
      `class,name,x,y,w,h\n${things.map((it) => `${it.kind},${it.name ?? ''},${it.x},0,${SIZE},${SIZE}\n`).join('')}`,
  },
  '/a.tmx': {
    skipped: 1,
    print: (things) =>
      `<map orientation="orthogonal"><objectgroup name="g">\n${things.map((it) => `<object id="${it.key + 1}" type="${it.kind}" x="${it.x}" y="0" width="${SIZE}" height="${SIZE}"/>\n`).join('')}</objectgroup></map>`,
  },
  '/a.rects': {
    skipped: 1,
    print: (things) =>
      `field\n${things.map((it) => `rect ${it.name ? `r${it.key} ` : ''}${it.x} 0 ${SIZE} ${SIZE}\n`).join('')}`,
  },
};

const pairsOf = (things: Thing[]) =>
  things.flatMap((a) =>
    things.filter((b) => a.key < b.key && Math.abs(a.x - b.x) < SIZE).map((b) => [a, b]),
  );

describe('a baseline', () => {
  const thing = fc.record({
    x: fc.nat(12).map((it) => 4 * it),
    kind: fc.constantFrom('cat', 'dog'),
    name: fc.constantFrom(undefined, undefined, 'p', 'q', 'r'),
  });
  const edit = fc.oneof(
    fc.record({ add: thing, at: fc.nat(9) }),
    fc.record({ remove: fc.nat(9) }),
    fc.record({ raise: fc.nat(9) }),
  );

  for (const [path, { skipped, print }] of Object.entries(FORMATS)) {
    it(`hides no new problem, and lets no accepted one return, in ${path}`, async () => {
      const seen = { hidden: 0, shown: 0 };
      await fuzz(
        60,
        fc.tuple(fc.array(thing, { minLength: 3, maxLength: 9 }), fc.array(edit, { maxLength: 5 })),
        async ([start, edits]) => {
          const before: Thing[] = start.map((it, key) => ({ ...it, key }));
          const { disk } = projectWith({ '/rules.rects': 'files "a.*"', [path]: print(before) });
          await update(disk);

          const after = [...before];
          edits.forEach((it, n) => {
            if (it.add) after.splice(it.at, 0, { ...it.add, key: 100 + n });
            else
              after.unshift(...after.splice(it.remove ?? it.raise, 1).filter(() => 'raise' in it));
          });
          // Without ids, an object that takes the place or the name of a deleted one is that object.
          const isSame = (a, b) =>
            (a.x === b.x && !a.name === !b.name) || (a.name && a.name === b.name);
          const deleted = before.filter((it) => !after.includes(it));
          fc.pre(path === '/a.tmx' || !after.some((a) => deleted.some((b) => isSame(a, b))));
          disk.write(path, print(after));

          const warned = new Set(
            (await checkOnce(disk)).shown[path].map((it) => after[parseInt(it) - 1 - skipped]),
          );
          const added = pairsOf(after).filter(([, later]) => later.key >= 100);
          // Objects that look alike may swap roles, so either of them may carry the warning.
          const isWarned = (it) => [...warned].some((other) => other.x === it.x);
          for (const pair of added)
            assert.ok(pair.some(isWarned), `hidden: ${JSON.stringify(pair)}`);
          for (const it of warned)
            assert.ok(
              added.flat().some((other) => other.x === it.x),
              `returned: ${JSON.stringify(it)}`,
            );
          seen.shown += added.length;
          seen.hidden += pairsOf(after).length - added.length;
        },
      );
      assert.ok(seen.hidden > 20 && seen.shown > 20);
    });
  }

  async function shownAfter(before, after, path = '/a.rects') {
    const { disk } = projectWith({
      [path]: before,
      '/rules.rects': path.endsWith('.rects') ? '' : 'files "a.*"',
    });
    await update(disk);
    assert.deepEqual((await checkOnce(disk)).shown[path], []);
    disk.write(path, after);
    return (await checkOnce(disk)).shown[path];
  }

  it('follows a named rectangle that moves, but not an unnamed one', async () => {
    assert.deepEqual(
      await shownAfter('rect a 0 0 4 4\nrect b 1 1 4 4', 'rect b 2 1 4 4\nrect a 0 0 5 4'),
      [],
    );
    assert.deepEqual(await shownAfter('rect 0 0 4 4\nrect 1 1 4 4', 'rect 0 0 4 4\nrect 2 1 4 4'), [
      '1:overlap',
      '2:overlap',
    ]);
  });

  it('keeps the problems of different fields apart, named or not', async () => {
    const pair = 'rect a 0 0 4 4\nrect b 1 1 4 4\n';
    assert.deepEqual(await shownAfter(`field x\n${pair}`, `field y\n${pair}field x\n${pair}`), [
      '2:overlap',
      '3:overlap',
    ]);
    assert.deepEqual(await shownAfter(`field\n${pair}`, `field\n${pair}field\n${pair}`), [
      '5:overlap',
      '6:overlap',
    ]);
  });

  it('sees a new problem of a later copy, whose line has only one warning', async () => {
    const row = (count) => `field 25x10\nrect tile 0 0 10 10 repeat=${count}x1\n`;
    assert.deepEqual(await shownAfter(row(3), row(4)), ['2:out-of-bounds']);
  });

  it('sees a new partner beyond those that a message lists', async () => {
    const rects = (count) =>
      Array.from({ length: count }, (_, n) => `rect r${n} ${2 * n} 0 1 1\n`).join('');
    const shown = await shownAfter(
      `rect big 0 0 99 9\n${rects(7)}`,
      `rect big 0 0 99 9\n${rects(8)}`,
    );
    assert.deepEqual(shown, ['1:overlap', '9:overlap']);
  });

  it('tells labels with no area apart, wherever their rows go', async () => {
    const table = (...rows) => `image,class,x,y,w,h\n${rows.join('\n')}\n`;
    const [flat, other] = ['a.jpg,cat,5,5,0,3', 'b.jpg,cat,5,5,0,3'];
    assert.deepEqual(await shownAfter(table(flat), table(other, flat, flat), '/a.csv'), [
      '2:no-area',
      '4:no-area',
    ]);
  });

  it('accepts one warning, and the check then follows the new file', async () => {
    const { disk, project } = projectWith({
      '/p/rules.rects': '',
      '/p/d/a.rects': 'field 9x9\nrect a 0 0 4 4\nrect b 1 1 4 9',
    });
    const file = { ...(await project.load('/p/d/a.rects')), extraDiagnostics: [] };
    const { path, oldText, text } = await acceptWarning(project, file, [...diagnosticsOf(file)][0]);
    assert.deepEqual([path, oldText], ['/p/rects-baseline.json', undefined]);
    assert.equal(
      text,
      `{
  "version": 1,
  "entries": [
    {"file":"d/a.rects","code":"overlap","objects":[{"name":"a","box":[0,0,4,4]},{"name":"b","box":[1,1,4,9]}]}
  ]
}
`,
    );
    assert.ok(project.setBuffer(path, text).affects(file.dependencies));
    disk.write(path, text);
    assert.deepEqual((await checkOnce(disk)).shown['/p/d/a.rects'], ['3:out-of-bounds']);
  });
});
