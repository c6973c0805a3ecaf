import assert from 'node:assert/strict';
import { gzipSync } from 'node:zlib';
import { firstFileOf } from '../../../client/playground/files/first-file';
import { fileInFragment, fragmentFor, MAX_LINK_BYTES } from '../../../client/playground/files/link';
import { TextBuffer } from '../../../client/playground/files/text-buffer';
import { MemoryFileSystem } from '../../../core/project';

describe("the playground's links", () => {
  const file = { name: 'plan & co.rects', text: '\ufeffrect "桌子 😀" 0 0 1 1\r\n' };

  it('carry a name and its exact text', async () => {
    assert.deepEqual(await fileInFragment(await fragmentFor(file)), file);
    assert.equal(await fileInFragment('file=plan.rects'), undefined);
  });

  it('are refused wherever they are cut', async () => {
    const fragment = await fragmentFor(file);
    for (let length = 'name='.length; length < fragment.length; length++) {
      await assert.rejects(fileInFragment(fragment.slice(0, length)), /cut short or damaged/);
    }
  });

  it('are refused past their limit, both ways', async () => {
    const fragmentOf = (size) => `text=${gzipSync(Buffer.alloc(size, 'x')).toString('base64url')}`;
    assert.equal((await fileInFragment(fragmentOf(MAX_LINK_BYTES))).text.length, MAX_LINK_BYTES);
    await assert.rejects(fileInFragment(fragmentOf(MAX_LINK_BYTES + 1)), /too large/);
    await assert.rejects(
      fragmentFor({ name: 'a', text: 'x'.repeat(MAX_LINK_BYTES + 1) }),
      /at most 1 MB/,
    );
  });
});

describe("the playground's text buffer", () => {
  it("keeps a byte order mark and each line's own ending", () => {
    const buffer = new TextBuffer('/a.rects', '\ufeffa\r\nb\nc\rd');
    assert.deepEqual([buffer.editorText, buffer.isDirty], ['a\nb\nc\nd', false]);
    const at = (line) => ({ start: { line, character: 0 }, end: { line, character: 1 } });
    buffer.apply([
      { range: at(0), text: 'x\ny' },
      { range: at(3), text: 'z' },
    ]);
    assert.deepEqual([buffer.text, buffer.isDirty], ['\ufeffx\r\ny\r\nb\nc\rz', true]);
  });
});

describe('the file that the page starts with', () => {
  const firstOf = (files: Record<string, string>) =>
    firstFileOf(new MemoryFileSystem(files), Object.keys(files));
  const project = { '/package.json': '', '/rules.rects': 'files "train/*.json"' };

  it('is one that the rules check, and not the rules', async () => {
    assert.equal(await firstOf({ ...project, '/train/a.json': '' }), '/train/a.json');
    assert.equal(await firstOf(project), '/rules.rects');
  });

  it('is a layout before all, and a map before other JSON', async () => {
    assert.equal(await firstOf({ ...project, '/train/a.json': '', '/z.rects': '' }), '/z.rects');
    assert.equal(await firstOf({ '/package.json': '', '/town.tmx': '' }), '/town.tmx');
  });
});
