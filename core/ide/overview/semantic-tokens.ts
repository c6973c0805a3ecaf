import {
  SemanticTokenTypes,
  type Range,
  type SemanticTokens,
  type SemanticTokensLegend,
} from 'vscode-languageserver-types';
import type { DocumentPuzzle, RectsDocument } from '../../document';
import { huesOfPieces } from '../../drawing';
import { lineInFile } from '../../diagnostics';
import { hashName } from '../../scene';
import { type Label, type PictureCell } from '../../syntax';
import { mentionsOn } from '../names/mentions';
import { fieldsIn } from './fields-in-range';

/**
 * A theme colours kinds of token, and knows nothing of pieces. So pieces borrow the standard kinds
 * that themes most often tell apart, which works in any editor with nothing to set up. For VS Code,
 * package.json gives them the preview's hues in this order: red, blue, yellow, green and so on.
 */
export const TOKEN_LEGEND: SemanticTokensLegend = {
  tokenTypes: [
    SemanticTokenTypes.string,
    SemanticTokenTypes.enumMember,
    SemanticTokenTypes.function,
    SemanticTokenTypes.comment,
    SemanticTokenTypes.keyword,
    SemanticTokenTypes.regexp,
    SemanticTokenTypes.type,
  ],
  tokenModifiers: [],
};

const COLORS = TOKEN_LEGEND.tokenTypes.length;
const MAX_TOKENS = 20_000;

/** On a larger board, only this many cells are searched for pieces that touch. */
const MAX_CELLS_COMPARED = 2500;

/** Each piece has one colour, in every picture and wherever else it is named. */
export function semanticTokensIn(document: RectsDocument, range: Range): SemanticTokens {
  const data: number[] = [];
  let [lastLine, lastStart] = [0, 0];
  for (const { field, from, to } of fieldsIn(document, range)) {
    if (field.kind !== 'puzzle') continue;
    const colors = colorsOfPieces(field);
    const below = lineInFile(field, Math.min(to, field.parsed.text.lineCount));
    for (let line = lineInFile(field, Math.max(from, 0)); line < below; line++) {
      for (const { label, kinds, start, end } of mentionsOn(document, line)) {
        if (kinds[0] !== 'piece') continue;
        const color = colors.get(label) ?? fixedColorOf(label);
        data.push(
          line - lastLine,
          line > lastLine ? start : start - lastStart,
          end - start,
          color,
          0,
        );
        [lastLine, lastStart] = [line, start];
      }
      if (data.length >= 5 * MAX_TOKENS) return { data };
    }
  }
  return { data };
}

function fixedColorOf(label: Label): number {
  return (typeof label === 'number' ? label + COLORS - 1 : hashName(label) >>> 0) % COLORS;
}

/**
 * Pieces that stand out on the board keep their hue. The other names take the colours in turn,
 * skipping those of the pieces that they touch at the start.
 */
function colorsOfPieces(field: DocumentPuzzle): Map<Label, number> {
  const { puzzle, sources } = field.check;
  const isSmall = puzzle && puzzle.pieces.length <= MAX_CELLS_COMPARED;
  const hues = isSmall ? [...huesOfPieces(puzzle, sources)] : [];
  const colors = new Map(hues.filter(([, hue]) => hue < COLORS));
  const reserved = colors.size < COLORS / 2 ? [...colors.values()] : [];
  let next = 0;
  for (const [label, neighbours] of neighboursAtStart(field)) {
    if (typeof label === 'number' || colors.has(label)) continue;
    const beside = Array.from(
      neighbours,
      (it) => colors.get(it) ?? (typeof it === 'number' ? fixedColorOf(it) : undefined),
    );
    const taken = new Set([...reserved, ...beside]);
    for (let tries = 0; tries < COLORS && taken.has(next % COLORS); tries++) next++;
    colors.set(label, next++ % COLORS);
  }
  return colors;
}

function neighboursAtStart({ check }: DocumentPuzzle): Map<Label, Set<Label>> {
  const rows = check.pictures.find(({ role }) => role === 'start')?.rows ?? [];
  const neighbours = new Map<Label, Set<Label>>();
  let seen = 0;
  for (let y = 0; y < rows.length && seen < MAX_CELLS_COMPARED; y++) {
    const { cells = [] } = rows[y];
    seen += cells.length;
    cells.forEach((cell, x) => {
      if (cell.kind !== 'piece') return;
      const own = neighbours.get(cell.label) ?? new Set();
      neighbours.set(cell.label, own);
      const earlier: (PictureCell | undefined)[] = [
        cells[x - 1],
        y > 0 ? rows[y - 1].cells?.[x] : undefined,
      ];
      for (const other of earlier) {
        if (other?.kind !== 'piece') continue;
        own.add(other.label);
        neighbours.get(other.label)?.add(cell.label);
      }
    });
  }
  return neighbours;
}
