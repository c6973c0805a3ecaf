// Copy, paste and duplicate. The clipboard holds `rect` lines, so the text editor can share it.
import type { RectsLayout, RectsDocument } from '../../document';
import { shortened } from '../../diagnostics';
import type { Exact } from '../../geometry';
import type { Refusal } from '../../scene';
import { parseLine, wordsOf } from '../../syntax';
import { linesOf } from './family';
import { freeOffset } from './free-offset';
import { withFreshNames, type RectLine } from './fresh-names';
import { Move } from './move';
import { endOfLayer, planInsertions, type Addition } from './new-lines';

interface NewLine {
  readonly layer: number;
  readonly text: string;
}

export interface CopiedLines {
  readonly text: string;
  /** The name of each line's layer. The layer with no name is null. */
  readonly layers?: readonly (string | null)[];
}

export function copyOf(field: RectsLayout, numbers: Iterable<number>): CopiedLines {
  const { layers } = field.layout;
  const lines = linesOf(field, numbers);
  return {
    text: lines.map((line) => `${field.parsed.text.line(line)}\n`).join(''),
    layers: lines.map((line) => layers.all[layers.of(field.origins.countAbove(line))].name ?? null),
  };
}

/** `layerOf` returns the layer for each statement of the clipboard, by its index. */
export function planPaste(
  document: RectsDocument,
  field: RectsLayout,
  layerOf: (index: number) => number,
  clipboard: string,
  unit: Exact,
): Addition | Refusal {
  const texts = clipboard.split(/\r\n?|\n/).filter((text) => parseLine(text) !== undefined);
  if (texts.length === 0) return { refusal: 'The clipboard holds no rect line.' };
  return planCopies(
    document,
    field,
    texts.map((text, at) => ({ text, layer: layerOf(at) })),
    unit,
  );
}

/** Each copy is on the layer of its original. A comment is about the original, and stays there. */
export function planDuplicate(
  document: RectsDocument,
  field: RectsLayout,
  numbers: Iterable<number>,
  unit: Exact,
): Addition | Refusal {
  const { layout, origins } = field;
  const copies = linesOf(field, numbers).map((line) => {
    const text = field.parsed.text.line(line);
    const layer = layout.layers.of(origins.countAbove(line));
    return { text: text.slice(0, wordsOf(text).comment?.start).trimEnd(), layer };
  });
  return planCopies(document, field, copies, unit);
}

/** Writes the lines under fresh names, and then moves them to where there is room. */
function planCopies(
  document: RectsDocument,
  field: RectsLayout,
  lines: readonly NewLine[],
  unit: Exact,
): Addition | Refusal {
  const byLayer = new Map(lines.map(({ layer }) => [layer, [] as string[]]));
  for (const { layer, text } of lines) byLayer.get(layer)?.push(text);
  const ends = [...byLayer]
    .map(([layer, texts]) => ({ ...endOfLayer(field, layer), texts }))
    .sort((a, b) => a.below - b.below);
  const rectLines: RectLine[] = [];
  for (const text of ends.flatMap(({ texts, indent }) => reindented(texts, indent))) {
    const statement = parseLine(text);
    if (statement?.kind !== 'rect') {
      return { refusal: `Only rect lines can be pasted here, not: ${shortened(text.trim())}` };
    }
    rectLines.push({ text, statement });
  }
  const insert = (all: string[]): Addition | Refusal => {
    const insertions = ends.map(({ below, texts }) => ({
      below,
      texts: all.splice(0, texts.length),
    }));
    return planInsertions(document, field, insertions);
  };

  const { names } = field.parsed.rectLines;
  const added = insert(withFreshNames(rectLines, (name) => names.first(name) !== undefined));
  if ('refusal' in added) return added;
  const numbers = added.lines.flatMap((line) => added.field.origins.numberAt(line) ?? []);
  const move = new Move(added.document, added.field, numbers, unit);
  const moved = move.plan(freeOffset(added.field.layout, move.moved, unit));
  if ('refusal' in moved) return moved;
  return insert(added.lines.map((line) => moved.field.parsed.text.line(line)));
}

/** The least indented of the lines get `indent`, and the others stay as far in from them. */
function reindented(texts: readonly string[], indent: string): string[] {
  const least = texts.reduce((it, text) => Math.min(it, text.search(/\S/)), Infinity);
  return texts.map((text) => indent + text.slice(least));
}
