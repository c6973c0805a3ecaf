// What the readers of label sets share.
import type { Span } from '../../../diagnostics';
import { type DraftField, hasArea, type LayoutDraft, type Size } from '../drafts/layout-draft';
import { onceForEach } from '../once-for-each';

export interface LabelClass {
  readonly className: string;
  readonly tags: readonly string[];
}

/** The classes of a data set whose labels refer to them by number. */
export class LabelClasses {
  private readonly known = new Map<string, LabelClass>();

  /** `names` is empty if the data set declares no classes. An empty name stands for the number. */
  constructor(
    private readonly names: ReadonlyMap<string, string>,
    private readonly draft: LayoutDraft,
  ) {
    if (names.size > 0) draft.declaredClasses = declaredIn(names);
  }

  get(number: string): LabelClass {
    const found = this.known.get(number) ?? this.create(number);
    this.known.set(number, found);
    return found;
  }

  private create(number: string): LabelClass {
    const name = this.names.get(number);
    // In a data set of digits, an undeclared number can be the name of a declared class.
    const isTaken = name === undefined && this.draft.declaredClasses?.has(number);
    const className = isTaken ? `#${number}` : name || number;
    return { className, tags: [className] };
  }
}

const declaredIn = onceForEach(
  (names: ReadonlyMap<string, string>) =>
    new Set(Array.from(names, ([number, name]) => name || number)),
);

/** Adds the field of an image. Some tools write a size of 0 where they could not open the image. */
export function addImage(draft: LayoutDraft, span: Span, name: string, size?: Size): DraftField {
  if (size && !hasArea(size)) {
    const message = 'This image has a size of 0, so its bounds are not checked.';
    draft.unchecked(span, message, ['image-size']);
  }
  return draft.addField(span, name, size);
}
