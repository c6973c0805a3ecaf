import type { JSX } from 'preact';
import { setGoneOrKept, setPieceOption } from '../../../../core/edits/puzzle';
import { EMPTY, showLabel, supports } from '../../../../core/puzzle';
import { Choice, NumberBox } from './inputs';
import type { Designer } from './designer';
import { MOVE } from './tools';

/** More names than this are not offered in a list. */
const MAX_LABELS = 100;

interface Props {
  readonly designer: Designer;
}

/** The settings of the current tool, or of the selected piece. */
export function ToolSettings({ designer }: Props): JSX.Element {
  const { tool, options, puzzle } = designer;
  const labels = (): (string | number)[] =>
    [...new Set(puzzle.pieces.flatMap(({ label }) => label ?? []))].slice(0, MAX_LABELS);
  return (
    <div class="tool-settings" role="group" aria-label="Settings">
      {tool.option === 'code' && (
        <NumberBox
          label="Code"
          least={0}
          most={99}
          value={options.code}
          onChange={(code) => designer.choose({ code })}
        />
      )}
      {tool.option === 'exitFor' && (
        <Choice
          label="For"
          value={options.exitFor}
          choices={[
            [undefined, 'any piece'],
            ...labels().map((it) => [it, showLabel(it)] as const),
          ]}
          onChange={(exitFor) => designer.choose({ exitFor })}
        />
      )}
      {tool === MOVE && <PieceSettings designer={designer} />}
    </div>
  );
}

function PieceSettings({ designer }: Props): JSX.Element | null {
  const { puzzle, cursorCell: cell, start, check } = designer;
  const piece = start.occupancy[cell];
  if (piece === EMPTY) return null;
  const { label, axis, push } = puzzle.pieces[piece];
  const fate = puzzle.goals
    .flatMap((it) => ('label' in it && it.label === label ? it.form : []))
    .at(0);
  const strengths = [...new Set([0, 1, 2, 3, push ?? 0])].map((it) => [it, String(it)] as const);
  return (
    <>
      <b>{check.sources[piece].title}</b>
      {supports(puzzle.rule, 'axis') && (
        <Choice
          label="Axis"
          value={axis}
          choices={[
            ['both', 'both'],
            ['x', 'x'],
            ['y', 'y'],
          ]}
          onChange={(it) => designer.apply(setPieceOption(cell, 'axis', it))}
        />
      )}
      {supports(puzzle.rule, 'push') && (
        <Choice
          label="Pushes"
          value={push}
          choices={[[undefined, 'no'], ...strengths]}
          onChange={(it) => designer.apply(setPieceOption(cell, 'push', it))}
        />
      )}
      {label !== undefined && (
        <Choice
          label="Must be"
          value={fate}
          choices={[
            [undefined, '–'],
            ['gone', 'gone'],
            ['kept', 'kept'],
          ]}
          onChange={(it) => designer.apply(setGoneOrKept(cell, it))}
        />
      )}
    </>
  );
}
