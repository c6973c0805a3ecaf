// What the readers of label sets share.
import type { Size } from '../../../geometry';
import type { Span } from '../../../diagnostics';
import { type DraftField, hasArea, type LayoutDraft } from '../drafts/layout-draft';

export interface LabelClass {
  readonly className: string;
  readonly tags: readonly string[];
  readonly tagsWithNumber: readonly string[];
}

/** The classes of a data set whose labels refer to them by number. */
export class LabelClasses {
  /** Undefined if the data set declares no classes. */
  readonly declared: ReadonlySet<string> | undefined;
  private readonly known = new Map<string, LabelClass>();

  /** Takes each class's name by its number. An empty name stands for the number. */
  constructor(private readonly names: ReadonlyMap<string, string>) {
    const declared = Array.from(names, ([number, name]) => name || number);
    this.declared = names.size > 0 ? new Set(declared) : undefined;
  }

  get(number: string): LabelClass {
    let found = this.known.get(number);
    if (!found) this.known.set(number, (found = this.create(number)));
    return found;
  }

  private create(number: string): LabelClass {
    const name = this.names.get(number);
    // In a data set of digits, an undeclared number can be the name of a declared class.
    const isTaken = name === undefined && this.declared?.has(number);
    const className = isTaken ? `#${number}` : name || number;
    return { className, tags: [className], tagsWithNumber: [...new Set([className, number])] };
  }
}

/**
 * Adds the field of an image. `readSize` is undefined if the file leaves the size out, and some
 * tools write 0 where they could not open the image.
 */
export function addImage(
  draft: LayoutDraft,
  span: Span,
  name: string,
  readSize: (() => Size) | undefined,
): DraftField {
  const size = readSize && draft.attempt(readSize);
  if (!readSize || (size && !hasArea(size))) {
    const message = `This image has ${size ? 'a size of 0' : 'no size'}, so its bounds are not checked.`;
    draft.unchecked(span, message, ['image-size']);
  }
  return draft.addField(span, name, size);
}
