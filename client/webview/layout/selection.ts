import type { PlacedLayout } from '../../../core/document/document';
import type { Probe } from '../../../core/evaluation';
import type { Source } from '../../../core/syntax/source';
import type { LineSpan } from '../../messages';

/**
 * What is selected in a layout. It is kept as lines of the file, not as numbers, so that it stays
 * on a line that is broken for a while, and on its rectangle when another is added above.
 */
export class Selection {
  /** The rectangles on those lines that have a box, the one selected last at the end. */
  readonly rects: ReadonlySet<number>;
  /** Set if all that is selected is one `probe` line. */
  readonly probe: Probe | undefined;

  constructor(
    private readonly placed: PlacedLayout,
    readonly lines: readonly number[],
  ) {
    const { origins, probes } = placed;
    const { rects } = placed.layout;
    const numbers = lines.flatMap((line) => {
      const n = origins.numberAt(line - placed.firstLine);
      return n === undefined
        ? []
        : Array.from({ length: origins.copiesOf(n).end - n }, (_, copy) => n + copy);
    });
    this.rects = new Set(numbers.filter((n) => rects.hasBox(n)));
    const only = lines.length === 1 ? lines[0] - placed.firstLine : undefined;
    this.probe = probes.find(({ line }) => line === only);
  }

  static ofRects(placed: PlacedLayout, numbers: Iterable<number>): Selection {
    return new Selection(placed, [
      ...new Set(Array.from(numbers, (n) => placed.firstLine + placed.origins.line(n))),
    ]);
  }

  static ofCursors(placed: PlacedLayout, cursors: readonly LineSpan[]): Selection {
    const end = placed.firstLine + placed.field.text.lineCount;
    const lines = new Set<number>();
    for (const { first, last } of cursors) {
      for (let line = first; line <= last && line < end; line++) lines.add(line);
    }
    return new Selection(placed, [...lines]);
  }

  /** The same selection in the next version of the file. */
  after(before: Source, now: Source, placed: PlacedLayout): Selection {
    if (this.lines.length === 0) return new Selection(placed, []);
    const { start, removed, added } = now.changedSince(before);
    const lines = this.lines.flatMap((line) => {
      if (line < start || added === removed) return line;
      return line >= start + removed ? line + added - removed : (this.byName(line, placed) ?? []);
    });
    return new Selection(placed, lines);
  }

  /** Where the rectangle of a line has gone, in a stretch that was rewritten. */
  private byName(line: number, now: PlacedLayout): number | undefined {
    const { layout, origins, firstLine } = this.placed;
    const was = origins.numberAt(line - firstLine);
    const name = was === undefined ? undefined : layout.rects.name(was);
    const n = name === undefined ? undefined : now.layout.rects.names.first(name);
    return n === undefined ? undefined : now.firstLine + now.origins.line(n);
  }
}
