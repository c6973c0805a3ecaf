import { isWritten, type Document, type DocumentLayout } from '../../../core/document';
import { lineInField, lineInFile, type FieldLine, type FileLine } from '../../../core/diagnostics';
import type { Probe } from '../../../core/evaluation';
import type { Box } from '../../../core/geometry';
import { Rearrangement } from '../../../core/layout/arranging';
import type { ChangedLines } from '../../../core/syntax';
import type { LineSpan } from '../../messages';
import type { VisibleLayout } from './visible-layout';

/**
 * A line of the file, or with `nth` just one of the rectangles that it declares. In another tool's
 * file, whose lines say little, all of a field's rectangles count as declared on line 0.
 */
export interface Anchor {
  readonly line: FileLine;
  readonly nth?: number;
}

/**
 * What is selected in a layout. It is kept as lines of the file, not as numbers, so that it stays
 * on a line that is broken for a while, and on its rectangle when another is added above.
 */
export class Selection {
  /** The one selected last is at the end. None is hidden, so no key changes what cannot be seen. */
  readonly rects: ReadonlySet<number>;
  /** Set if all that is selected is one `probe` line. */
  readonly probe: Probe | undefined;
  private knownBox: Box | undefined;

  constructor(
    private readonly visible: VisibleLayout,
    readonly anchors: readonly Anchor[] = [],
  ) {
    const { placed, layout } = visible;
    const rects = new Set<number>();
    for (const anchor of anchors) {
      const [first, end] = numbersAt(placed, anchor);
      for (let n = first; n < end; n++)
        if (layout.rects.hasBox(n) && visible.isShown(n)) rects.add(n);
    }
    this.rects = rects;
    const only = anchors.length === 1 ? lineInField(placed, anchors[0].line) : undefined;
    this.probe = placed.probes.find(({ line }) => line === only);
  }

  static ofRects(visible: VisibleLayout, numbers: Iterable<number>): Selection {
    const { origins } = visible.placed;
    const anchors = Array.from(numbers, (n) => {
      if (!isWritten(visible.placed)) return { line: 0, nth: n };
      return {
        line: lineInFile(visible.placed, origins.line(n)),
        nth: n - origins.copiesOf(n).first,
      };
    });
    return new Selection(visible, anchors);
  }

  static ofLines(visible: VisibleLayout, lines: readonly FieldLine[]): Selection {
    return new Selection(
      visible,
      lines.map((line) => ({ line: lineInFile(visible.placed, line) })),
    );
  }

  static ofCursors(visible: VisibleLayout, cursors: readonly LineSpan[]): Selection {
    const { placed } = visible;
    const end = lineInFile(placed, isWritten(placed) ? placed.field.text.lineCount : 0);
    const lines = new Set<number>();
    for (const { first, last } of cursors) {
      for (let line = first; line <= last && line < end; line++)
        lines.add(lineInField(placed, line));
    }
    return Selection.ofLines(visible, [...lines]);
  }

  /** What cursors mean where an object may take many lines, and a line may hold many objects. */
  static ofObjects(
    visible: VisibleLayout,
    document: Document,
    cursors: readonly LineSpan[],
  ): Selection {
    const { placed, layout } = visible;
    const numbers = cursors.flatMap(({ first, last, character = 0 }) => {
      if (last === first) {
        const near = document.rectNear({ line: first, character });
        return near?.placed === placed ? near.n : [];
      }
      const isWithin = (line: number): boolean => line >= first && line <= last;
      return [...Array(layout.rects.count).keys()].filter((n) => isWithin(placed.origins.line(n)));
    });
    return Selection.ofRects(visible, new Set(numbers));
  }

  /** Around all of it, as the text has it. */
  get box(): Box | undefined {
    const { probe, rects, visible } = this;
    return (this.knownBox ??= probe?.box ?? new Rearrangement(visible.layout).boxAround(rects));
  }

  get isEmpty(): boolean {
    return this.rects.size === 0 && !this.probe;
  }

  /** The same selection in another version of the file, or with other layers hidden. */
  in(visible: VisibleLayout, change?: ChangedLines): Selection {
    const isRenumbered = visible.layout.rects.count !== this.visible.layout.rects.count;
    if (!isWritten(visible.placed) && isRenumbered) return new Selection(visible);
    const { start = 0, removed = 0, added = 0 } = change ?? {};
    const anchors = this.anchors.flatMap((anchor) => {
      if (anchor.line < start || added === removed) return anchor;
      const isBelow = anchor.line >= start + removed;
      const line = isBelow ? anchor.line + added - removed : this.byName(anchor, visible.placed);
      return line === undefined ? [] : { ...anchor, line };
    });
    return new Selection(visible, anchors);
  }

  /** The line that a rectangle has gone to, in a stretch that was rewritten. */
  private byName(anchor: Anchor, now: DocumentLayout): FileLine | undefined {
    const { placed, layout } = this.visible;
    const [first, end] = numbersAt(placed, anchor);
    const name = first < end ? layout.rects.declaredName(first) : undefined;
    const n = name === undefined ? undefined : now.layout.rects.names.first(name);
    return n === undefined ? undefined : lineInFile(now, now.origins.line(n));
  }
}

function numbersAt(placed: DocumentLayout, { line, nth }: Anchor): [first: number, end: number] {
  const { origins, layout } = placed;
  const own = isWritten(placed) ? origins.numberAt(lineInField(placed, line)) : 0;
  if (own === undefined) return [0, 0];
  const end = isWritten(placed) ? origins.copiesOf(own).end : layout.rects.count;
  return nth === undefined ? [own, end] : [own + nth, Math.min(own + nth + 1, end)];
}
