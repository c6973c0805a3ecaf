import assert from 'node:assert/strict';
import { readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { text as textOf } from 'node:stream/consumers';
import { fragmentFor } from '../../../client/playground/files/link';
import { describeInChromium } from '../../support/chromium';
import { folderWith } from '../../support/cli';
import { serveSite, startPreview } from '../../support/playground';
import { accessibilityViolations } from '../../support/preview';

const ROOM = 'field room 100x60\n  rect wall 0 0 10 10\n  rect door 8 2 4 6\n';

/** Drives the page, and fails the test on any error in it. */
function driverOf(page, errors) {
  page.on('pageerror', (error) => errors.push(error));
  const preview = page.frameLocator('iframe');
  return {
    preview,
    click: (name) =>
      page
        .getByRole('button', { name, exact: typeof name === 'string' })
        .first()
        .click(),
    line: (text) => page.locator('.cm-line', { hasText: text }).first(),
    problems: (text) => page.locator('.problem-bar strong', { hasText: text }).waitFor(),
    notice: (text) => page.locator('.notice', { hasText: text }).waitFor(),
    async append(text) {
      await page.locator('.cm-content').focus();
      await page.keyboard.press('Control+End');
      await page.keyboard.insertText(text);
    },
    async download() {
      const started = page.waitForEvent('download');
      await page.getByRole('button', { name: 'Download', exact: true }).click();
      return textOf(await (await started).createReadStream());
    },
  };
}

describeInChromium('the playground', (newPage) => {
  let site, errors;
  before(async () => (site = await serveSite()));
  after(() => site.close());
  beforeEach(() => (errors = []));
  afterEach(() => assert.deepEqual(errors, []));

  async function visit(fragment = '', options = {}) {
    const page = await newPage({ viewport: { width: 1280, height: 720 }, ...options });
    const driver = driverOf(page, errors);
    await page.goto(`${site.address}#${fragment}`);
    await driver.preview.locator('canvas').first().waitFor();
    return { page, ...driver };
  }
  const linkTo = (text, name = 'room.rects') => fragmentFor({ name, text });

  it('warns, fixes, finds a route and plays Klotski, with no network once it has loaded', async () => {
    const { page, preview, click, problems, append, line } = await visit();
    await page.context().setOffline(true);
    const requestsSoFar = site.requests.length;
    await click('New');
    await problems('No errors');
    await append('  rect chair 45 10 10 10\n');
    await problems('2 warnings');
    await click(/^Move/);
    await problems('No errors');
    await append('  rect door 90 10 10 10\n  route chair to door\n');
    await line('route chair').locator('.inlay-hint', { hasText: '30' }).waitFor();
    await preview
      .getByText(/chair.*door/)
      .first()
      .waitFor();

    await page.getByRole('combobox', { name: 'File' }).selectOption({ label: 'Klotski' });
    await page.locator('.code-lenses', { hasText: '81 moves' }).waitFor();
    await click('Play');
    await preview.getByRole('button', { name: 'Hint' }).click();
    await preview
      .getByText(/^Hint: /)
      .first()
      .waitFor();
    assert.equal(site.requests.length, requestsSoFar);
  });

  it('lets a new file be typed into at once', async () => {
    const { page, click, problems } = await visit();
    await click('New');
    await page.locator('.cm-focused', { hasText: 'field plan' }).waitFor();
    await page.keyboard.insertText('rect 0 0 0 x');
    await problems('1 error');
  });

  it('keeps the cursor in view when the problem bar grows', async () => {
    const { page, append } = await visit(await linkTo(`rect a 0 0 9 9${'\n'.repeat(80)}`));
    await append('rect b 5 5 9 9');
    await page.getByRole('button', { name: /^Move/ }).waitFor();
    await page.waitForFunction(() => {
      const line = [...document.querySelectorAll('.cm-line')].at(-1).getBoundingClientRect();
      return line.bottom <= document.querySelector('.problem-bar').getBoundingClientRect().top + 3;
    });
  });

  it('hovers, completes, renames and formats', async () => {
    const { page, click, line, append, download } = await visit(
      await linkTo(`${ROOM}  allow wall door\n`),
    );
    await line('rect wall').locator('.tok-keyword').hover();
    await page.locator('.cm-lsp-hover-tooltip').waitFor();
    await append('  ');
    await page.keyboard.type('prob');
    await page
      .getByRole('option', { name: /^probe/ })
      .first()
      .waitFor();
    await page.keyboard.press('Shift+Home');
    await page.keyboard.press('Backspace');
    await page.keyboard.press('ArrowUp');
    await page.keyboard.press('End');
    await page.keyboard.press('F2');
    await page.getByLabel('New name').fill('front-door');
    await page.keyboard.press('Enter');
    await line('rect front-door').waitFor();
    await click('Format');
    await page.waitForFunction(() =>
      /wall {7}0/.test(document.querySelector('.cm-content').textContent),
    );
    assert.match(await download(), /rect wall {7}0 0 10 10\n.*\n {2}allow wall front-door\n/);
  });

  it('edits the text from the preview, and undoes it there', async () => {
    const { page, preview, line } = await visit(await linkTo(ROOM));
    await line('rect door').click();
    await preview.locator('canvas').first().focus();
    await page.keyboard.press('ArrowRight');
    await line('rect door 9 2').waitFor();
    await page.keyboard.press('Control+z');
    await line('rect door 8 2').waitFor();
  });

  it('keeps the text across a reload, and lets no link replace it', async () => {
    const link = await linkTo(ROOM);
    const { page, append, line, download } = await visit(link);
    await append('// mine\n');
    await page.reload();
    await line('// mine').waitFor();
    await page.goto(`${site.address}#${link}`);
    await page.waitForURL(/room-2\.rects$/);
    assert.equal(await download(), ROOM);
    await page.getByRole('combobox', { name: 'File' }).selectOption({ label: 'room.rects' });
    await line('// mine').waitFor();
  });

  it('copies a link that opens the same text, and explains one that is cut short', async () => {
    const { page, click, notice, append } = await visit('', {
      permissions: ['clipboard-read', 'clipboard-write'],
    });
    await append('// shared\n');
    await click('Copy link');
    await notice('copied');
    const { hash } = new URL(await page.evaluate(() => navigator.clipboard.readText()));
    const other = await visit(hash.slice(1));
    assert.match(await other.download(), /\/\/ shared\n$/);
    await (await visit(hash.slice(1, -5))).notice('cut short or damaged');
  });

  it('opens a file, and shows its markup as text', async () => {
    const { page, line, problems } = await visit();
    const markup = '<img src=x onerror=alert(1)>';
    const buffer = Buffer.from(`rect "${markup}" 0 0 2 2\nrect "[a](b)" 1 1 2 2\n`);
    await page
      .locator('input[type=file]')
      .setInputFiles({ name: `${markup}.rects`, mimeType: 'text/plain', buffer });
    await problems('2 warnings');
    await line('onerror').locator('.tok-string').first().hover();
    await page.locator('.cm-lsp-hover-tooltip', { hasText: markup }).waitFor();
    assert.equal(await page.locator('img[src=x], a').count(), 0);
  });

  it('asks before it replaces the rules, and checks a file by those that are kept', async () => {
    const { page, problems, notice } = await visit();
    const pick = (rules) =>
      page
        .locator('input[type=file]')
        .setInputFiles(
          Object.entries({ 'a.csv': 'x,y,w,h\n0,0,9,9\n1,1,9,9\n', 'rules.rects': rules }).map(
            ([name, text]) => ({ name, mimeType: 'text/plain', buffer: Buffer.from(text) }),
          ),
        );
    await pick('files "*.csv"\n  allow * *\n');
    await page.waitForURL(/a\.csv$/);
    await problems('No errors');
    page.once('dialog', (dialog) => dialog.dismiss());
    await pick('files "*.csv"\n');
    await notice('goes on using the earlier file');
    page.once('dialog', (dialog) => dialog.accept());
    await pick('files "*.csv"\n');
    await problems('2 warnings');
  });

  it('fits a phone, and has no accessibility violations in either theme', async () => {
    const phone = { viewport: { width: 375, height: 667 }, isMobile: true, hasTouch: true };
    for (const options of [{ ...phone, colorScheme: 'dark' }, { colorScheme: 'light' }]) {
      const { page, click, problems } = await visit('', options);
      if (options.isMobile) await click('Text');
      await problems('warning');
      assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
      assert.deepEqual(await accessibilityViolations(page), []);
    }
  });
});

describeInChromium('the page of rects preview', (newPage) => {
  let errors, stop;
  beforeEach(() => (errors = []));
  afterEach(async () => {
    await stop();
    assert.deepEqual(errors, []);
  });

  async function serve(files, ...args) {
    const folder = folderWith(files);
    const started = await startPreview(folder, args);
    stop = started.stop;
    const page = await newPage({ viewport: { width: 1280, height: 720 } });
    const driver = driverOf(page, errors);
    await page.goto(started.address);
    const at = (name) => path.join(folder, name);
    const saved = () => page.locator('button:disabled', { hasText: 'Save' }).waitFor();
    return { page, at, saved, onDisk: (name) => readFileSync(at(name), 'utf8'), ...driver };
  }

  it('follows saves by another program, and saves only what was edited', async () => {
    const { page, at, onDisk, problems, append, saved } = await serve({ 'room.rects': ROOM });
    await problems('2 warnings');
    const fixed = `\ufeff${ROOM.replace('8 2', '10 2').replaceAll('\n', '\r\n')}`;
    writeFileSync(at('temporary'), fixed);
    renameSync(at('temporary'), at('room.rects'));
    await problems('No errors');
    await append('// mine\n');
    await page.keyboard.press('Control+s');
    await saved();
    assert.equal(onDisk('room.rects'), `${fixed}// mine\r\n`);
  });

  it('never saves over a newer file, and loses neither version', async () => {
    const { page, at, onDisk, append, notice, click, line } = await serve({ 'room.rects': ROOM });
    await append('// mine\n');
    writeFileSync(at('room.rects'), `${ROOM}// theirs\n`);
    await page.keyboard.press('Control+s');
    await notice('changed elsewhere');
    assert.equal(onDisk('room.rects'), `${ROOM}// theirs\n`);
    await click('Load the newer file');
    await line('// theirs').click();
    await page.keyboard.press('Control+z');
    await line('// mine').waitFor();
  });

  it('says when the file has gone, and when the command has stopped', async () => {
    const { at, notice, problems, click, saved, onDisk } = await serve({ 'room.rects': ROOM });
    await problems('2 warnings');
    rmSync(at('room.rects'));
    await notice('deleted or moved');
    await click('Save');
    await saved();
    assert.equal(onDisk('room.rects'), ROOM);
    await stop();
    await notice('has stopped');
  });

  it('checks a table under its rules, and writes a fix into them', async () => {
    const table = 'name,x,y,width,height\nrug,0,0,9,9\nsofa,1,1,9,9\n';
    const rules = 'files "plans/*.csv"\n';
    const { at, onDisk, problems, click, notice } = await serve(
      { 'rules.rects': rules, 'plans/a.csv': table },
      'plans/a.csv',
    );
    await problems('2 warnings');
    await click(/^Allow/);
    await notice('saved rules.rects');
    await problems('No errors');
    assert.match(onDisk('rules.rects'), /allow rug sofa/);
    writeFileSync(at('rules.rects'), rules);
    await problems('2 warnings');
  });
});
