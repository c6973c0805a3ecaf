import assert from 'node:assert/strict';
import fc from 'fast-check';
import { FileError, parentOf, Project, ProjectCheck, resolveFrom } from '../../../core/project';
import { fuzz } from '../../support/fuzz';
import { checkOnce, projectWith, runCheck } from '../../support/project';

const mapOf = (...objects) =>
  `<map orientation="orthogonal">\n<objectgroup name="things">\n${objects.join('\n')}\n</objectgroup></map>`;
const OVERLAPPING = mapOf(
  '<object id="1" type="event" x="0" y="0" width="4" height="4"/>',
  '<object id="2" type="event" x="2" y="2" width="4" height="4"/>',
);
const TEMPLATED = mapOf(
  '<object id="1" template="../t/box.tx" x="0" y="0"/>',
  '<object id="2" template="../t/box.tx" x="5" y="0"/>',
);
const templateOf = (size) => `<template><object width="${size}" height="${size}"/></template>`;
const OVERLAPS = ['3:overlap', '4:overlap'];

describe('the paths of a project', () => {
  it('end at a root of any kind', () => {
    for (const root of ['/', 'C:/', '//host/share/', 'vfs://owner/', 'file:///']) {
      assert.deepEqual([parentOf(`${root}a/b`), parentOf(`${root}a`)], [`${root}a`, root]);
      assert.equal(parentOf(root), undefined);
      assert.equal(resolveFrom(`${root}a/b.tmx`, '..\\..\\t/./c.tsx'), `${root}t/c.tsx`);
    }
    assert.equal(resolveFrom('vfs://owner/a/b', '/c'), 'vfs://owner/c');
    assert.equal(resolveFrom('C:/a/b', 'D:\\c'), 'D:/c');
    assert.equal(resolveFrom('-', '../c'), '../c');
  });
});

describe('the files that a check covers', () => {
  const files = { '/a.tmx': OVERLAPPING, '/b.csv': 'x,y,w,h\n', '/package.json': '{}' };

  it('are those of a certain format, where no rules apply', async () => {
    assert.deepEqual((await checkOnce(projectWith(files).disk)).shown, { '/a.tmx': OVERLAPS });
    const { disk } = projectWith({ ...files, '/rules.rects': 'files "*.csv"' });
    const unruled = await checkOnce(disk, ['/'], { usesRules: false });
    assert.deepEqual(unruled.shown, { '/a.tmx': OVERLAPS, '/rules.rects': [] });
    const { checked, selection } = await checkOnce(disk);
    assert.deepEqual([checked, selection.unmatchedFiles], [['/b.csv', '/rules.rects'], ['/a.tmx']]);
  });

  it('are each checked once, however their folders link to each other', async () => {
    const folders = [...'abcdefghijkl'];
    const { disk } = projectWith(Object.fromEntries(folders.map((it) => [`/${it}/x.rects`, ''])));
    for (const from of folders)
      for (const to of folders) disk.link(`/${from}/to-${to}`, `../${to}`);
    assert.deepEqual(
      (await checkOnce(disk)).checked,
      folders.map((it) => `/${it}/x.rects`),
    );
    assert.equal((await checkOnce(disk, ['/a'])).checked.length, folders.length);
  });

  it('include those that a glob names only through a link', async () => {
    const { disk } = projectWith({ '/art/a.tmx': OVERLAPPING, '/rules.rects': 'files "maps/*"' });
    disk.link('/maps', 'art');
    const { shown, selection } = await checkOnce(disk);
    assert.deepEqual(shown, { '/maps/a.tmx': OVERLAPS, '/rules.rects': [] });
    assert.deepEqual(selection.unmatchedFiles, []);
  });

  it('leave no dangling link or unreadable folder unreported', async () => {
    const { disk } = projectWith({ '/locked/a.rects': '', '/d/a.tmx': OVERLAPPING });
    for (const name of ['gone.rects', 'maps', 'photo.jpg', 'd/rules.rects'])
      disk.link(`/${name}`, 'x');
    const list = disk.list.bind(disk);
    disk.list = (it) => (it === '/locked' ? Promise.reject(new FileError('denied')) : list(it));
    const { shown, selection } = await checkOnce(disk);
    assert.deepEqual(shown, { '/gone.rects': ['1:syntax'], '/d/rules.rects': ['1:syntax'] });
    assert.deepEqual([...selection.unreadable.keys()], ['/locked', '/maps']);
  });

  it('have the same name and rules in whatever case they are typed', async () => {
    const rules = 'files "Maps/*.tmx"\n  allow event event\n  skip ghost';
    const content = { '/p/rules.rects': rules, '/p/Maps/Cave.tmx': OVERLAPPING };
    const { disk } = projectWith(content, {}, { ignoresCase: true });
    disk.link('/Link', 'p');
    const expected = (top) => ({
      [`${top}/Maps/Cave.tmx`]: [],
      [`${top}/rules.rects`]: ['3:unused-rule'],
    });
    for (const typed of ['/P', '/p/MAPS', '/P/RULES.rects']) {
      assert.deepEqual((await checkOnce(disk, [typed])).shown, expected('/p'));
    }
    assert.deepEqual((await checkOnce(disk, ['/link/maps'])).shown, expected('/Link'));
  });
});

describe('a check that is run again', () => {
  it('reads only the files that a change affects', async () => {
    const { disk, project } = projectWith({
      '/m/a.tmx': TEMPLATED,
      '/m/b.tmx': OVERLAPPING,
      '/t/box.tx': templateOf(4),
    });
    const check = new ProjectCheck(project, ['/']);
    const { shown } = await runCheck(check);
    assert.deepEqual((await runCheck(check, shown)).checked, []);
    disk.write('/t/box.tx', templateOf(9));
    project.invalidate(['/t/box.tx']);
    assert.deepEqual((await runCheck(check, shown)).checked, ['/m/a.tmx']);
    assert.deepEqual(shown['/m/a.tmx'], OVERLAPS);
  });

  it('sees a change that came while a file was being read', async () => {
    const { disk, project } = projectWith({ '/m/a.tmx': TEMPLATED, '/t/box.tx': templateOf(4) });
    const read = disk.readBytes.bind(disk);
    disk.readBytes = async (path) => {
      const bytes = await read(path);
      if (path !== '/t/box.tx') return bytes;
      disk.readBytes = read;
      disk.write(path, templateOf(9));
      project.invalidate([path]);
      return bytes;
    };
    const check = new ProjectCheck(project, ['/']);
    assert.deepEqual((await runCheck(check)).shown, { '/m/a.tmx': [] });
    assert.deepEqual((await runCheck(check)).shown, { '/m/a.tmx': OVERLAPS });
  });

  it('equals a fresh check after any edits, renames and deletions @long', async () => {
    const contents = {
      'rules.rects': ['files "**/*.tmx"\n allow event event', 'files "m/*"\n skip ghost', 'files'],
      'a.tmx': [OVERLAPPING, TEMPLATED, '<map', Uint8Array.of(0xe9)],
      'box.tx': [templateOf(4), templateOf(9)],
      'b.rects': ['', 'rect a 0 0 2 2\nrect b 1 1 2 2'],
    };
    const folder = fc.constantFrom('/m', '/t', '/m/m', '/m/t');
    const file = fc
      .tuple(fc.oneof(folder, fc.constant('')), fc.constantFrom(...Object.keys(contents)), fc.nat())
      .map(([at, name, n]) => [`${at}/${name}`, contents[name][n % contents[name].length]]);
    const step = fc.oneof(
      { arbitrary: fc.record({ write: file }), weight: 4 },
      fc.record({ type: file }),
      fc.record({
        delete: fc.oneof(
          folder,
          file.map(([path]) => path),
        ),
      }),
      fc.record({ rename: fc.tuple(folder, folder) }),
    );
    await fuzz(60, fc.array(step, { minLength: 10, maxLength: 25 }), async (steps) => {
      const { disk, project } = projectWith({});
      const [check, shown] = [new ProjectCheck(project, ['/']), {}];
      const buffers = new Map();
      for (const it of steps) {
        if (it.write) disk.write(...it.write);
        if (it.delete) disk.delete(it.delete);
        if (it.rename && (await disk.stat(it.rename[0]))) disk.rename(...it.rename);
        if (it.type) {
          const [path, text] = it.type;
          buffers.set(path, typeof text === 'string' ? text : undefined);
          project.setBuffer(path, buffers.get(path));
        } else project.invalidate(it.rename ?? [it.delete ?? it.write[0]]);
        await runCheck(check, shown);

        const fresh = new Project(disk);
        for (const [path, text] of buffers) fresh.setBuffer(path, text);
        assert.deepEqual(shown, (await runCheck(new ProjectCheck(fresh, ['/']))).shown);
      }
    });
  });
});
