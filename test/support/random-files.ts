// Small random files in which names clash and rectangles meet often, and random edits to them.
import fc from 'fast-check';

export const seeded = (numRuns: number) => ({ seed: 20261225, numRuns });

const pick = (...choices) => fc.constantFrom(...choices);
const rarely = (some, otherwise = fc.constant('')) =>
  fc.oneof({ weight: 1, arbitrary: some }, { weight: 4, arbitrary: otherwise });
const words = (...parts) =>
  fc
    .tuple(...parts.map((it) => (typeof it === 'string' ? fc.constant(it) : it)))
    .map((all) => all.filter((it) => it !== '').join(' '));

const name = pick('a', 'b', 'c', 'd', 'e', 'f', 'g', 'h', '"two words"', '部屋');
const tag = pick('t', 'u', 'a');
const layer = pick('L', 'M', 'N');
const coordinate = rarely(
  pick('0.5', '1.1', '2.2', '3.3', '-1'),
  fc.integer({ min: 0, max: 12 }).map(String),
);
const length = rarely(pick('0.5', '2.2', '14'), fc.integer({ min: 1, max: 5 }).map(String));

export const layoutHeader = words(
  'field',
  rarely(name),
  pick('', '', '12 12', '20x20'),
  pick(
    '',
    '',
    'touching=ok',
    'touching=overlap',
    'tolerance=1',
    'tolerance=2.5',
    'gap=1',
    'gap=2.5',
    'gap=0',
  ),
);

const rect = words(
  'rect',
  fc.oneof(name, fc.constant('')),
  coordinate,
  coordinate,
  length,
  length,
  rarely(tag.map((it) => `tag=${it}`)),
  rarely(name.map((it) => `in=${it}`)),
  rarely(
    rarely(
      pick('overlap', 'too-close', 'out-of-bounds', 'outside-parent', 'covered', 'off-grid').map(
        (it) => `ignore=${it}`,
      ),
    ),
  ),
);

const allowWord = fc.oneof(name, tag, layer, fc.constant('*'));

export const layoutLine = fc.oneof(
  { weight: 16, arbitrary: rect },
  { weight: 2, arbitrary: words('layer', layer) },
  { weight: 1, arbitrary: words('collide', layer, layer) },
  { weight: 2, arbitrary: words('allow', allowWord, allowWord) },
  {
    weight: 2,
    arbitrary: fc.oneof(
      words('collide', allowWord, allowWord),
      words('collide', allowWord, fc.oneof(allowWord, fc.constant('*')), 'when=covered'),
      words('grid', allowWord, pick('2', '3x1', '0.5')),
    ),
  },
  { weight: 1, arbitrary: words('probe', coordinate, coordinate, pick('0', '3'), length) },
  { weight: 1, arbitrary: pick('', '// note', 'rect a 1', 'rect 0 0 -1 1', '# note') },
);

export const layoutText = fc
  .tuple(layoutHeader, fc.array(layoutLine, { maxLength: 40, size: 'max' }))
  .map(([header, lines]) => [header, ...lines, ''].join('\n'));

const value = pick('v', 'w', 'row-gap', 'a');
const owner = fc.oneof(name, pick('field', '"a[1]"'));
const measure = pick('left', 'top', 'right', 'bottom', 'width', 'height', 'center-x', 'center-y');
const term = fc.oneof(
  length,
  value,
  fc.tuple(owner, measure).map((it) => it.join('.')),
);
const formula = fc.oneof(
  term,
  words(term, pick('+', '-', '*', '/'), term),
  fc.tuple(term, term).map(([a, b]) => `max(${a},-(${b}))`),
  term.map((it) => `floor(${it} /2)+1`),
);
const computed = (typed) =>
  rarely(
    formula.map((it) => `(${it})`),
    typed,
  );
const count = rarely(pick('(v)', '(1 + 1)'), pick('1', '2', '3'));

const computedRect = words(
  'rect',
  fc.oneof(name, name, fc.constant('')),
  computed(coordinate),
  computed(coordinate),
  computed(length),
  computed(length),
  rarely(tag.map((it) => `tag=${it}`)),
  rarely(fc.tuple(pick('from', 'from', 'in'), name).map((it) => it.join('='))),
  rarely(
    fc
      .tuple(count, count, pick('', ' space=1', ' space=(w)x-1'))
      .map(([x, y, space]) => `repeat=${x}x${y}${space}`),
  ),
);

const computedLine = fc.oneof(
  { weight: 8, arbitrary: computedRect },
  { weight: 2, arbitrary: words('let', value, '=', formula) },
  { weight: 1, arbitrary: words('gap', allowWord, allowWord, computed(length)) },
  { weight: 1, arbitrary: words('probe', computed(coordinate), coordinate, length, length) },
  { weight: 3, arbitrary: layoutLine },
);

const computedHeader = fc.oneof(
  layoutHeader,
  pick('field (v * 10)x20 gap=(w)', 'field 20x20 margin=1', 'field iou=0.3'),
);

/** Layouts with values, formulas, repeats and clearances, among them cycles and unknown names. */
export const computedText = fc
  .tuple(computedHeader, fc.array(computedLine, { maxLength: 20, size: 'max' }))
  .map(([header, lines]) => ['let v = 2', 'let w = v / 4', header, ...lines, ''].join('\n'));

const puzzleLine = pick(
  ...[
    'field p slide=step',
    '| A . 1',
    '|AA.|',
    '| 曹 12 #',
    '  |曹曹.',
    'goal',
    'goal A at 1,0',
    'test t',
  ],
  ...[
    'MOVE A right  2 // on',
    'expect',
    'expect solved',
    'fence 0 0 right',
    'door 10 0 up',
    'wall 1 1 2x2',
  ],
  'piece A  axis = x color=#f00',
  ...['field q like=p clear=3', 'field slide=push count=pushes', 'piece A push=1', 'hole 1 0'],
  ...['stop 0 0 2 1', 'exit 2 0 right for=A for=1', 'goal A gone', 'expect * kept'],
);

const anyLine = fc.oneof(
  { weight: 24, arbitrary: layoutLine },
  { weight: 8, arbitrary: computedLine },
  { weight: 2, arbitrary: computedHeader },
  { weight: 8, arbitrary: puzzleLine },
  { weight: 1, arbitrary: pick('files "*.tmx" gap=1 field=-', 'skip t', 'rect a (b.right + 1 1') },
);

/** Layouts, puzzles and mistakes, with every kind of line end. */
export const anyText = fc
  .array(fc.tuple(anyLine, rarely(pick('\r\n', '\r'), fc.constant('\n'))), {
    maxLength: 40,
    size: 'max',
  })
  .map((lines) => lines.flat().join(''));

const position = fc.record({ line: fc.nat(44), character: fc.nat(24) });

/** A keystroke, a whole line put in or taken out, or a wide replacement. */
export const anyChange = fc.oneof(
  fc
    .tuple(position, fc.nat(2), pick('', '1', '0', ' ', 'a', '-', '\n', '\r', '\r\n', '😀'))
    .map(([start, deleted, text]) => ({
      range: { start, end: { ...start, character: start.character + deleted } },
      text,
    })),
  fc.tuple(fc.nat(44), fc.nat(1), fc.option(anyLine)).map(([line, deleted, text]) => ({
    range: { start: { line, character: 0 }, end: { line: line + deleted, character: 0 } },
    text: text === null ? '' : `${text}\n`,
  })),
  rarely(
    fc.record({ range: fc.record({ start: position, end: position }), text: anyLine }),
    fc.tuple(fc.nat(44), rect).map(([line, text]) => ({
      range: { start: { line, character: 0 }, end: { line, character: 999 } },
      text,
    })),
  ),
);
