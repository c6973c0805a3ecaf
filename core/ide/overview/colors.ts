import type {
  Color,
  ColorInformation,
  ColorPresentation,
  Range,
} from 'vscode-languageserver-types';
import type { RectsDocument } from '../../document';
import { inFile, placeOf, rangeOf } from '../../diagnostics';
import type { Field } from '../../model';
import { channelsOf, COLOR_NAMES, optionOf, type LineStatement } from '../../syntax';

/** VS Code draws no more swatches than this. */
const MAX_COLORS = 500;

/** Swatches are asked for after each keystroke, also in a file that has no colours to find. */
const MAX_FIELDS = 5000;

export function colorsOf(document: RectsDocument): ColorInformation[] {
  const colors: ColorInformation[] = [];
  for (const field of document.fields.slice(0, MAX_FIELDS)) {
    for (const { line, statement } of coloredLines(field.parsed, MAX_COLORS - colors.length)) {
      const option = optionOf(statement.options, 'color');
      if (!option) continue;
      const range = rangeOf(inFile(field, placeOf(line, option)));
      if (colors.push({ range, color: readColor(option.value) }) === MAX_COLORS) return colors;
    }
  }
  return colors;
}

/** Each way that the language can write a colour. The picker starts with the first. */
export function presentationsOf(color: Color, range: Range): ColorPresentation[] {
  const hex = hexOf([color.red, color.green, color.blue, color.alpha].map(toByte));
  const short = /^#(.)\1(.)\2(.)\3$/.exec(hex)?.slice(1).join('');
  const name = COLOR_NAMES.find((it) => hexOfName(it) === hex);
  return [hex, short && `#${short}`, name]
    .filter((label) => label !== undefined)
    .map((label) => ({ label, textEdit: { range, newText: label } }));
}

export function hexOfName(name: string): string {
  return hexOf(channelsOf(name));
}

/** The lines that may have `color=`. Of a layout's `rect` lines, only the first `limit` that do. */
function coloredLines(field: Field, limit: number): readonly LineStatement[] {
  if (field.kind === 'puzzle' || !field.rectLines.mayHaveOptions) return field.statements;
  const { rectLines: rects, text } = field;
  const colored: LineStatement[] = [];
  for (let n = 0; n < rects.count && colored.length < limit; n++) {
    if (rects.traits(n).color === undefined) continue;
    const statement = text.statementAt(rects.line(n));
    if (statement?.kind === 'rect') colored.push({ line: rects.line(n), statement });
  }
  return colored.concat(field.statements).sort((a, b) => a.line - b.line);
}

function readColor(text: string): Color {
  const [red, green, blue, alpha = 1] = channelsOf(text).map((byte) => byte / 255);
  return { red, green, blue, alpha };
}

function toByte(fraction: number): number {
  return Math.round(255 * Math.max(0, Math.min(fraction, 1)));
}

/** An opaque colour has no `aa`. */
function hexOf(bytes: readonly number[]): string {
  const shown = bytes.at(3) === 255 ? bytes.slice(0, 3) : bytes;
  return `#${shown.map((byte) => byte.toString(16).padStart(2, '0')).join('')}`;
}
