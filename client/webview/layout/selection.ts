import { isRectsField, type Document, type DocumentLayout } from '../../../core/document';
import { lineInField, lineInFile, type FieldLine, type FileLine } from '../../../core/diagnostics';
import type { Probe } from '../../../core/evaluation';
import type { Box } from '../../../core/geometry';
import { Rearrangement } from '../../../core/layout/arranging';
import type { ChangedLines } from '../../../core/syntax';
import type { LineSpan } from '../../messages';
import type { RectsFile } from './model';
import type { VisibleLayout } from './visible-layout';

/**
 * A line of the file, or with `nth` just one of the rectangles that it declares. In another tool's
 * file, where lines do not identify objects, all of a field's rectangles count as declared on line 0.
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
    const { field, layout } = visible;
    const rects = new Set<number>();
    for (const anchor of anchors) {
      const [first, end] = numbersAt(field, anchor);
      for (let n = first; n < end; n++)
        if (layout.rects.hasBox(n) && visible.isShown(n)) rects.add(n);
    }
    this.rects = rects;
    const only = anchors.length === 1 ? lineInField(field, anchors[0].line) : undefined;
    this.probe = field.probes.find(({ line }) => line === only);
  }

  static ofRects(visible: VisibleLayout, numbers: Iterable<number>): Selection {
    const { origins } = visible.field;
    const anchors = Array.from(numbers, (n) => {
      if (!isRectsField(visible.field)) return { line: 0, nth: n };
      return {
        line: lineInFile(visible.field, origins.line(n)),
        nth: n - origins.copiesOf(n).first,
      };
    });
    return new Selection(visible, anchors);
  }

  static ofLines(visible: VisibleLayout, lines: readonly FieldLine[]): Selection {
    return new Selection(
      visible,
      lines.map((line) => ({ line: lineInFile(visible.field, line) })),
    );
  }

  static ofCursors(
    visible: VisibleLayout,
    document: Document,
    cursors: readonly LineSpan[],
  ): Selection {
    const { field, layout } = visible;
    if (isRectsField(field)) {
      const end = lineInFile(field, field.parsed.text.lineCount);
      const lines = new Set<number>();
      for (const { first, last } of cursors) {
        for (let line = first; line <= last && line < end; line++)
          lines.add(lineInField(field, line));
      }
      return Selection.ofLines(visible, [...lines]);
    }
    // In another tool's file, an object may take many lines, and a line may hold many objects.
    const numbers = cursors.flatMap(({ first, last, character = 0 }) => {
      if (last === first) {
        const near = document.rectNear({ line: first, character });
        return near?.field === field ? near.n : [];
      }
      const isWithin = (line: number): boolean => line >= first && line <= last;
      return [...Array(layout.rects.count).keys()].filter((n) => isWithin(field.origins.line(n)));
    });
    return Selection.ofRects(visible, new Set(numbers));
  }

  /** Selects the rectangles and probes that an edit has added, less children whose parent is new too. */
  static ofAddedLines(visible: VisibleLayout, before: RectsFile, after: RectsFile): Selection {
    const countIn = ({ field }: RectsFile): number =>
      field.parsed.rectLines.count + field.probes.length;
    if (countIn(after) <= countIn(before)) return new Selection(visible);
    const [older, newer] = [before.document.source, after.document.source];
    const { start, removed, added } = newer.changedSince(older);
    const linesFrom = (length: number): FileLine[] => Array.from({ length }, (_, at) => start + at);
    const known = new Set(linesFrom(removed).map((line) => older.line(line)));
    const lines = new Set(linesFrom(added).filter((line) => !known.has(newer.line(line))));
    const { field } = after;
    const isRoot = (line: FileLine): boolean => {
      const n = field.origins.numberAt(lineInField(field, line));
      if (n === undefined) return newer.statementAt(line)?.kind === 'probe';
      const parent = field.layout.parentOf(n);
      return parent === undefined || !lines.has(lineInFile(field, field.origins.line(parent)));
    };
    return new Selection(
      visible,
      [...lines].filter(isRoot).map((line) => ({ line })),
    );
  }

  /** The bounding box of the selection, as the text has it. */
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
    if (!isRectsField(visible.field) && isRenumbered) return new Selection(visible);
    const { start = 0, removed = 0, added = 0 } = change ?? {};
    const anchors = this.anchors.flatMap((anchor) => {
      if (anchor.line < start || added === removed) return anchor;
      const isBelow = anchor.line >= start + removed;
      const line = isBelow ? anchor.line + added - removed : this.byName(anchor, visible.field);
      return line === undefined ? [] : { ...anchor, line };
    });
    return new Selection(visible, anchors);
  }

  /** Finds a rectangle's new line by its name, in a range that was rewritten. */
  private byName(anchor: Anchor, now: DocumentLayout): FileLine | undefined {
    const { field, layout } = this.visible;
    const [first, end] = numbersAt(field, anchor);
    const name = first < end ? layout.rects.declaredName(first) : undefined;
    const n = name === undefined ? undefined : now.layout.rects.names.first(name);
    return n === undefined ? undefined : lineInFile(now, now.origins.line(n));
  }
}

function numbersAt(field: DocumentLayout, { line, nth }: Anchor): [first: number, end: number] {
  const { origins, layout } = field;
  const own = isRectsField(field) ? origins.numberAt(lineInField(field, line)) : 0;
  if (own === undefined) return [0, 0];
  const end = isRectsField(field) ? origins.copiesOf(own).end : layout.rects.count;
  return nth === undefined ? [own, end] : [own + nth, Math.min(own + nth + 1, end)];
}
