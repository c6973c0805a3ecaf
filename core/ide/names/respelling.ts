import type { DocumentPuzzle, RectsDocument } from '../../document';
import { relabelPicture } from '../../edits/puzzle';
import { inFile, lineInFile, type FileLine } from '../../diagnostics';
import { writeLabel } from '../../puzzle';
import type { Replacement } from '../../scene';
import { MEASURES, writeOwner, type Label } from '../../syntax';
import type { Mention } from './mentions';
import { lineOfValue } from './values';

/** Writes a new label in each place, as that place needs it. */
export function respell(
  document: RectsDocument,
  mentions: readonly Mention[],
  label: Label,
): Replacement[] {
  const [{ kinds, label: old }] = mentions;
  const lines = new Set(kinds[0] === 'piece' ? mentions.map(({ line }) => line) : []);
  const inPictures = [...new Set(Array.from(lines, (line) => document.fieldAt(line)))].flatMap(
    (field) => (field?.kind === 'puzzle' ? relabelled(field, lines, old, writeLabel(label)) : []),
  );
  const done = new Set(inPictures.map(({ line }) => line));
  const others = mentions
    .filter(({ line }) => !done.has(line))
    .map((it) => ({
      line: it.line,
      start: it.start,
      end: it.end,
      text: spelling(document, it, label),
    }));
  return [...inPictures, ...others];
}

function spelling(
  document: RectsDocument,
  { copy, isMeasured, line }: Mention,
  label: Label,
): string {
  if (copy) return JSON.stringify(`${label}${copy}`);
  if (!isMeasured) return writeLabel(label);
  const field = document.fieldAt(line);
  const isHidden = MEASURES.some(
    (it) => lineOfValue(document, field, `${label}.${it}`) !== undefined,
  );
  return isHidden ? JSON.stringify(label) : writeOwner(String(label));
}

function relabelled(
  field: DocumentPuzzle,
  lines: ReadonlySet<FileLine>,
  old: Label,
  word: string,
): Replacement[] {
  return field.check.pictures
    .filter(({ rows }) => rows.some(({ line }) => lines.has(lineInFile(field, line))))
    .flatMap((picture) => relabelPicture(field.parsed.text, picture, old, word))
    .map((it) => inFile(field, it));
}
