import assert from 'node:assert/strict';
import { applyEdits } from '../../support/cursor';
import { at, change } from '../../support/lsp-client';
import { boxAt, mapOf, startWorkspace, uriOf } from '../../support/lsp-workspace';

const BASELINE = 'rects-baseline.json';
const label = (id: number, bbox: string) =>
  `  {\n   "id": ${id}, "image_id": 1, "category_id": 1,\n   "bbox": [${bbox}]\n  }`;
const cocoOf = (...labels: string[]) => `{
 "images": [{ "id": 1, "file_name": "street.jpg", "width": 100, "height": 100 }],
 "categories": [{ "id": 1, "name": "cat" }],
 "annotations": [
${labels.join(',\n')}
 ]
}
`;

describe('the baseline and the fixes of labels, in the server', () => {
  let client;
  afterEach(async () => assert.deepEqual([client.loggedErrors, await client.stop()], [[], 0]));

  async function open(files, name: string) {
    client = await startWorkspace(files, { documentChanges: true, resourceOperations: ['create'] });
    await client.openFile(name);
    return (line: number, only?: string[]) =>
      client.ask(
        'codeAction',
        { range: { start: at(line, 3), end: at(line, 3) }, context: { diagnostics: [], only } },
        uriOf(name),
      );
  }
  const accept = (actions) => actions.find(({ title }) => title.startsWith('Accept this warning'));
  const after = (text: string, action) =>
    applyEdits(text, action.edit.documentChanges.at(-1).edits);

  it('accepts one warning at a time, and still shows a new one', async () => {
    const map = mapOf(boxAt(0), boxAt(8), boxAt(50), boxAt(58));
    const actionsOn = await open(
      { 'rules.rects': 'files "*/*.tmx"', 'maps/a.tmx': map },
      'maps/a.tmx',
    );
    const first = accept(await actionsOn(3));
    assert.deepEqual(first.edit.documentChanges[0], { kind: 'create', uri: uriOf(BASELINE) });
    await client.save(BASELINE, after('', first));
    await client.shows('maps/a.tmx', '6 overlap', '7 overlap');
    assert.deepEqual(await actionsOn(3), []);

    const both = after(after('', first), accept(await actionsOn(5)));
    assert.equal(JSON.parse(both).entries.length, 2);
    await client.save(BASELINE, both);
    await client.shows('maps/a.tmx');
    assert.equal((await client.checkWorkspace()).withProblems, 0);
    await client.edit([change(`  <object id="9" ${boxAt(66)}/>\n`, at(7, 0))], uriOf('maps/a.tmx'));
    await client.shows('maps/a.tmx', '7 overlap', '8 overlap');
  });

  it('applies the baseline to a .rects file, and reports a baseline that cannot be read', async () => {
    const actionsOn = await open({ 'a.rects': 'rect a 0 0 2 2\nrect b 1 1 2 2\n' }, 'a.rects');
    await client.shows('a.rects', '1 overlap', '2 overlap');
    await client.save(BASELINE, after('', accept(await actionsOn(0))));
    await client.shows('a.rects');
    await client.save(BASELINE, '<<<<<<< ours\n');
    const [error] = await client.shows('a.rects', '1 syntax', '1 overlap', '2 overlap');
    assert.match(error.message, /^rects-baseline\.json cannot be read.*merge conflict/);
    assert.equal(accept(await actionsOn(0)), undefined);
  });

  const LABELS = [
    label(1, '10, 10, 20, 20'),
    label(2, '10, 10, 20, 20'),
    label(3, '90, 0, 10.5, 10'),
    label(4, '90, 50, 30, 10'),
  ];
  const files = () => ({ 'rules.rects': 'files "*.json"', 'a.json': cocoOf(...LABELS) });

  it('offers Delete and Clamp on every line of a label, and never Move or Trim', async () => {
    const actionsOn = await open(files(), 'a.json');
    const verbsOn = async (line: number) =>
      (await actionsOn(line)).map(({ title }) => title.split(' ')[0]);
    for (const line of [8, 9, 10, 11]) assert.equal((await verbsOn(line))[0], 'Delete');
    for (const line of [16, 17, 18, 19]) assert.equal((await verbsOn(line))[0], 'Clamp');
    assert.ok(![...(await verbsOn(9)), ...(await verbsOn(17))].some((it) => /Move|Trim/.test(it)));
  });

  it('applies only the safe fixes for Fix All, and none that the baseline accepts', async () => {
    const actionsOn = await open(files(), 'a.json');
    const text = cocoOf(...LABELS);
    const [all, ...others] = await actionsOn(0, ['source.fixAll']);
    assert.deepEqual([all.kind, others], ['source.fixAll.rects', []]);
    assert.equal(after(text, all), cocoOf(LABELS[0], label(3, '90, 0, 10, 10'), LABELS[3]));

    await client.save(BASELINE, after('', accept(await actionsOn(13))));
    assert.equal(
      after(text, (await actionsOn(0, ['source.fixAll.rects']))[0]),
      cocoOf(LABELS[0], LABELS[2], LABELS[3]),
    );
  });
});
