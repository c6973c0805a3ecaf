import assert from 'node:assert/strict';
import { CancellationTokenSource } from 'vscode-languageserver';
import { folderWith, runRects } from '../../support/cli';
import { boxAt, mapOf, startWorkspace, tilesetOf, uriOf } from '../../support/lsp-workspace';
import { deadEnd, hugePuzzle } from '../../support/puzzles';

const project = () => ({
  'rules.rects': `files "maps/*.tmx"
  allow ghost ghost
files "**/*.csv" gap=2
files "atlas/*.json"
`,
  'maps/cave.tmx': mapOf('gid="1" x="0" y="0"', 'gid="1" x="8" y="0"'),
  'maps/clean.tmx': mapOf(boxAt(0), boxAt(10)),
  'tiles.tsx': tilesetOf(16),
  'boxes.csv': 'x,y,width,height\n0,0,4,4\n5,0,4,4\n9,9,0,1\n',
  'other/rules.rects': 'files "a.csv"\n',
  'other/a.csv': 'x,y,width,height\n0,0,4,4\n5,0,4,4\n',
  'other/unnamed.csv': 'x,y,width,height\n0,0,4,4\n1,0,4,4\n',
  'plan.rects': `${deadEnd}field\nrect 0 0 2 2\nrect 1 1 2 2\n`,
  'notes.txt': 'Nothing to check.',
});

const OVERLAPPING = 'x,y,w,h\n0,0,4,4\n1,1,4,4\n';

describe('the workspace in the language server', () => {
  let client;
  afterEach(async () => assert.deepEqual([client.loggedErrors, await client.stop()], [[], 0]));

  const check = (...token) => client.checkWorkspace(...token);

  it('gets the diagnostics of the command from a check', async () => {
    client = await startWorkspace(project());
    const shown = new Map();
    client.events.on('published', ({ uri, diagnostics }) => shown.set(uri, diagnostics));
    assert.deepEqual(await check(), { files: 7, checked: 7, withProblems: 4, unmatched: 0 });
    const inEditor = [...shown].flatMap(([uri, all]) =>
      all.map(({ range: { start }, code, message }) =>
        [uri, start.line + 1, start.character + 1, code, message].join(' '),
      ),
    );

    const { stdout } = await runRects(['check', '.', '--format', 'json'], {
      cwd: folderWith(project()),
    });
    const inCommand = JSON.parse(stdout).files.flatMap(({ path, diagnostics }) =>
      diagnostics.map(({ line, column, code, message }) =>
        // The editor has links for the partners' lines.
        [
          uriOf(path.replaceAll('\\', '/')),
          line,
          column,
          code,
          message.replace(/ See line.*/, ''),
        ].join(' '),
      ),
    );
    assert.equal(inEditor.length, 10);
    assert.deepEqual(inEditor.sort(), inCommand.sort());
  });

  it('keeps them up as files, tilesets and rules are saved or deleted', async () => {
    client = await startWorkspace(project());
    await check();
    await client.save('tiles.tsx', tilesetOf(8));
    await client.shows('maps/cave.tmx');
    await client.save('maps/clean.tmx', mapOf(`name="ghost" ${boxAt(0)}`, boxAt(5)));
    await client.shows('maps/clean.tmx', '4 overlap', '5 overlap');
    await client.shows('rules.rects', '4 unused-rule');

    await client.save('other/rules.rects', 'files "*.csv"\n');
    await client.shows('other/unnamed.csv', '2 overlap', '3 overlap');
    await client.save('rules.rects', '');
    await client.shows('boxes.csv');
    await client.save('plan.rects');
    await client.shows('plan.rects');
  });

  it('takes in a file that is new, or that its tool deletes and writes again', async () => {
    client = await startWorkspace(project());
    await check();
    await client.save('boxes.csv');
    await client.shows('rules.rects', '2 unused-rule', '3 unused-rule', '4 unused-rule');
    await client.save('boxes.csv', OVERLAPPING);
    await client.shows('boxes.csv', '2 overlap', '3 overlap');
    await client.shows('rules.rects', '2 unused-rule', '4 unused-rule');
    await client.save('new.rects', 'oops');
    await client.shows('new.rects', '1 syntax');
  });

  it('refuses an ambiguous table, as the command does', async () => {
    client = await startWorkspace({ ...project(), 'boxes.csv': 'x,y,w,h\n.5,.5,.2,.2\n' });
    await check();
    const [note] = await client.shows('boxes.csv', '1 syntax');
    assert.match(note.message, /could be a box's centre/);
  });

  it('follows rules that are moved away and back, as a branch switch does', async () => {
    client = await startWorkspace({ 'rules.rects': 'files "*.csv"', 'a.csv': OVERLAPPING });
    await check();
    await client.move('rules.rects', 'rules.old');
    await client.shows('a.csv');
    await client.move('rules.old', 'rules.rects');
    await client.shows('a.csv', '2 overlap', '3 overlap');
  });

  it('calls a rule unused once nested rules take its files', async () => {
    client = await startWorkspace({ 'rules.rects': 'files "in/*.csv"', 'in/a.csv': OVERLAPPING });
    await client.openFile('rules.rects');
    await check();
    await client.save('in/rules.rects', 'files "*.csv"');
    await client.shows('rules.rects', '1 unused-rule');
  });

  it('checks a hidden folder that a glob names, and counts the maps that none matches', async () => {
    const files = { 'rules.rects': 'files ".maps/*.csv"', '.maps/a.csv': OVERLAPPING, 'a.tmx': '' };
    client = await startWorkspace(files);
    assert.deepEqual(await check(), { files: 2, checked: 2, withProblems: 1, unmatched: 1 });
    await client.shows('.maps/a.csv', '2 overlap', '3 overlap');
  });

  it('counts rules above the workspace as a file if they have problems', async () => {
    client = await startWorkspace({ 'a.csv': OVERLAPPING });
    for (const [rest, count] of [
      ['', 1],
      ['oops', 2],
    ]) {
      await client.open(`files "**/*.csv"\n${rest}`, 'file:///rules.rects');
      assert.deepEqual(await check(), {
        files: count,
        checked: count,
        withProblems: count,
        unmatched: 0,
      });
    }
  });

  it('is not hung by a glob or a JSONPath that would make a regular expression backtrack', async () => {
    const name = 'a'.repeat(60);
    client = await startWorkspace({
      'rules.rects': `files "${'*a'.repeat(20)}*b.csv"\nfiles "*.json" boxes="$[?match(@.name, '(a*)*b')]"`,
      [`${name}.csv`]: OVERLAPPING,
      'a.json': JSON.stringify([{ name, x: 0, y: 0, w: 1, h: 1 }]),
    });
    assert.equal((await check()).checked, 2);
  });

  it('shows what is saved again when a file is closed unsaved', async () => {
    client = await startWorkspace({ 'a.rects': 'rect 0 0 2 2\nrect 1 1 2 2\n' });
    await client.open('oops', uriOf('a.rects'));
    await check();
    await client.shows('a.rects', '1 syntax');
    await client.close(uriOf('a.rects'));
    await client.shows('a.rects', '1 overlap', '2 overlap');
  });

  it('stops a check that is cancelled, and then calls no rule unused', async () => {
    const files = { 'a.rects': 'oops', 'huge.rects': hugePuzzle(), 'rules.rects': 'files "*.tmx"' };
    client = await startWorkspace(files);
    await client.connection.sendNotification('workspace/didChangeConfiguration', {
      settings: { rects: { solver: { liveLimit: 50_000_000 } } },
    });
    const source = new CancellationTokenSource();
    client.connection.onUnhandledProgress(({ value }) => {
      assert.equal(value.message, '1 of 3 files');
      source.cancel();
    });
    assert.deepEqual(await check(source.token), {
      files: 3,
      checked: 1,
      withProblems: 1,
      unmatched: 0,
    });
    await client.open(files['rules.rects'], uriOf('rules.rects'));
    assert.deepEqual(await client.diagnostics(uriOf('rules.rects')), []);
  });

  it('counts and lists the files of each files line, but for those with nearer rules', async () => {
    const uri = uriOf('rules.rects');
    client = await startWorkspace(project());
    await client.open(project()['rules.rects'], uri);
    const titles = async () =>
      (await client.ask('codeLens', {}, uri)).map((it) => it.command.title);
    assert.deepEqual(await titles(), ['2 files', '1 file', 'No file matches']);
    await client.save('atlas/new.json', '{}');
    assert.equal((await titles())[2], '1 file');
    assert.deepEqual(await client.connection.sendRequest('rects/matchedFiles', { uri, line: 2 }), [
      { uri: uriOf('boxes.csv'), path: 'boxes.csv' },
    ]);
  });

  it('is not read for a plain .rects file', async () => {
    client = await startWorkspace(project());
    await client.open('rect 0 0 1 1', uriOf('plan.rects'));
    await client.diagnostics(uriOf('plan.rects'));
    await client.ask('codeLens', {}, uriOf('plan.rects'));
    assert.deepEqual(client.reads, []);
  });
});
