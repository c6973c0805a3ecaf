import assert from 'node:assert/strict';
import { formatExact } from '../../../core/geometry/exact';
import { formulasOf, nodesOf, parseLine, referencesOf } from '../../../core/syntax';

/** With square brackets around each node. */
function shapeOf(node) {
  switch (node.kind) {
    case 'number':
      return formatExact(node.value);
    case 'reference':
      return node.name ?? node.rect;
    case 'brackets':
      return shapeOf(node.operand);
    case 'negation':
      return `[-${shapeOf(node.operand)}]`;
    case 'call':
      return `[${node.name} ${node.operands.map(shapeOf).join(' ')}]`;
    default:
      return `[${node.operands.map((it, at) => shapeOf(it) + (node.operators[at] ?? '')).join('')}]`;
  }
}

const formulaOf = (text) => parseLine(`let v = ${text}`).formula;

describe('parsing a formula', () => {
  it('follows the usual precedence, with any spacing', () => {
    for (const [text, shape] of Object.entries({
      '1 + 2*3 - 4/5/6': '[1+[2*3]-[4/5/6]]',
      '-(a + .5) * -2': '[[-[a+0.5]]*[-2]]',
      'a -1': '[a-1]',
      '2-1': '[2-1]',
      'a-1': 'a-1',
      '- - -１２': '[-12]',
      'MAX (min, floor(1 / 3),2) // note': '[max min [floor [1/3]] 2]',
    })) {
      assert.equal(shapeOf(formulaOf(text)), shape, text);
    }
  });

  it('reads a word as a value, and as a measure after its last dot', () => {
    const read = (text) => {
      const { name, rect, measure } = formulaOf(text);
      return [name, rect, measure];
    };
    assert.deepEqual(read('a.b.Center-X'), ['a.b.Center-X', 'a.b', 'center-x']);
    assert.deepEqual(read('"a // (b".top'), [undefined, 'a // (b', 'top']);
    assert.deepEqual(read('Field.left'), ['Field.left', undefined, 'left']);
    assert.deepEqual(read('"field".left'), [undefined, 'field', 'left']);
    assert.deepEqual(read('"a.left"'), ['a.left', undefined, undefined]);
    assert.deepEqual(read('a.right-1'), ['a.right-1', undefined, undefined]);
  });

  it('finds a formula in every place that takes one', () => {
    for (const line of [
      'rect r (a) ( b ),(c)x(d) repeat=(e)×(f) space = (g)',
      'probe (a) 1 2x(b)',
      'field (a)x20 gap=(b)',
      'field f tolerance=(min(a, b))',
      'gap x * (a)',
    ]) {
      const found = formulasOf(parseLine(line)).flatMap(referencesOf);
      const written = found.map(({ start, end }) => line.slice(start, end));
      assert.deepEqual(written, line.match(/\b[a-g]\b(?=[ ,]*[b)])/g), line);
    }
  });

  it('keeps the name and options of a line whose bracket is open', () => {
    const { name, options } = parseLine('rect a (b.right + 1 1 1 from=p tag=t // )');
    assert.deepEqual([name.value, ...options.map((it) => it.value)], ['a', 'p', 't']);
  });

  it('takes 50 brackets, and a full line of signs or terms, without deep recursion', () => {
    const nested = (depth) => `${'('.repeat(depth)}1${')'.repeat(depth)}`;
    assert.equal(parseLine(`rect ${nested(50)} 0 1 1`).kind, 'rect');
    assert.equal(parseLine(`rect ${nested(51)} 0 1 1`).error.code, 'limit');
    assert.equal(parseLine(`let a = ${'floor('.repeat(1500)}`).error.code, 'limit');
    assert.equal(nodesOf(formulaOf(`${'-'.repeat(9000)}1`)).length, 3);
    assert.equal(formulaOf(`${'1+'.repeat(4900)}1`).operands.length, 4901);
  });
});
