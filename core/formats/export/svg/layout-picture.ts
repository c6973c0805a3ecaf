import { counted, shortened, withCommas } from '../../../diagnostics';
import type { DocumentLayout } from '../../../document';
import {
  colorOfRect,
  formatLength,
  LINE_SPACING,
  placeLabels,
  scaleBarLength,
} from '../../../drawing';
import type { Label } from '../../../drawing';
import { areaOf, boxOf, formatExact, grow, type Box } from '../../../geometry';
import { extentOf, regionOf, tileRegionsOf, type Contact, type Layout } from '../../../layout';
import { shapeMarkup, solidsMarkup } from './layout-shapes';
import { element, INK, openTag, textElement, widthOfText, type Picture } from './markup';
import { routesIn, routesMarkup, routeTagsMarkup, withRoutes, type SheetRoute } from './routes';

const MAX_WIDTH = 960;
const HEIGHT_PER_WIDTH = 3 / 4;
const SCALE_BAR = { longest: 140, height: 30 };
const TAG = { size: 11, height: 17 };

/** So that a region of no width, where two rectangles touch, can still be seen. */
const MIN_REGION = 3;
const MAX_REGIONS = 20_000;
const MAX_PAIRS_LOOKED_AT = 5_000_000;
const MAX_LABELS = 2000;
const MAX_HATCHED = 50;
const MAX_HITS_MARKED = 20_000;
/** The hits of more probes than this could not be told apart. */
const MAX_PROBES_MARKED = 20;

/** What the layers of a picture share. */
interface Sheet {
  readonly field: DocumentLayout;
  readonly extent: Box;
  /** Converts a box of the field to pixels. */
  readonly project: (box: Box) => Box;
  /** The contacts of the reported pairs. */
  readonly contacts: readonly Contact[];
  readonly routes: readonly SheetRoute[];
}

/** From the bottom to the top. */
const LAYERS: readonly ((sheet: Sheet) => Iterable<string>)[] = [
  ({ field, extent, project }) => solidsMarkup(field.layout, extent, project),
  boundsMarkup,
  rectsMarkup,
  hitsMarkup,
  regionsMarkup,
  ({ routes, extent, project }) => routesMarkup(routes, project(extent)),
  labelsMarkup,
  ({ routes }) => routeTagsMarkup(routes),
  probesMarkup,
  scaleBarMarkup,
];

export function layoutPicture(field: DocumentLayout, maxWidth = MAX_WIDTH): Picture {
  const { layout } = field;
  const extent = withRoutes(extentOf(layout, field.probes), layout);
  const [width, height] = [extent.right - extent.left, extent.bottom - extent.top];
  // Scaled here, since viewers compute in single precision.
  const scale = Math.min(maxWidth / width, (maxWidth * HEIGHT_PER_WIDTH) / height);
  const project = ({ left, top, right, bottom }: Box): Box => ({
    left: (left - extent.left) * scale,
    top: (top - extent.top) * scale,
    right: (right - extent.left) * scale,
    bottom: (bottom - extent.top) * scale,
  });

  const contacts: Contact[] = [];
  const isAll = layout.forEachPair({
    budget: MAX_PAIRS_LOOKED_AT,
    visit(a, b) {
      if (contacts.length === MAX_REGIONS) return false;
      const contact = layout.contact(a, b);
      if (contact) contacts.push(contact);
      return true;
    },
  });

  function* markup(): Generator<string> {
    const routes = routesIn(layout, extent, project);
    for (const layer of LAYERS) yield* layer({ field, extent, project, contacts, routes });
  }
  return {
    width: width * scale,
    height: height * scale + (layout.scene.unit === undefined ? 0 : SCALE_BAR.height),
    summary: summaryOf(layout, contacts, isAll),
    markup: markup(),
  };
}

/** It never says "no overlaps", since the picture may show some that the rules allow. */
function summaryOf(
  { rects, bounds, scene }: Layout,
  contacts: readonly Contact[],
  isAll: boolean,
): string {
  const overlaps = contacts.filter(({ kind }) => kind === 'overlap').length;
  const tooClose = contacts.length - overlaps;
  const pairs = isAll
    ? [
        overlaps > 0 && counted(overlaps, 'overlap'),
        tooClose > 0 && `${counted(tooClose, 'pair')} too close`,
      ]
    : [`only the first ${withCommas(contacts.length)} pairs are marked`];
  const size =
    bounds && `${formatExact(bounds.right)} × ${formatLength(bounds.bottom, scene.unit)}`;
  return [size, counted(rects.count, 'rectangle'), ...pairs].filter(Boolean).join(' · ');
}

/** The attributes of an SVG `rect`. A side that is crossed, as across a gap, or under `least` is widened. */
function frameOf(
  { left, top, right, bottom }: Box,
  least = 0,
): Record<'x' | 'y' | 'width' | 'height', number> {
  const [width, height] = [right - left, bottom - top].map((side) =>
    Math.max(Math.abs(side), least),
  );
  return { x: (left + right - width) / 2, y: (top + bottom - height) / 2, width, height };
}

function* boundsMarkup({ field: { layout }, project }: Sheet): Generator<string> {
  const bounds = layout.bounds ?? layout.scene.edge;
  if (bounds)
    yield element('rect', { ...frameOf(project(bounds)), fill: 'none', stroke: INK.muted });
}

function* rectsMarkup({ field: { layout }, project }: Sheet): Generator<string> {
  const { rects, problems } = layout;
  yield openTag('g', { class: 'rects', 'fill-opacity': 0.22 });
  for (let n = 0; n < rects.count; n++) {
    if (!rects.hasBox(n)) continue;
    const fill = colorOfRect(layout, n);
    const outline = problems[n] ? { stroke: INK.warning, 'stroke-width': 2 } : { stroke: fill };
    const title = textElement('title', {}, `${rects.title(n)}: ${regionOf(rects.box(n))}`);
    const frame = frameOf(project(rects.box(n)));
    // A child keeps its own colour, unmixed with its parent's.
    if ((layout.parentOf(n) ?? n) < n)
      yield element('rect', { class: 'backing', ...frame, fill: INK.page, 'fill-opacity': 1 });
    const shape = rects.shape(n);
    yield shape
      ? shapeMarkup(shape, project, { fill, ...outline }, title)
      : element('rect', { ...frame, fill, ...outline }, title);
  }
  yield '</g>';
}

/** What a probe overlaps gets more of its own colour and a heavy outline; what it only touches, a dotted one. */
function* hitsMarkup({ field: { layout, probes }, project }: Sheet): Generator<string> {
  const answers = probes
    .slice(0, MAX_PROBES_MARKED)
    .map(({ box }) => layout.countProbe(box, MAX_HITS_MARKED));
  for (const [kind, looks] of [
    ['overlaps', { class: 'hits', 'fill-opacity': 0.35, 'stroke-width': 3 }],
    [
      'touches',
      { class: 'touches', 'fill-opacity': 0, 'stroke-width': 3, 'stroke-dasharray': '2 3' },
    ],
  ] as const) {
    const numbers = new Set(answers.flatMap((answer) => answer[kind]));
    if (numbers.size === 0) continue;
    yield openTag('g', { ...looks, 'pointer-events': 'none' });
    for (const n of numbers) {
      const color = colorOfRect(layout, n);
      yield element('rect', {
        ...frameOf(project(layout.rects.box(n))),
        fill: color,
        stroke: color,
      });
    }
    yield '</g>';
  }
}

function* regionsMarkup({ field: { layout }, contacts, project }: Sheet): Generator<string> {
  const inTiles = layout.scene.tiles
    ? [...layout.problems.keys()].flatMap((n) =>
        layout.problems[n] ? tileRegionsOf(layout, n) : [],
      )
    : [];
  for (const [code, color] of [
    ['too-close', INK.warning],
    ['overlap', INK.error],
  ] as const) {
    const regions = [
      ...contacts.filter(({ kind }) => kind === code),
      ...(code === 'overlap' ? inTiles.map((shape) => ({ shape, region: shape.box })) : []),
    ];
    if (regions.length === 0) continue;
    const stripes =
      element('rect', { width: 6, height: 6, fill: color, opacity: 0.15 }) +
      element('rect', { width: 2, height: 6, fill: color, opacity: 0.6 });
    const patternTransform = `rotate(${code === 'overlap' ? 45 : -45})`;
    const id = `rects-${code}`;
    yield element(
      'pattern',
      { id, width: 6, height: 6, patternUnits: 'userSpaceOnUse', patternTransform },
      stripes,
    );
    yield openTag('g', { class: code, fill: `url(#${id})`, stroke: color });
    for (const { region, shape } of regions) {
      yield shape
        ? shapeMarkup(shape, project)
        : element('rect', frameOf(project(region), MIN_REGION));
    }
    yield '</g>';
  }
}

function* labelsMarkup({
  field: { layout, probes },
  extent,
  project,
  contacts,
  routes,
}: Sheet): Generator<string> {
  const { rects } = layout;
  const targets = [];
  for (let n = 0; n < rects.count; n++) {
    const box = project(rects.box(n));
    // In a large layout, most rectangles are mere dots.
    if (rects.hasBox(n) && (rects.count <= MAX_LABELS || areaOf(box) >= 50))
      targets.push({ n, box, shape: rects.shape(n) });
  }
  const labels = placeLabels({
    table: rects,
    targets: targets.sort((a, b) => areaOf(b.box) - areaOf(a.box)).slice(0, 2 * MAX_LABELS),
    area: project(extent),
    hatched: contacts.slice(0, MAX_HATCHED).map(({ region }) => project(region)),
    reserved: [
      ...probes.slice(0, MAX_PROBES_MARKED).map((probe) => tagOf(probe, project).box),
      ...routes.flatMap(({ tag }) => tag?.box ?? []),
    ],
    routes,
    limit: MAX_LABELS,
    project,
    widthOf: (text) => widthOfText(text, 1),
  });
  yield openTag('g', { class: 'labels', 'pointer-events': 'none' });
  for (const label of labels.sort((a, b) => a.n - b.n)) {
    if (label.needsBacking) {
      // In its rectangle's colour, or it would look like a gap in a wall.
      const [backing, color] = [
        { ...frameOf(grow(label.box, 1)), rx: 3 },
        colorOfRect(layout, label.n),
      ];
      yield element('rect', { ...backing, fill: INK.page });
      yield element('rect', { ...backing, fill: color, 'fill-opacity': 0.25, stroke: color });
    }
    yield* labelMarkup(label);
  }
  yield '</g>';
}

function* labelMarkup({
  box,
  lines,
  size,
  isUpright,
  leader,
}: Omit<Label, 'n'>): Generator<string> {
  if (leader) yield element('rect', { ...frameOf(leader, 1), fill: INK.muted });
  const [x, middle] = [(box.left + box.right) / 2, (box.top + box.bottom) / 2];
  const transform = isUpright ? `rotate(-90 ${x.toFixed(2)} ${middle.toFixed(2)})` : undefined;
  for (const [at, line] of lines.entries()) {
    const y = baselineOf(middle + (at - (lines.length - 1) / 2) * size * LINE_SPACING, size);
    yield textElement(
      'text',
      { x, y, 'font-size': size, 'text-anchor': 'middle', transform },
      line,
    );
  }
}

/** Not every viewer knows `dominant-baseline`. */
function baselineOf(middle: number, fontSize: number): number {
  return middle + 0.35 * fontSize;
}

function* probesMarkup({ field, project }: Sheet): Generator<string> {
  for (const probe of field.probes) {
    const { name, box } = tagOf(probe, project);
    const frame = frameOf(project(probe.box), MIN_REGION);
    const looks = { fill: 'none', stroke: INK.text, 'stroke-width': 2, 'stroke-dasharray': '6 4' };
    yield element(
      'rect',
      { class: 'probe', ...frame, ...looks },
      textElement('title', {}, `${name}: ${regionOf(probe.box)}`),
    );
    yield element('rect', {
      ...frameOf(box),
      rx: TAG.height / 2,
      fill: INK.page,
      stroke: INK.text,
    });
    yield* labelMarkup({ box, lines: [name], size: TAG.size, isUpright: false });
  }
}

/** A probe's name stands on its top edge. */
function tagOf(
  { box, statement }: DocumentLayout['probes'][number],
  project: Sheet['project'],
): { name: string; box: Box } {
  const name = shortened(statement.name?.value ?? 'probe');
  const { left, top, right } = project(box);
  const width = widthOfText(name, TAG.size) + 12;
  return {
    name,
    box: boxOf(
      Math.max((left + right - width) / 2, 0),
      Math.max(top + 2 - TAG.height, -TAG.height / 2),
      width,
      TAG.height,
    ),
  };
}

function* scaleBarMarkup({ field, extent, project }: Sheet): Generator<string> {
  const { unit } = field.layout.scene;
  if (unit === undefined) return;
  const { right, bottom } = project(extent);
  const scale = right / (extent.right - extent.left);
  const length = scaleBarLength(SCALE_BAR.longest / scale);
  const y = bottom + SCALE_BAR.height - 8;
  const d = `M0.5 ${(y - 5).toFixed(2)}v5h${(length * scale).toFixed(2)}v-5`;
  yield element('path', {
    class: 'scale-bar',
    d,
    fill: 'none',
    stroke: INK.text,
    'stroke-width': 1.5,
  });
  yield textElement('text', { x: length * scale + 8, y: y + 1 }, formatLength(length, unit));
}
