import assert from 'node:assert/strict';
import { mock } from 'node:test';
import MarkdownIt from 'markdown-it';
import { extendMarkdownIt } from '../../../client/extension/markdown';

const block = (text: string) => `\`\`\`rects\n${text}\n\`\`\`\n`;
const render = (page: string) => extendMarkdownIt(new MarkdownIt()).render(page);
const pictureCount = (html: string) => html.match(/<svg/g)?.length ?? 0;

describe('a rects block in Markdown', () => {
  afterEach(() => mock.restoreAll());

  it('is drawn with its overlaps, a picture for each field', () => {
    const html = render(block('field a\nrect wall 0 0 9 9\nrect door 8 2 4 6\nfield b\n| A .'));
    assert.equal(pictureCount(html), 2);
    assert.match(html, /wall overlaps door/);
    assert.doesNotMatch(html, /<pre/);
  });

  it("takes its colours from the page's theme", () => {
    assert.match(render(block('rect 0 0 9 9')), /<rect [^>]*fill="var\(--rects-page, #ffffff\)"/);
  });

  it('fits a preview beside the text with its words at full size', () => {
    assert.match(render(block('rect 0 0 2000 1000')), /<svg [^>]* width="528"/);
  });

  it('leaves rules and other blocks alone', () => {
    const page = `${block('files "*.tmx"')}\n~~~rectsx\nrect 0 0 1 1\n~~~\n\n~~~\nrect 0 0 1 1\n~~~\n`;
    assert.equal(render(page), new MarkdownIt().render(page));
  });

  it('shows its first error above its text', () => {
    const html = render(block('rect 0 0 1 1\nrect 0 0\noops'));
    assert.match(html, /^<p class="rects-error">Line 2: [^<]+<\/p>\n<pre><code/);
    assert.equal(pictureCount(html), 0);
  });

  it('keeps names as text, in a picture and in an error', () => {
    const name = '"<img src=x>"';
    for (const text of [`field ${name}\nrect ${name} 0 0 9 9`, `rect 0 0 1 1 in=${name}`]) {
      const html = render(block(text));
      assert.match(html, /(&lt;|&#60;)img src=x/);
      assert.doesNotMatch(html, /<img/);
    }
  });

  it('is not drawn if it is huge, and names the limit that it passes', () => {
    for (const [text, limit] of [
      ['rect 0 0 1 1\n'.repeat(2000), '20,000 characters'],
      ['field\n'.repeat(21), '20 fields'],
      ['rect 0 0 1 1 repeat=1000x1000', '2,000 rectangles'],
      ['field 512x512 slide=tilt', '10,000 cells'],
      [
        `field 50x50 slide=tilt\ntest t\n${'move up\n'.repeat(100)}`,
        '2,000 cells with tests this long',
      ],
    ]) {
      const note = `<p class="rects-note">Not drawn: a block may have ${limit}.`;
      assert.equal(render(block(text)).slice(0, note.length), note);
    }
    assert.match(render(block('rect 0 0 1 99999999999')), /^<p class="rects-error">Line 1: /);
  });

  it('waits for the next render once its page has been slow', () => {
    let now = 0;
    mock.method(performance, 'now', () => (now += 200));
    const markdown = extendMarkdownIt(new MarkdownIt());
    const page = [1, 2, 3].map((size) => block(`rect 0 0 ${size} 1`)).join('\n');
    assert.deepEqual([markdown.render(page), markdown.render(page)].map(pictureCount), [2, 3]);
  });
});
