import undoIcon from '@vscode/codicons/src/icons/discard.svg';
import hardestIcon from '@vscode/codicons/src/icons/flame.svg';
import playIcon from '@vscode/codicons/src/icons/game.svg';
import redoIcon from '@vscode/codicons/src/icons/redo.svg';
import type { JSX } from 'preact';
import { useLayoutEffect, useReducer, useState } from 'preact/hooks';
import { resizeBoard, setRule } from '../../../../core/edits/puzzle';
import { counted } from '../../../../core/diagnostics';
import { MAX_SIDE, puzzleToSolve, RULES, type Rule } from '../../../../core/puzzle';
import { Button, Group, Toolbar } from '../../controls/controls';
import { historyStepOf, isChord, letterOf } from '../../controls/keys';
import type { PreviewHost } from '../../host';
import type { Version } from '../file-writer';
import { describeBoard } from '../goal-descriptions';
import type { Message } from '../message';
import { BoardStage, focusBoard } from '../parts/board-stage';
import { MessageBar } from '../parts/message-bar';
import type { Playable } from '../playable';
import { DesignCanvas } from './design-canvas';
import { keysFor } from './design-keys';
import './design.css';
import { Designer } from './designer';
import { Choice, NumberBox } from './inputs';
import { ToolSettings } from './tool-settings';
import { TOOLS } from './tools';

interface DesignViewProps {
  readonly version: Version;
  readonly host: PreviewHost;
  readonly check: Playable;
  readonly error: Message | undefined;
  readonly focusOn: object | undefined;
  readonly onPlay: () => void;
}

/** Design mode: the start of a puzzle, with tools that write to its text. */
export function DesignView({
  version,
  host,
  check,
  error,
  focusOn,
  onPlay,
}: DesignViewProps): JSX.Element {
  const [, render] = useReducer((renders: number) => renders + 1, 0);
  const [designer] = useState(() => new Designer(version, check, host, () => render(undefined)));
  const [board] = useState(() => new DesignCanvas(designer));
  useLayoutEffect(() => designer.follow(version, check), [designer, version.document, check]);
  useLayoutEffect(() => () => designer.dispose(), [designer]);

  const { tool, preview } = designer;
  const refusal: Message | undefined =
    typeof preview === 'string' ? { tone: 'warning', text: preview } : undefined;
  const howTo: Message = { tone: 'info', text: board.isByKeys ? keysFor(tool) : tool.howTo };
  return (
    <div class={board.isByKeys ? 'puzzle by-keys' : 'puzzle'}>
      <div class="design">
        <DesignToolbar designer={designer} onPlay={onPlay} />
        <div class="palette" role="group" aria-label="Tools">
          {TOOLS.map((it) => {
            const missing = designer.requiredRules(it);
            return (
              <Button
                key={it.name}
                icon={it.icon}
                label={it.name}
                showsLabel
                keys={missing ? `needs ${missing}` : it.key}
                pressed={it === tool}
                disabled={missing !== undefined}
                onClick={() => {
                  designer.pick(it);
                  focusBoard();
                }}
              />
            );
          })}
        </div>
        <div class="verdict-row">
          <p class={`verdict ${designer.verdict?.outcome ?? ''}`} role="status">
            {describeVerdict(designer)}
          </p>
          <ToolSettings designer={designer} />
        </div>
        <BoardStage
          board={board}
          store={host}
          label={`Design. ${describeBoard({ puzzle: designer.puzzle, sources: designer.check.sources })}`}
          instructions={`${keysFor(tool)} ${TOOLS.map(({ key, name }) => `${key} is ${name}`).join(', ')}.`}
          focusOn={focusOn}
          onShortcut={(event) => runShortcut(designer, event)}
        />
        <MessageBar message={error ?? refusal ?? designer.message ?? howTo} onDone={focusBoard} />
      </div>
    </div>
  );
}

function DesignToolbar({
  designer,
  onPlay,
}: {
  readonly designer: Designer;
  readonly onPlay: () => void;
}): JSX.Element {
  const { rule, board } = designer.puzzle;
  const rules = Object.keys(RULES) as Rule[];
  return (
    <Toolbar label="Design">
      <Group label="History">
        <Button
          icon={undoIcon}
          label="Undo edit"
          keys="Ctrl+Z"
          onClick={() => designer.stepHistory('undo')}
        />
        <Button
          icon={redoIcon}
          label="Redo edit"
          keys="Ctrl+Y"
          onClick={() => designer.stepHistory('redo')}
        />
      </Group>
      <Group label="Board">
        <Choice
          label="Rule"
          value={rule}
          choices={rules.map((it) => [it, it])}
          onChange={(it) => designer.apply(setRule(it))}
        />
        {(['width', 'height'] as const).map((side) => (
          <NumberBox
            key={side}
            label={side === 'width' ? 'Width' : 'Height'}
            value={board[side]}
            least={1}
            most={MAX_SIDE}
            isPending={designer.isWriting}
            onChange={(cells) =>
              designer.apply((editor) =>
                resizeBoard({ ...editor.puzzle.board, [side]: cells })(editor),
              )
            }
          />
        ))}
      </Group>
      <Group label="Start">
        <Button
          icon={hardestIcon}
          label="Make it hardest"
          showsLabel
          disabled={!puzzleToSolve(designer.check)}
          onClick={() => void designer.makeHardest()}
        />
      </Group>
      <Group label="Mode">
        <Button icon={playIcon} label="Play" showsLabel onClick={onPlay} />
      </Group>
    </Toolbar>
  );
}

function runShortcut(designer: Designer, event: KeyboardEvent): boolean {
  const step = isChord(event) ? historyStepOf(event) : undefined;
  const tool = isChord(event) ? undefined : TOOLS.find(({ key }) => key === letterOf(event));
  const isDigit = !isChord(event) && /^[1-9]$/.test(event.key);
  if (step) designer.stepHistory(step);
  else if (tool) designer.whenReady(() => designer.pick(tool));
  else if (isDigit) designer.whenReady(() => designer.choose({ code: Number(event.key) }));
  return step !== undefined || tool !== undefined || isDigit;
}

function describeVerdict({ verdict, check }: Designer): string {
  if (!check.isValid) return 'No verdict';
  if (check.puzzle.pieces.length === 0) return 'No pieces yet';
  if (check.puzzle.goals.length === 0) return 'No goal yet';
  if (!verdict) return verdict === null ? 'No verdict' : 'Solving…';
  if (verdict.outcome === 'unsolvable') return 'Unsolvable';
  if (verdict.outcome === 'limit') return `At least ${counted(verdict.atLeast, 'move')}`;
  return `Solvable in ${counted(verdict.moves, 'move')}`;
}
