import assert from 'node:assert/strict';
import { posix, win32 } from 'node:path';
import { pathWithin, splitGlob, uriOf } from '../../cli/paths';

describe('paths, on Windows and elsewhere', () => {
  it('lie within a folder or not', () => {
    const within = (file) => pathWithin('D:\\a\\repo', file, win32);
    assert.equal(within('d:\\A\\repo\\maps\\cave.tmx'), 'maps/cave.tmx');
    assert.equal(within('D:/a/repo/..maps/cave.tmx'), '..maps/cave.tmx');
    for (const file of ['C:\\a\\repo\\x', 'D:\\a\\repo2\\x', 'D:\\a', '\\\\host\\a\\repo\\x']) {
      assert.equal(within(file), undefined, file);
    }
    assert.equal(pathWithin('/a', '/a/b\\c', posix), 'b\\c');
  });

  it('are globs from their first * on', () => {
    assert.deepEqual(splitGlob('C:\\Games (x86)\\**\\*.tmx', win32), {
      folder: 'C:\\Games (x86)\\',
      pattern: '**/*.tmx',
    });
    assert.deepEqual(splitGlob('level*/a.rects', posix), {
      folder: '.',
      pattern: 'level*/a.rects',
    });
  });

  it('become URIs', () => {
    assert.equal(uriOf('.\\maps\\a b#1.tmx', win32), 'maps/a%20b%231.tmx');
    assert.equal(uriOf('C:\\maps\\é.tmx', win32), 'file:///C:/maps/%C3%A9.tmx');
    assert.equal(uriOf('\\\\host\\share\\a.tmx', win32), 'file://host/share/a.tmx');
    assert.equal(uriOf('/maps/a\\b.tmx', posix), 'file:///maps/a%5Cb.tmx');
  });
});
