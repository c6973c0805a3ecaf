// Describes a draft's objects to the checks and fixes: their classes, ids and properties.
import { diagnostic, type Diagnostic } from '../../../diagnostics';
import { formatSize, type Exact } from '../../../geometry';
import { inImage, objectTitle } from '../../../layout';
import { memoize } from '../../../memoize';
import { showName, type SceneObjects, type Selector } from '../../../scene';
import type { FileText } from '../file-text';
import { sizeOf, type DraftRect, type LayoutDraft } from './layout-draft';

/** The file that the objects are in. */
export interface ObjectSource {
  readonly content: FileText;
  readonly draft: LayoutDraft;
  /** Whether its rectangles are labels on images. */
  readonly areLabels: boolean;
  /** All the selectors of the rules. */
  readonly selectors: ReadonlySet<Selector>;
}

/** A large label set builds each scene several times, and reading properties is most of the cost. */
const knownProperties = memoize<LayoutDraft, KnownProperties>(() => ({
  byIndex: new Map(),
  ids: new Map(),
}));

interface KnownProperties {
  readonly byIndex: Map<number, string>;
  /** A short id for each distinct text. */
  readonly ids: Map<string, string>;
}

export class DraftObjects implements SceneObjects {
  readonly areLabels: boolean;
  readonly image: string | undefined;
  readonly pixel: Exact;
  readonly declaredClasses: ReadonlySet<string> | undefined;

  /** `indexes` has each rectangle's index in the draft. */
  constructor(
    private readonly source: ObjectSource,
    fieldName: string,
    private readonly indexes: readonly number[],
  ) {
    this.areLabels = source.areLabels;
    this.image = imageOf(source, fieldName);
    this.pixel = source.draft.pixel;
    this.declaredClasses = source.draft.declaredClasses;
  }

  indexOf(n: number): number {
    return this.indexes[n];
  }

  idOf(n: number): string | undefined {
    return idOf(this.source, this.rect(n));
  }

  nameOf(n: number): string | undefined {
    return this.rect(n).name || undefined;
  }

  classOf(n: number): string | undefined {
    return this.rect(n).className || undefined;
  }

  confidenceOf(n: number): number | undefined {
    return this.rect(n).confidence;
  }

  propertiesOf(n: number): string {
    const { draft } = this.source;
    const { byIndex, ids } = knownProperties(draft);
    let id = byIndex.get(this.indexes[n]);
    if (id === undefined) {
      const text = JSON.stringify([this.rect(n).tags, draft.propertiesOf(this.indexes[n])]);
      id = ids.get(text) ?? String(ids.size);
      ids.set(text, id);
      byIndex.set(this.indexes[n], id);
    }
    return id;
  }

  isReferenced(n: number): boolean {
    return isReferenced(this.source, this.indexes[n]);
  }

  selectorOf(n: number): string | undefined {
    const { draft } = this.source;
    const rect = this.rect(n);
    let isUnique = Boolean(rect.name);
    for (let at = 0; isUnique && at < draft.count; at++) {
      isUnique = at === this.indexes[n] || !draft.wordsOf(draft.rect(at)).includes(rect.name);
    }
    return isUnique ? rect.name : draft.hasOwnIds ? draft.aliasOf(rect) : undefined;
  }

  private rect(n: number): DraftRect {
    return this.source.draft.rect(this.indexes[n]);
  }
}

/** Returns a `no-area` warning for each label or frame that has none, unless a rule skips it. */
export function noAreaDiagnostics(source: ObjectSource): Diagnostic[] {
  const { draft, content } = source;
  return draft.withNoArea.flatMap(({ at, rect, fieldName }) => {
    if (draft.isSkipped(draft.wordsOf(rect))) return [];
    const { box, name, className } = rect;
    const title = titleOf(rect, draft.aliasOf(rect));
    const where = inImage(imageOf(source, fieldName));
    const { width, height } = sizeOf(box);
    const size = formatSize({ width, height });
    // A label that was drawn from right to left marks a real object, which no fix may lose.
    const isReversed = source.areLabels && width !== 0 && height !== 0;
    const object = {
      index: at,
      title,
      field: fieldName,
      id: idOf(source, rect),
      name,
      className,
      box,
      deletion: isReversed || isReferenced(source, at) ? 'manual' : 'unsafe',
    } as const;
    const message = `${title}${where} has no area: it is ${size}.${isReversed ? ' Its corners may be swapped.' : ''}`;
    return diagnostic('no-area', content.placeOf(rect.span), message, { object });
  });
}

function titleOf({ name, className }: DraftRect, alias: string | undefined): string {
  if (className) return objectTitle(className, name, alias);
  return name ? showName(name) : (alias ?? 'This box');
}

function imageOf({ areLabels }: ObjectSource, fieldName: string): string | undefined {
  return (areLabels && fieldName) || undefined;
}

function idOf({ draft }: ObjectSource, { id }: DraftRect): string | undefined {
  return draft.hasOwnIds && id !== undefined ? String(id) : undefined;
}

function isReferenced(source: ObjectSource, at: number): boolean {
  return at <= lastNamedByPosition(source) || source.draft.isReferenced(at);
}

/** Deleting anything up to the last object that a rule calls `"row 5"` would shift that rule. */
const lastNamedByPosition = memoize(({ draft, selectors }: ObjectSource): number => {
  let at = draft.hasOwnIds || selectors.size === 0 ? -1 : draft.count - 1;
  while (at >= 0 && !selectors.has(draft.aliasOf(draft.rect(at)) ?? '')) at--;
  return at;
});
