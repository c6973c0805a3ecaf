import assert from 'node:assert/strict';
import fc from 'fast-check';
import { RectsDocument } from '../../../core/document/document';
import { allFindings } from '../../../core/document/findings';
import { parseLine } from '../../../core/syntax/parse-line';
import { meantKind } from '../../../core/syntax/statements';
import { layoutHeader, layoutText, seeded } from '../../support/random-files';
import { seededBetween } from '../../support/workloads';

const depthOf = (a, b) =>
  Math.min(a.right - b.left, b.right - a.left, a.bottom - b.top, b.bottom - a.top);
const isInside = (a, b) =>
  a.left >= b.left && a.top >= b.top && a.right <= b.right && a.bottom <= b.bottom;
const valuesOf = (statement, key) =>
  statement.options.filter((it) => it.key === key).map((it) => it.value);
const edgesOf = ({ left, top, width, height }) =>
  left && {
    left: left.value,
    top: top.value,
    right: left.value + width.value,
    bottom: top.value + height.value,
  };

/** The language reference, as double loops. Undefined for a layout with a wrong `in=`. */
function slowly(text) {
  const statements = text.split('\n').map((it, line) => ({ ...parseLine(it), line }));
  const [header] = statements;
  const ofKind = (kind) => statements.filter((it) => it.kind === kind);
  const rects = statements
    .filter((it) => meantKind(it) === 'rect')
    .map((it, n) => ({
      n,
      line: it.line,
      name: it.name?.value,
      box: edgesOf(it),
      layer: ofKind('layer').findLast(({ line }) => line < it.line)?.name.value,
      tags: valuesOf(it, 'tag'),
      ignores: valuesOf(it, 'ignore'),
      parentName: valuesOf(it, 'in')[0],
      ancestors: [],
    }));
  const named = (name) => rects.find((it) => it.name === name);
  for (const rect of rects) {
    for (let above = rect; above.parentName !== undefined; rect.ancestors.push(above)) {
      above = named(above.parentName);
      if (!above || rect.ancestors.includes(above)) return undefined;
    }
  }

  const isClosed = valuesOf(header, 'touching')[0] === 'overlap';
  const [tolerance = 0, gap = 0] = [valuesOf(header, 'tolerance')[0], valuesOf(header, 'gap')[0]];
  const matches = (rect, { value }) =>
    value === undefined || [rect.name, rect.layer, ...rect.tags].includes(value);
  const covers = ({ words: [v, w] }, a, b) =>
    (matches(a, v) && matches(b, w)) || (matches(a, w) && matches(b, v));
  const collides = (a, b) =>
    ofKind('collide').some(
      ({ layers }) => layers[0].value === a.layer && layers[1].value === b.layer,
    );
  const sound = rects.filter((it) => it.box);
  const pairs = sound.flatMap((a) =>
    sound.flatMap((b) => {
      const deep = depthOf(a.box, b.box);
      const code = (isClosed ? deep >= 0 : deep > tolerance)
        ? 'overlap'
        : -gap < deep && deep <= 0 && 'too-close';
      if (a.n >= b.n || !code || a.ancestors.includes(b) || b.ancestors.includes(a)) return [];
      if (a.layer !== b.layer && !collides(a, b) && !collides(b, a)) return [];
      if (a.ignores.includes(code) || b.ignores.includes(code)) return [];
      return [{ a, b, code, isAllowed: ofKind('allow').some((it) => covers(it, a, b)) }];
    }),
  );

  const bounds = header.size && {
    left: 0,
    top: 0,
    right: header.size.width.value,
    bottom: header.size.height.value,
  };
  const warnings = sound.flatMap((rect) => {
    const found = ['overlap', 'too-close'].flatMap((code) => {
      const own = pairs.filter(
        (it) => it.code === code && !it.isAllowed && (it.a === rect || it.b === rect),
      );
      const lines = own.map(({ a, b }) => (a === rect ? b : a).line).sort((a, b) => a - b);
      return lines.length > 0 ? [[code, lines.slice(0, 5), Math.min(lines.length, 99)]] : [];
    });
    const [parent] = rect.ancestors;
    if (bounds && !isInside(rect.box, bounds) && !rect.ignores.includes('out-of-bounds'))
      found.push(['out-of-bounds', [], 1]);
    if (
      parent?.box &&
      !isInside(rect.box, parent.box) &&
      ![...rect.ignores, ...parent.ignores].includes('outside-parent')
    ) {
      found.push(['outside-parent', [parent.line], 1]);
    }
    if (rect.name !== undefined && named(rect.name) !== rect)
      found.push(['duplicate-name', [named(rect.name).line], 1]);
    return found.map((it) => [rect.line, ...it]);
  });

  const isSure = (word) =>
    (word.value === undefined ||
      rects.some((it) => matches(it, word)) ||
      ofKind('layer').some((it) => it.name.value === word.value)) &&
    !rects.some((it) => !it.box && matches(it, word));
  const unusedAllows = ofKind('allow')
    .filter((it) => it.words.every(isSure) && !pairs.some(({ a, b }) => covers(it, a, b)))
    .map((it) => it.line);
  const probes = ofKind('probe').map((probe) => {
    const where = (holds) =>
      sound.filter((it) => holds(depthOf(it.box, edgesOf(probe)))).map((it) => it.n);
    return {
      overlaps: where((it) => it > 0 || (isClosed && it === 0)),
      touches: where((it) => !isClosed && it === 0),
    };
  });
  const listed = (some) => some.map(({ a, b, code }) => `${a.n} ${b.n} ${code}`).sort();
  return {
    warnings,
    unusedAllows,
    probes,
    pairs: listed(pairs.filter((it) => !it.isAllowed)),
    allPairs: listed(pairs),
  };
}

function quickly(text) {
  const document = RectsDocument.parse(text);
  const { layout, probes } = document.fields[0];
  const findings = [...allFindings(document)];
  const pairsOf = (withAllowed) => {
    const pairs = [];
    layout.forEachPair({
      withAllowed,
      visit: (a, b, code) => pairs.push(`${a} ${b} ${code}`) > 0,
    });
    return pairs.sort();
  };
  const countIn = (message) => Number(/(\d+)( or more)? rectangles:/.exec(message)?.[1] ?? 1);
  return {
    warnings: findings
      .filter((it) => it.severity === 'warning')
      .map(({ line, code, related = [], message }) => [
        line,
        code,
        related.map((it) => it.line),
        countIn(message),
      ]),
    unusedAllows: findings.filter((it) => it.code === 'unused-allow').map((it) => it.line),
    probes: probes.map(({ box }) => layout.probe(box)),
    pairs: pairsOf(false),
    allPairs: pairsOf(true),
  };
}

/** Dense, with more profiles than the index has bits for, and deep nesting. */
function crowded(header, seed) {
  const between = seededBetween(seed);
  const [tags, spread] = [between(1, 60), between(2, 60)];
  const lines = [header, 'layer L', 'collide L M'];
  for (let n = 0; n < 220; n++) {
    if (n === 150) lines.push(`layer ${seed % 2 ? 'M' : 'N'}`);
    const parent = n > 0 && between(0, 2) === 0 ? ` in=r${Math.max(0, n - between(1, 3))}` : '';
    const box = [between(0, spread), between(0, spread), between(1, 12), between(1, 12)];
    lines.push(`rect r${n} ${box.join(' ')} tag=t${between(0, tags)}${parent}`);
  }
  for (let n = between(0, 60); n > 0; n--)
    lines.push(`allow t${between(0, tags)} ${between(0, 9) ? `t${between(0, tags)}` : '*'}`);
  return lines.join('\n');
}

describe('a layout, against brute force', () => {
  const agrees = (text) => {
    const expected = slowly(text);
    fc.pre(expected !== undefined);
    assert.deepEqual(quickly(text), expected);
  };

  it('has the same findings, pairs and probe answers under every option', () => {
    fc.assert(fc.property(layoutText, agrees), seeded(1000));
  });

  it('has them too when it is crowded', () => {
    fc.assert(
      fc.property(
        fc.tuple(layoutHeader, fc.nat()).map((it) => crowded(...it)),
        agrees,
      ),
      seeded(25),
    );
  });
});
