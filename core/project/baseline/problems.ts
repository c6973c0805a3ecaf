// Turns a warning into the baseline entries that identify it.
import { shortened, type Diagnostic, type Subject } from '../../diagnostics';
import { allPartners, rectDiagnosticsOf } from '../../document';
import type { Document, DocumentField, DocumentLayout } from '../../document';
import { fromExact, numbersOf, TOUCHING, type Box } from '../../geometry';
import { memoize } from '../../memoize';
import {
  entryKey,
  objectKey,
  type Entry,
  type EntryObject,
  type Identity,
  type Problem,
} from './entry';

/** Yields one problem for each pair that a warning stands for, or one for the warning as a whole. */
export function problemsOf(document: Document, warning: Diagnostic): Iterable<Problem> {
  const finder = finderOf(document);
  return warning.subject ? finder.ofRects(warning, warning.subject) : [finder.ofOther(warning)];
}

const finderOf = memoize((document: Document) => new ProblemFinder(document));

type Layout = DocumentLayout['layout'];

class ProblemFinder {
  /** By layout, which a large label set does not keep for long. */
  private readonly objects = new WeakMap<Layout, FieldObjects>();
  private fieldCopies: Map<DocumentField, number> | undefined;
  private otherCopies: Map<string, number> | undefined;

  constructor(private readonly document: Document) {}

  *ofRects(
    warning: Diagnostic,
    { field: number, rect, check, tileLayer }: Subject,
  ): Generator<Problem> {
    const field = this.document.fields[number];
    if (field.kind !== 'layout') return;
    const objects = this.objects.get(field.layout) ?? new FieldObjects(field.layout);
    this.objects.set(field.layout, objects);
    const where = { code: warning.code, field: field.name, copy: this.copyOf(field) };
    // A line with `repeat=` shows one warning for all its copies.
    const { end } = field.origins.copiesOf(rect);
    for (let n = rect; n < end; n++) {
      const own =
        n === rect
          ? warning
          : rectDiagnosticsOf(field, n).find(({ subject }) => subject?.check === check);
      if (!own) continue;
      const identity = objects.identityOf(n);
      if (tileLayer !== undefined)
        yield problemOf(where, identity, identityOf({ layer: tileLayer }));
      else if (own.subject?.partnerCount === 0) yield problemOf(where, identity);
      for (const partner of partnersOf(this.document, field.layout, own, n)) {
        yield problemOf(where, identity, objects.identityOf(partner));
      }
    }
  }

  /** For a warning about no rectangle of a scene. */
  ofOther(warning: Diagnostic): Problem {
    if (!this.otherCopies) {
      this.otherCopies = new Map();
      const copies = new Copies();
      for (const other of this.document.diagnostics({ only: 'statements' })) {
        const copy = other.severity === 'warning' && copies.next(this.describe(other).key);
        if (copy) this.otherCopies.set(placeKey(other), copy);
      }
    }
    return this.describe(warning, this.otherCopies.get(placeKey(warning)));
  }

  private describe({ code, line, start, end, object }: Diagnostic, copy?: number): Problem {
    if (object) {
      const { field, id, name, className, box } = object;
      const described = id === undefined ? { name, class: className, box: numbersIn(box) } : { id };
      return problemOf({ code, field: field || undefined, copy }, identityOf(described));
    }
    const text = this.document.lineText(line).slice(start, end).replace(/\s+/g, ' ');
    const entry: Entry = { code, field: this.fieldNameAt(line), text: shortened(text), copy };
    return { entry, key: entryKey(entry, []) };
  }

  /** In `rules.rects`, the glob stands for the field. */
  private fieldNameAt(line: number): string | undefined {
    const { document } = this;
    if (!document.puzzles) return undefined;
    const field = document.fieldAt(line);
    if (field) return field.name ?? `#${this.copyOf(field) ?? 1}`;
    const header = document.rects?.sections.findLast((it) => it.firstLine <= line)?.header;
    return header?.kind === 'files' ? header.glob.value : undefined;
  }

  private copyOf(field: DocumentField): number | undefined {
    // The fields of other tools' files have distinct names.
    if (!this.document.puzzles) return undefined;
    if (!this.fieldCopies) {
      this.fieldCopies = new Map();
      const copies = new Copies();
      for (const other of this.document.fields) {
        const copy = copies.next(other.name ?? '');
        if (copy) this.fieldCopies.set(other, copy);
      }
    }
    return this.fieldCopies.get(field);
  }
}

/** The identities of one field's rectangles. */
class FieldObjects {
  private readonly identities = new Map<number, Identity>();
  private nameCounts: Map<string | undefined, number> | undefined;
  private copies: (number | undefined)[] | undefined;

  constructor(private readonly layout: Layout) {}

  identityOf(n: number): Identity {
    const identity = this.identities.get(n) ?? this.identify(n);
    this.identities.set(n, identity);
    return identity;
  }

  private identify(n: number): Identity {
    const first = this.describe(n);
    if (first.name !== undefined && this.countOf(first.name) === 1) {
      return { object: first, key: objectKey(first, true) };
    }
    const copy = this.copyOf(n);
    return identityOf(copy ? { ...first, copy } : first);
  }

  private countOf(name: string): number | undefined {
    if (!this.nameCounts) {
      this.nameCounts = new Map();
      for (let n = 0; n < this.layout.rects.count; n++) {
        const other = this.nameOf(n);
        this.nameCounts.set(other, (this.nameCounts.get(other) ?? 0) + 1);
      }
    }
    return this.nameCounts.get(name);
  }

  private copyOf(n: number): number | undefined {
    const copies = new Copies();
    this.copies ??= Array.from({ length: this.layout.rects.count }, (_, other) =>
      copies.next(objectKey(this.describe(other))),
    );
    return this.copies[n];
  }

  private nameOf(n: number): string | undefined {
    const { rects, scene } = this.layout;
    return scene.objects ? scene.objects.nameOf(n) : rects.name(n);
  }

  private describe(n: number): EntryObject {
    const { rects, layers, scene } = this.layout;
    const id = scene.objects?.idOf(n);
    if (id !== undefined) return { id };
    return {
      name: this.nameOf(n),
      class: scene.objects?.classOf(n),
      layer: layers.all[layers.of(n)].name,
      box: numbersIn(rects.box(n)),
    };
  }
}

/** Numbers things that are otherwise the same. */
class Copies {
  private readonly counts = new Map<string, number>();

  /** Returns undefined for the first, and then 2, 3 and so on. */
  next(key: string): number | undefined {
    const count = (this.counts.get(key) ?? 0) + 1;
    this.counts.set(key, count);
    return count > 1 ? count : undefined;
  }
}

function placeKey({ code, line, start }: Diagnostic): string {
  return `${code} ${line} ${start}`;
}

function identityOf(object: EntryObject): Identity {
  return { object, key: objectKey(object) };
}

function problemOf(where: Entry, subject: Identity, partner?: Identity): Problem {
  const both = partner ? [subject, partner].sort((a, b) => (a.key < b.key ? -1 : 1)) : [subject];
  const entry = { ...where, objects: both.map(({ object }) => object) };
  return {
    entry,
    key: entryKey(
      entry,
      both.map(({ key }) => key),
    ),
    subject,
  };
}

function numbersIn(box: Box): number[] {
  return numbersOf(box).map(fromExact);
}

/** Yields the partners that the warning lists first, since the others take a search. */
function* partnersOf(
  document: Document,
  layout: Layout,
  warning: Diagnostic,
  n: number,
): Generator<number> {
  const listed = warning.subject?.partners ?? [];
  yield* listed;
  const all =
    warning.code === 'duplicate' ? duplicatedBy(layout, n) : allPartners(document, warning);
  for (const partner of all) if (!listed.includes(partner)) yield partner;
}

/** An exact copy's warning names only the original, but would name these if that were deleted. */
function duplicatedBy(layout: Layout, n: number): Set<number> {
  const { rects, scene, exactCopies } = layout;
  const isAlike = (other: number): boolean =>
    scene.objects?.classOf(other) === scene.objects?.classOf(n);
  const near = layout.rule.iou ? layout.partners.all(n, 'overlap') : [];
  const earlier = new Set(near.filter((other) => other < n && isAlike(other)));
  if (!exactCopies?.originals.has(n)) return earlier;
  const { firstEqual } = exactCopies;
  const visit = (other: number): boolean => {
    if (other < n && firstEqual[other] === firstEqual[n]) earlier.add(other);
    return true;
  };
  layout.index.search({ box: rects.box(n), deeperThan: TOUCHING, visit });
  return earlier;
}
