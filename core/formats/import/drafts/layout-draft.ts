import { type Span, withCommas } from '../../../diagnostics';
import { fromExact, MAX_EXACT, ONE, type Box, type Exact, type Size } from '../../../geometry';
import {
  crossesItselfTooOften,
  isUprightBox,
  MAX_CROSSINGS,
  MAX_POINTS,
  type Shape,
} from '../../../shapes';
import type { Ignorable, MapArt, TileLayer } from '../../../scene';
import { ValueError } from '../import-error';
import { checkCount } from '../limits';
import { ReadLog } from '../read-log';

/** A rectangle as its file has it. */
export interface DraftRect {
  readonly span: Span;
  readonly box: Box;
  /** Its true shape, of which `box` is then the bounding box. */
  readonly shape?: Shape;
  /** It may be empty, or repeated. */
  readonly name?: string;
  /** What follows the draft's `idWord`: the 18 of `id 18`. */
  readonly id?: string | number;
  /** The class of a label or of a map object. It is also one of the tags. */
  readonly className?: string;
  /** The score of a predicted label. */
  readonly confidence?: number;
  readonly tags?: readonly string[];
  /** Empty for none. */
  readonly layer?: string;
  /** The warnings that the format itself turns off for it. */
  readonly ignores?: readonly Ignorable[];
}

export interface DraftLayer {
  readonly name: string;
  /** The file's own name for it, where `name` had to be another. */
  readonly ownName?: string;
}

export interface DraftField {
  /** It may be empty, or repeated. */
  name: string;
  readonly span: Span;
  size: Size | undefined;
  /** The indexes of its rectangles in the draft. */
  readonly rects: number[];
  /** Where the file lists them: in order, with distinct names, and the empty ones too. */
  layers?: DraftLayer[];
  /** The overlaps that the format itself allows. Undefined stands for `*`. */
  allows?: [string, string | undefined][];
  /** True if only overlaps count, whatever gap or grid the rules ask for. */
  checksOnlyOverlaps?: boolean;
  /** The edge of a finite map, even where `size` does not make it the bounds. */
  edge?: Box;
  /** The tile layers that a `collide` rule names. */
  tiles?: readonly TileLayer[];
  /** Only if the file was read `withArt`. */
  art?: MapArt;
}

export interface NoArea {
  /** Its index in the draft. */
  readonly at: number;
  readonly rect: DraftRect;
  readonly fieldName: string;
}

/** New text for a span of offsets. */
export interface SpanEdit extends Span {
  readonly text: string;
}

const PLAIN_ID = /^[^\p{C}\p{Zl}\p{Zp}]{1,200}$/u;
const NO_TAGS: readonly string[] = [];
/** Four edges, the two ends of the span, and the confidence or NaN. */
const NUMBERS_EACH = 7;

/**
 * What a reader found in a map, an atlas or a label set. The rectangles of all fields share one
 * set of columns, since a label set has a million of them, in any order.
 */
export class LayoutDraft extends ReadLog {
  readonly fields: DraftField[] = [];
  /** The labels and frames with no area. They are in the draft, but in no field's `rects`. */
  readonly withNoArea: NoArea[] = [];

  /** How the file's own tool calls an object, before its id. */
  idWord = 'id';
  /** Whether the ids stand in the file, so that `rects import` keeps them as comments. */
  hasOwnIds = false;
  /** The paths at which the image of a field with this name may be, the likeliest first. */
  imagePaths: (fieldName: string) => string[] = () => [];
  /** Whether each field of a table is an image. */
  hasImages = false;
  /** The classes that the data set declares, if it declares any. */
  declaredClasses: ReadonlySet<string> | undefined;
  /** The largest overhang that is only a rounding error, and so is safe to clamp. */
  pixel: Exact = ONE;
  /** Whatever else must be equal for two objects to be exact copies. It leaves out the id. */
  propertiesOf: (rect: number) => string = () => '';
  /** Whether something else in the file refers to a rectangle's id. */
  isReferenced: (rect: number) => boolean = () => false;
  /** A rectangle's whole text, of which its span may be only the start. */
  extentOf: (rect: number) => Span = (rect) => this.spanOf(rect);
  /** Returns the edits that give a rectangle another box, or the reason why there are none. */
  rewrite?: (rect: number, box: Box) => SpanEdit[] | string;
  /** The same for deleting. It takes all rectangles at once, since adjacent entries share a comma. */
  remove?: (rects: readonly number[]) => SpanEdit[] | string;

  private readonly tagLists = new Map<string, readonly string[]>();
  private readonly numbers: number[] = [];
  private readonly names: DraftRect['name'][] = [];
  private readonly ids: DraftRect['id'][] = [];
  private readonly classNames: DraftRect['className'][] = [];
  private readonly layers: DraftRect['layer'][] = [];
  private readonly tags: (readonly string[])[] = [];
  private readonly shapes = new Map<number, Shape>();
  private readonly ignores = new Map<number, readonly Ignorable[]>();

  get count(): number {
    return this.ids.length;
  }

  /** A size with no area counts as no size. */
  addField(span: Span, name: string, size?: Size): DraftField {
    if (size) checkNumbers(size.width, size.height, span);
    const field = { name, span, size: size && withArea(size), rects: [] };
    checkCount(this.fields.push(field), 'fields', span);
    return field;
  }

  /** Stores a rectangle, and returns its index in the draft, for a field's `rects`. */
  keep(rect: DraftRect): number {
    const { span, box, name, id, className, layer, confidence = NaN, tags = NO_TAGS } = rect;
    const { left, top, right, bottom } = box;
    checkBox(rect);
    checkCount(this.ids.length + 1, 'boxes', span);
    this.numbers.push(left, top, right, bottom, span.start, span.end, confidence);
    if (rect.shape) checkCrossings(rect.shape, span);
    if (rect.shape && !isUprightBox(rect.shape)) this.shapes.set(this.count, rect.shape);
    if (rect.ignores) this.ignores.set(this.count, rect.ignores);
    this.classNames.push(className);
    this.names.push(name);
    this.layers.push(layer);
    this.tags.push(this.shared(tags));
    return this.ids.push(id) - 1;
  }

  /** Whether a label or frame has an area. If not, it is left out with a warning. */
  checkArea(rect: DraftRect, noun: string, fieldName: string): boolean {
    checkBox(rect);
    if (hasArea(sizeOf(rect.box))) return true;
    this.omit(rect.span, noun, 'with no area');
    this.withNoArea.push({ at: this.keep(rect), rect, fieldName });
    return false;
  }

  /** Adds a label to a field, unless it has no area. */
  addLabel(field: DraftField, rect: DraftRect, noun: string): void {
    if (this.checkArea(rect, noun, field.name)) field.rects.push(this.keep(rect));
  }

  rect(at: number): DraftRect {
    const { numbers } = this;
    const first = NUMBERS_EACH * at;
    return {
      box: {
        left: numbers[first],
        top: numbers[first + 1],
        right: numbers[first + 2],
        bottom: numbers[first + 3],
      },
      span: this.spanOf(at),
      name: this.names[at],
      id: this.ids[at],
      className: this.classNames[at],
      confidence: Number.isNaN(numbers[first + 6]) ? undefined : numbers[first + 6],
      layer: this.layers[at],
      tags: this.tags[at],
      shape: this.shapes.get(at),
      ignores: this.ignores.get(at),
    };
  }

  spanOf(at: number): Span {
    return { start: this.numbers[NUMBERS_EACH * at + 4], end: this.numbers[NUMBERS_EACH * at + 5] };
  }

  /** Returns the line's last rectangle that starts by `offset`, or its first, or the last above. */
  rectNear(offset: number, line: Span): number | undefined {
    let nearest: number | undefined;
    let least = Infinity;
    const noArea = new Set(this.withNoArea.map(({ at }) => at));
    for (let at = 0; at < this.ids.length; at++) {
      const start = this.numbers[NUMBERS_EACH * at + 4];
      if (start > line.end || noArea.has(at)) continue;
      const distance =
        start < line.start
          ? line.end - start
          : start > offset
            ? start - line.start
            : offset - start;
      if (distance < least) [nearest, least] = [at, distance];
    }
    return nearest;
  }

  /** `id 18`, `row 7`. Messages show it as it is, so an id with control characters has no alias. */
  aliasOf({ id }: DraftRect): string | undefined {
    if (id === undefined || (typeof id === 'string' && !PLAIN_ID.test(id))) return undefined;
    return `${this.idWord} ${id}`.trimStart();
  }

  /** Returns the words by which a rule can match a rectangle. */
  wordsOf(rect: DraftRect): (string | undefined)[] {
    return [rect.name, this.aliasOf(rect), rect.layer, ...(rect.tags ?? [])];
  }

  /** Counts the rectangles that `skip` rules match. */
  countSkipped(): number {
    let count = 0;
    for (let at = 0; this.skips.size > 0 && at < this.count; at++) {
      if (this.isSkipped(this.wordsOf(this.rect(at)))) count++;
    }
    return count;
  }

  /** Returns one shared list for equal tags, so that a scene can compare them by identity. */
  private shared(tags: readonly string[]): readonly string[] {
    if (tags.length === 0) return NO_TAGS;
    const key = tags.length === 1 ? tags[0] : tags.join('\0');
    const known = this.tagLists.get(key);
    if (known?.length === tags.length) return known;
    this.tagLists.set(key, tags);
    return tags;
  }
}

export function checkPointCount(count: number, span: Span): void {
  if (count <= MAX_POINTS) return;
  const message = `This shape has ${withCommas(count)} points, and the limit is ${withCommas(MAX_POINTS)}.`;
  throw new ValueError(message, span, 'limit');
}

function checkCrossings(shape: Shape, span: Span): void {
  if (!crossesItselfTooOften(shape)) return;
  const message = `This polygon crosses itself more than ${withCommas(MAX_CROSSINGS)} times, which is the limit.`;
  throw new ValueError(message, span, 'limit');
}

function checkBox({ box: { left, top, right, bottom }, shape, span }: DraftRect): void {
  if (shape)
    checkPointCount(
      shape.paths.reduce((sum, path) => sum + path.length, 0),
      span,
    );
  checkNumbers(left, top, span);
  checkNumbers(right - left, bottom - top, span);
}

export function checkNumbers(x: Exact, y: Exact, span: Span): void {
  if (Math.abs(x) <= MAX_EXACT && Math.abs(y) <= MAX_EXACT) return;
  const limit = withCommas(fromExact(MAX_EXACT));
  throw new ValueError(`A position or size exceeds the limit of ±${limit}.`, span, 'limit');
}

export function sizeOf({ left, top, right, bottom }: Box): Size {
  return { width: right - left, height: bottom - top };
}

export function hasArea({ width, height }: Size): boolean {
  return width > 0 && height > 0;
}

export function withArea(size: Size): Size | undefined {
  return hasArea(size) ? size : undefined;
}
