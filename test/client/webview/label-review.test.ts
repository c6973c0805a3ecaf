import assert from 'node:assert/strict';
import { acceptWarning, MemoryFileSystem, Project } from '../../../core/project';
import { describeInChromium } from '../../support/chromium';
import { layoutOpener } from '../../support/layout-page';
import { accessibilityViolations } from '../../support/preview';

const WITH_PROBLEMS = [2, 250];
const label = (image_id: number, category_id: number, x: number) => ({
  image_id,
  category_id,
  bbox: [x, 10, 20, 20],
});

/** 300 images with a cat and two dogs. In some, the cat is labelled twice. */
const LABELS = JSON.stringify({
  images: Array.from({ length: 300 }, (_, id) => ({
    id,
    file_name: `${id}.png`,
    width: 100,
    height: 100,
  })),
  categories: [
    { id: 1, name: 'cat' },
    { id: 2, name: 'dog' },
  ],
  annotations: Array.from({ length: 300 }, (_, id) => [
    label(id, 1, 0),
    label(id, 2, 30),
    label(id, 2, 60),
    ...(WITH_PROBLEMS.includes(id) ? [label(id, 1, 1)] : []),
  ])
    .flat()
    .map((it, id) => ({ id, ...it })),
});

describeInChromium('reviewing a label set', (newPage) => {
  const opener = layoutOpener(newPage);
  async function open() {
    const opened = await opener(LABELS, { imported: { fileName: 'labels.json' } });
    return { ...opened, picker: opened.page.getByRole('combobox', { name: 'Image' }) };
  }

  it('goes with F8 from problem to problem, where Delete removes the later label', async () => {
    const { press, picker, text, preview } = await open();
    await press('F8');
    assert.equal(await picker.inputValue(), '2');
    assert.match((await preview.announcement())!, /cat \(id 9\) duplicates cat \(id 6\)/);
    await press('F8');
    assert.equal(await picker.inputValue(), '250');
    await press('Shift+F8', 'Delete');
    const ids = (it: string) => JSON.parse(it).annotations.map(({ id }) => id);
    assert.deepEqual(
      ids(await text()),
      ids(LABELS).filter((id) => id !== 9),
    );
    await press('F8', 'F8');
    assert.equal(await picker.inputValue(), '250');
  });

  it('neither lists nor marks what the baseline accepts', async () => {
    const table = 'name,x,y,w,h\na,0,0,30,30\nb,10,10,30,30\nc,60,60,30,30\nd,70,70,30,30\n';
    const project = new Project(new MemoryFileSystem({ '/a.csv': table }));
    const file = await project.load('/a.csv');
    const [warning] = file.document.diagnostics();
    const accepted = JSON.parse((await acceptWarning(project, file, warning)).text).entries;
    const { problems, isHatched } = await opener(table, {
      imported: { fileName: 'a.csv', accepted },
    });
    assert.deepEqual(await problems(), ['c and d overlap.']);
    assert.deepEqual([await isHatched([20, 20]), await isHatched([80, 80])], [false, true]);
  });

  it('leaves what the baseline accepts out of the status line and the raster', async () => {
    const dots = Array.from(
      { length: 2600 },
      (_, at) => `,${(at % 100) / 2},${60 + Math.floor(at / 100)},0.25,0.25`,
    );
    const rows = ['a,0,0,30,30', 'b,10,10,30,30', 'c,60,60,30,30', 'd,70,70,30,30'];
    const table = ['name,x,y,w,h', ...rows, ...dots].join('\n');
    const project = new Project(new MemoryFileSystem({ '/a.csv': table }));
    const file = await project.load('/a.csv');
    const [warning] = file.document.diagnostics();
    const accepted = JSON.parse((await acceptWarning(project, file, warning)).text).entries;
    const { page, pointer, isHatched } = await opener(table, {
      imported: { fileName: 'a.csv', accepted },
    });
    assert.deepEqual([await isHatched([0, 5]), await isHatched([60, 65])], [false, true]);
    await pointer.click([5, 5]);
    await page.locator('.status-line', { hasText: 'a, 30×30 at 0,0: no new warnings' }).waitFor();
    await pointer.click([65, 65]);
    await page.locator('.status-line', { hasText: 'overlaps d' }).waitFor();
  });

  it('reaches every image in the picker, or only those with problems', async () => {
    const { page, picker } = await open();
    await page.getByText('300 images').waitFor();
    for (const label of ['199 later…', '98 later…', '299.png'])
      await picker.selectOption({ label });
    await page.getByRole('button', { name: 'Only images with problems' }).click();
    await page.getByText('2 of 300 images').waitFor();
    await page.getByRole('button', { name: 'Previous image' }).click();
    await page.getByText('The image 250.png was not found.').waitFor();
    assert.deepEqual(await picker.locator('option').allTextContents(), ['⚠ 2.png', '⚠ 250.png']);
  });

  it('lists the classes with their colours and counts, and writes a move and a resize', async () => {
    const { page, pointer, press, text } = await open();
    const rows = page.locator('.classes .row');
    assert.deepEqual(await rows.allTextContents(), ['cat1', 'dog2']);
    const colors = await rows
      .locator('.swatch')
      .evaluateAll((all) => all.map((it) => it.style.color));
    assert.equal(new Set(colors).size, 2);
    assert.deepEqual(await accessibilityViolations(page), []);

    await pointer.drag([70, 20], [70, 60]);
    await press('Alt+ArrowRight');
    assert.equal(await text(), LABELS.replace('[60,10,20,20]', '[60,50,21,20]'));
  });
});
