import assert from 'node:assert/strict';
import fc from 'fast-check';
import { RectsDocument } from '../../../core/document';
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

/** Cuts a box along every edge of the others, and looks for a piece that none of them holds. */
function isCovered(box, others) {
  const cuts = (from, to) =>
    [box[from], ...others.flatMap((it) => [it.box[from], it.box[to]])].filter(
      (it) => it >= box[from] && it < box[to],
    );
  const holds = ({ box: it }, x, y) => it.left <= x && x < it.right && it.top <= y && y < it.bottom;
  return cuts('left', 'right').every((x) =>
    cuts('top', 'bottom').every((y) => others.some((it) => holds(it, x, y))),
  );
}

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
  const [iou, margin = 0] = [valuesOf(header, 'iou')[0], valuesOf(header, 'margin')[0]];
  const sharesEnough = (a, b) => {
    const area = (width, height) => BigInt(width) * BigInt(height);
    const shared = area(
      Math.min(a.right, b.right) - Math.max(a.left, b.left),
      Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top),
    );
    const both =
      area(a.right - a.left, a.bottom - a.top) + area(b.right - b.left, b.bottom - b.top);
    return shared * 1_000_000n >= BigInt(iou) * (both - shared);
  };
  const matches = (rect, { value }) =>
    value === undefined || [rect.name, rect.layer, ...rect.tags].includes(value);
  const covers = ({ selectors: [v, w] }, a, b) =>
    (matches(a, v) && matches(b, w)) || (matches(a, w) && matches(b, v));
  const isLayer = ({ value }) => ofKind('layer').some((it) => it.name.value === value);
  const isCoverRule = (it) => valuesOf(it, 'when').length > 0;
  const collides = (a, b) =>
    ofKind('collide').some(
      (it) =>
        !isCoverRule(it) &&
        (it.selectors.every(isLayer)
          ? it.selectors[0].value === a.layer && it.selectors[1].value === b.layer
          : covers(it, a, b)),
    );
  const valid = rects.filter((it) => it.box);
  const pairs = valid.flatMap((a) =>
    valid.flatMap((b) => {
      const deep = depthOf(a.box, b.box);
      const asked = ofKind('gap').findLast((it) => covers(it, a, b))?.distance.value ?? gap;
      const isOverlap = iou
        ? deep > 0 && sharesEnough(a.box, b.box)
        : deep > (isClosed ? -1 : tolerance);
      const code = isOverlap ? 'overlap' : asked > 0 && deep > -asked && 'too-close';
      if (a.n >= b.n || !code || a.ancestors.includes(b) || b.ancestors.includes(a)) return [];
      if (a.layer !== b.layer && !collides(a, b) && !collides(b, a)) return [];
      if (a.ignores.includes(code) || b.ignores.includes(code)) return [];
      return [{ a, b, code, isAllowed: ofKind('allow').some((it) => covers(it, a, b)) }];
    }),
  );

  const bounds = header.size && {
    left: margin,
    top: margin,
    right: header.size.width.value - margin,
    bottom: header.size.height.value - margin,
  };
  const isOwnAllow = ({ selectors }, rect, other) =>
    [0, 1].some(
      (at) => rect.name && selectors[at].value === rect.name && matches(other, selectors[1 - at]),
    );
  const mayCover = (other, rect) =>
    other !== rect &&
    depthOf(other.box, rect.box) > 0 &&
    !rect.ancestors.includes(other) &&
    !other.ancestors.includes(rect) &&
    !ofKind('allow').some((it) => isOwnAllow(it, rect, other));
  const warnings = valid.flatMap((rect) => {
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
    const cover = ofKind('collide')
      .filter((it) => isCoverRule(it) && matches(rect, it.selectors[0]))
      .map((it) =>
        valid.filter((other) => matches(other, it.selectors[1]) && mayCover(other, rect)),
      )
      .find((others) => isCovered(rect.box, others));
    if (cover && !rect.ignores.includes('covered'))
      found.push(['covered', cover.slice(0, 5).map((it) => it.line), Math.min(cover.length, 99)]);
    const isOffGrid = ({ selectors: [word], width, height = width }) =>
      matches(rect, word) &&
      [rect.box.left, rect.box.top, rect.box.right, rect.box.bottom].some(
        (edge, at) => edge % (at % 2 ? height : width).value !== 0,
      );
    if (ofKind('grid').some(isOffGrid) && !rect.ignores.includes('off-grid'))
      found.push(['off-grid', [], 1]);
    if (rect.name !== undefined && named(rect.name) !== rect)
      found.push(['duplicate-name', [named(rect.name).line], 1]);
    return found.map((it) => [rect.line, ...it]);
  });

  const mayBeCovered = (rect) =>
    ofKind('collide').some((it) => isCoverRule(it) && matches(rect, it.selectors[0]));
  const isSure = (word) =>
    (word.value === undefined ||
      rects.some((it) => matches(it, word)) ||
      ofKind('layer').some((it) => it.name.value === word.value)) &&
    !rects.some((it) => !it.box && matches(it, word)) &&
    !rects.some((it) => it.name && it.name === word.value && mayBeCovered(it));
  const unusedAllows = ofKind('allow')
    .filter((it) => it.selectors.every(isSure) && !pairs.some(({ a, b }) => covers(it, a, b)))
    .map((it) => it.line);
  const probes = ofKind('probe').map((probe) => {
    const where = (holds) =>
      valid.filter((it) => holds(depthOf(it.box, edgesOf(probe)))).map((it) => it.n);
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
  const diagnostics = [...document.diagnostics()];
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
    warnings: diagnostics
      .filter((it) => it.severity === 'warning')
      .map(({ line, code, related = [], message }) => [
        line,
        code,
        related.map((it) => it.line),
        countIn(message),
      ]),
    unusedAllows: diagnostics
      .filter((it) => it.message.startsWith('This allow'))
      .map((it) => it.line),
    probes: probes.map(({ box }) => {
      const answer = layout.probe(box);
      assert.deepEqual(layout.countProbe(box, 3), {
        overlapCount: answer.overlaps.length,
        touchCount: answer.touches.length,
        overlaps: answer.overlaps.slice(0, 3),
        touches: answer.touches.slice(0, 3),
      });
      return answer;
    }),
    pairs: pairsOf(false),
    allPairs: pairsOf(true),
  };
}

/** Dense, with more profiles than the index has bits for, and deep nesting. */
function crowded(header, seed) {
  const between = seededBetween(seed);
  const [tags, spread] = [between(1, 60), between(2, 60)];
  const lines = [header, 'layer L', 'collide L M', 'probe 2 2 30 30'];
  for (let n = 0; n < 120; n++) {
    if (n === 80) lines.push(`layer ${seed % 2 ? 'M' : 'N'}`);
    const parent = n > 0 && between(0, 2) === 0 ? ` in=r${Math.max(0, n - between(1, 3))}` : '';
    const box = [between(0, spread), between(0, spread), between(1, 12), between(1, 12)];
    lines.push(`rect r${n} ${box.join(' ')} tag=t${between(0, tags)}${parent}`);
  }
  for (let n = between(0, 60); n > 0; n--)
    lines.push(`allow t${between(0, tags)} ${between(0, 9) ? `t${between(0, tags)}` : '*'}`);
  return lines.join('\n');
}

/** A pile of 40 kinds, of which nearly all are allowed with each other. */
function allowedPile(seed) {
  const between = seededBetween(seed);
  const lines = ['field'];
  for (let n = 0; n < 120; n++)
    lines.push(`rect ${between(0, 4)} ${between(0, 4)} 4 4 tag=t${n % 40} tag=u${n % 4}`);
  for (let a = 0; a < 40; a++)
    for (let b = 0; b < 4; b++) if (between(0, 4)) lines.push(`allow t${a} u${b}`);
  return lines.join('\n');
}

/** The same layout with `gap` lines, and perhaps `iou=` and `margin=`. */
function withClearances(text, seed) {
  const between = seededBetween(seed);
  const word = () => ['*', 'a', 'b', 't', 'u', 'L', 't1'][between(0, 6)];
  const [header, ...lines] = text.split('\n');
  const share = header.includes('=') ? '' : ['', ' iou=0.25', ' iou=1'][between(0, 2)];
  const gaps = [1, 2, 3].map(() => `gap ${word()} ${word()} ${between(0, 4)}`);
  return [`${header}${share} margin=${between(-1, 1)}`, ...lines, ...gaps].join('\n');
}

describe('a layout, against brute force', () => {
  const agrees = (text) => {
    const expected = slowly(text);
    fc.pre(expected !== undefined);
    assert.deepEqual(quickly(text), expected);
  };

  it('has the same diagnostics, pairs and probe answers under every option', () => {
    fc.assert(fc.property(layoutText, agrees), seeded(150));
  });

  it('has them under gap lines, shares and margins', () => {
    fc.assert(
      fc.property(
        fc.tuple(layoutText, fc.nat()).map((it) => withClearances(...it)),
        agrees,
      ),
      seeded(150),
    );
  });

  it('has them where many are covered, and where tags collide across layers @long', () => {
    const rules = [
      'collide * * when=covered',
      'collide t1 M when=covered',
      'collide t0 t2',
      'collide r3 *',
    ];
    const texts = [1, 2, 4, 7].map((seed) => [crowded('field', seed), ...rules].join('\n'));
    assert.ok(texts.some((it) => slowly(it).warnings.some(([, code]) => code === 'covered')));
    texts.forEach(agrees);
  });

  it('has them in a pile that mostly falls short of iou=', () => {
    const between = seededBetween(5);
    const rect = () =>
      `rect ${between(0, 6)} ${between(0, 6)} ${between(20, 26)} ${between(20, 26)}`;
    agrees(['field iou=0.85', ...Array.from({ length: 120 }, rect)].join('\n'));
  });

  it('has them under many wide gap lines', () => {
    const between = seededBetween(6);
    const rects = Array.from(
      { length: 120 },
      (_, n) => `rect r${n} ${between(0, 99)} ${between(0, 99)} 2 2`,
    );
    const gaps = rects.map(
      (_, n) => `gap r${n} ${n % 50 ? `r${between(0, 119)}` : '*'} ${between(9, 90)}`,
    );
    agrees(['field', ...rects, ...gaps].join('\n'));
  });

  it('has them in a pile of many kinds', () => agrees(allowedPile(1)));

  it('has them too when it is crowded', () => {
    fc.assert(
      fc.property(
        fc
          .tuple(layoutHeader, fc.nat())
          .map(([header, seed]) =>
            seed % 2 ? crowded(header, seed) : withClearances(crowded(header, seed), seed),
          ),
        agrees,
      ),
      seeded(5),
    );
  });
});
