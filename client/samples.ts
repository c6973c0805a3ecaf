// How the extension and the playground list the samples.
import { RectsDocument } from '../core/document';
import type { FieldKind } from '../core/syntax';

export const SAMPLE_GROUPS: readonly { kind: FieldKind; label: string }[] = [
  { kind: 'layout', label: 'Layouts' },
  { kind: 'puzzle', label: 'Puzzles' },
];

export interface SampleDescription {
  readonly title: string;
  readonly description: string | undefined;
  readonly kind: FieldKind;
}

/** A sample's first line is `// Title: what it shows`. */
export function describeSample(fileName: string, text: string): SampleDescription {
  const [, title = fileName, description] = /^\/\/ *([^:\n]+):? *(.*)/.exec(text) ?? [];
  return { title, description, kind: RectsDocument.parse(text).fields[0].kind };
}
