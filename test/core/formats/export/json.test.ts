import assert from 'node:assert/strict';
import Ajv from 'ajv';
import { RectsDocument } from '../../../../core/document';
import { exportJson } from '../../../../core/formats/export/json';
import schema from '../../../../schemas/rects-export.schema.json';
import { documentOf, importText } from '../../../support/importing';

const validate = new Ajv({ allowUnionTypes: true }).compile(schema);

function exported(text: string) {
  const data = JSON.parse([...exportJson(RectsDocument.parse(text).fields)].join(''));
  assert.ok(validate(data), JSON.stringify(validate.errors));
  return data as { fields };
}

describe('exporting JSON', () => {
  const layout =
    'rect 1.1 -2 2.2 0.000001\nfield screen 100x50\nlayer ui\nrect "a b" 0 0 9 9 tag=x tag=y';
  const puzzle = `field p par=2
    | A 1
    | # .
    rect 1 1 1 1 axis=y
    door 0 0 right
    goal A at 1 0
    goal
    | . 1
    | ? *`;

  it('writes the bounding box and the outline of a shape', async () => {
    const objects = '<object x="1" y="2"/><object x="5"><polygon points="0,0 4,0 0,0.5"/></object>';
    const { fields } = await documentOf(
      importText('m.tmx', `<map><objectgroup>${objects}</objectgroup></map>`),
    );
    const data = JSON.parse([...exportJson(fields)].join(''));
    assert.ok(validate(data), JSON.stringify(validate.errors));
    assert.deepEqual(
      data.fields[0].rects.map((it) => [
        it.shape,
        it.left,
        it.top,
        it.width,
        it.height,
        it.outline,
      ]),
      [
        ['point', 1, 2, 0, 0, [{ x: 1, y: 2 }]],
        [
          'polygon',
          5,
          0,
          4,
          0.5,
          [
            { x: 5, y: 0 },
            { x: 9, y: 0 },
            { x: 5, y: 0.5 },
          ],
        ],
      ],
    );
  });

  it('writes layouts', () => {
    const plain = { number: 0, name: null, layer: null, tags: [] };
    assert.deepEqual(exported(layout).fields, [
      {
        field: 0,
        name: null,
        width: null,
        height: null,
        rects: [{ ...plain, left: 1.1, top: -2, width: 2.2, height: 0.000001 }],
      },
      {
        field: 1,
        name: 'screen',
        width: 100,
        height: 50,
        rects: [
          {
            number: 0,
            name: 'a b',
            layer: 'ui',
            tags: ['x', 'y'],
            left: 0,
            top: 0,
            width: 9,
            height: 9,
          },
        ],
      },
    ]);
  });

  it('writes all that a game needs of a puzzle', () => {
    assert.deepEqual(exported(puzzle).fields[0], {
      field: 0,
      name: 'p',
      width: 2,
      height: 2,
      rects: [
        { number: 0, name: null, layer: null, tags: [], left: 1, top: 1, width: 1, height: 1 },
      ],
      cells: ['A', 1, null, null],
      adjacency: [
        [null, 1, null, null],
        [null, null, 3, null],
        [null, null, null, null],
        [1, null, null, null],
      ],
      walls: [2],
      slide: 'step',
      count: 'slides',
      par: 2,
      pieces: [
        { label: 'A', axis: 'both', cells: [0] },
        { label: 1, axis: 'both', cells: [1] },
        { label: null, axis: 'y', cells: [3] },
      ],
      goals: [
        { kind: 'anchor', piece: 0, cell: 1 },
        { kind: 'empty', cell: 0 },
        { kind: 'covered', cell: 1, label: 1 },
        { kind: 'covered', cell: 3, label: null },
      ],
    });
    const match = exported('field slide=shift\n| 1 2 1\ngoal match 2').fields[0];
    assert.deepEqual(match.goals, [{ kind: 'match', length: 2 }]);
  });

  it('writes parents and colours where there are any', () => {
    const [room, game] = exported(`rect a 0 0 9 9
      layer top color=Red
      rect 1 1 1 1 in=a
      rect 3 3 1 1 color=#00f
      field
      | A B
      piece B color=teal`).fields;
    assert.deepEqual(
      room.rects.map(({ parent, color }) => [parent, color]),
      [
        [undefined, undefined],
        [0, 'red'],
        [undefined, '#00f'],
      ],
    );
    assert.deepEqual(
      game.pieces.map(({ color }) => color),
      [undefined, 'teal'],
    );
  });

  it('writes holes, stops, exits, clearing and pushing where they are used', () => {
    const [ice, crates, plain] = exported(`field ice slide=glide clear=2
      | A 1 .
      | . . .
      hole 2 0
      stop 0 1 2 1
      exit 0 0 left for=A
      exit 2 1 bottom
      goal A gone
      goal * kept
      field crates slide=push count=pushes
      | P 1 .
      piece P push=1
      field plain
      | A .`).fields;
    assert.deepEqual([ice.holes, ice.stops, ice.clear], [[2], [3, 4], 2]);
    assert.deepEqual(ice.exits, [
      { cell: 0, side: 'left', for: ['A'] },
      { cell: 5, side: 'bottom' },
    ]);
    assert.deepEqual(ice.goals, [
      { kind: 'gone', label: 'A' },
      { kind: 'kept', label: null },
    ]);
    assert.deepEqual(
      crates.pieces.map(({ push }) => push),
      [1, undefined],
    );
    assert.deepEqual(
      ['holes', 'stops', 'exits', 'clear'].filter((key) => key in plain),
      [],
    );
  });

  it('writes every copy of a repeat, with its own parent', () => {
    const text = 'let w = 4\nrect bay 0 0 (w) 4 repeat=2x1 space=1\nrect rack 1 1 1 1 from=bay';
    assert.deepEqual(
      exported(text).fields[0].rects.map(({ name, left, parent }) => [name, left, parent]),
      [
        ['bay[0]', 0, undefined],
        ['bay[1]', 5, undefined],
        ['rack[0]', 1, 0],
        ['rack[1]', 6, 1],
      ],
    );
  });

  it('writes a file with no fields', () => {
    assert.deepEqual(exported(''), { fields: [] });
  });

  it('has a schema that notices any missing key', () => {
    const data = exported(puzzle);
    const [field] = data.fields;
    for (const holder of [field, field.rects[0], field.pieces[0], ...field.goals]) {
      for (const [key, value] of Object.entries(holder)) {
        delete holder[key];
        assert.equal(validate(data), false, key);
        holder[key] = value;
      }
    }
  });
});
