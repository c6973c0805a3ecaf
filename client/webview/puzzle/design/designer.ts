import { planPuzzleEdit, useAsStart, type PuzzleChange } from '../../../../core/edits/puzzle';
import { counted, withCommas } from '../../../../core/diagnostics';
import {
  cellAt,
  describeRulesFor,
  GONE,
  isSamePuzzle,
  puzzleToSolve,
  stateOf,
  supports,
  type BoardState,
  type Puzzle,
} from '../../../../core/puzzle';
import { analyze, type Verdict } from '../../../../core/solver';
import type { HistoryStep } from '../../../messages';
import type { PreviewHost } from '../../host';
import type { Point } from '../../viewport/camera';
import { describeSideEffects, NOT_WRITTEN, type Version } from '../file-writer';
import { inSlices } from '../in-slices';
import type { Message } from '../message';
import { isPlayable, type Playable } from '../playable';
import type { Stroke } from './stroke';
import { MOVE, TOOLS, WALL_TOOL, type Tool, type ToolOptions } from './tools';

/** On a larger board, previewing a stroke at every cell that it reaches would be slow. */
const MAX_CELLS_TRIED = 10_000;
/** "Make it hardest" gives up after this many positions. */
const MAX_POSITIONS = 3_000_000;

/**
 * The state of Design mode for one puzzle: the tool, the current stroke, and the edits that strokes
 * make.
 */
export class Designer {
  tool: Tool;
  options: ToolOptions = { code: 1, exitFor: undefined };
  /** The keyboard's cursor. The piece under it is the selected one. */
  cursor: Point = { x: 0, y: 0 };
  stroke: Stroke | undefined;
  /** The puzzle as the current stroke would leave it, or the reason that the stroke is refused. */
  preview: Playable | string | undefined;
  message: Message | undefined;
  /** Undefined while the solver searches, and null if it has no answer. */
  verdict: Verdict | null | undefined;
  start: BoardState;
  /** True while an edit is being written to the file. */
  isWriting = false;
  private solving = new AbortController();
  private analyzing: AbortController | undefined;
  private readonly waiting: (() => void)[] = [];

  constructor(
    private version: Version,
    public check: Playable,
    readonly host: PreviewHost,
    readonly onChange: () => void,
  ) {
    this.start = stateOf(check.puzzle, check.puzzle.start);
    const first = check.puzzle.pieces.length > 0 ? MOVE : WALL_TOOL;
    this.tool = TOOLS.find(({ name }) => name === host.load('tool')) ?? first;
  }

  get puzzle(): Puzzle {
    return this.check.puzzle;
  }

  get cursorCell(): number {
    return cellAt(this.puzzle.board, this.cursor.x, this.cursor.y) ?? 0;
  }

  /** Updates the state for a new version of the file. */
  follow(version: Version, check: Playable): void {
    const isSame = check.isValid === this.check.isValid && isSamePuzzle(check.puzzle, this.puzzle);
    this.version = version;
    this.check = check;
    this.start = stateOf(check.puzzle, check.puzzle.start);
    this.message = this.preview = undefined;
    const { width, height } = check.puzzle.board;
    this.cursor = { x: Math.min(this.cursor.x, width - 1), y: Math.min(this.cursor.y, height - 1) };
    if (this.requiredRules(this.tool)) this.tool = MOVE;
    this.dispose();
    if (!isSame || !this.verdict) void this.solve();
    this.onChange();
  }

  dispose(): void {
    this.solving.abort();
    this.analyzing?.abort();
    this.analyzing = undefined;
  }

  /**
   * Returns the rules that a tool needs, such as `slide=glide or tilt`, if the puzzle has another.
   */
  requiredRules({ needs }: Tool): string | undefined {
    return !needs || supports(this.puzzle.rule, needs) ? undefined : describeRulesFor(needs);
  }

  pick(tool: Tool): void {
    const missing = this.requiredRules(tool);
    if (missing) {
      this.say({ tone: 'warning', text: `${tool.name} needs ${missing}.` });
      return;
    }
    this.tool = tool;
    this.host.save('tool', tool.name);
    this.host.announce(`${tool.name} tool.`);
    this.previewStroke(undefined);
  }

  choose(options: Partial<ToolOptions>): void {
    this.options = { ...this.options, ...options };
    this.onChange();
  }

  /** Shows what a stroke would do, without writing it. */
  previewStroke(stroke: Stroke | undefined): void {
    const { document, puzzleField } = this.version;
    const isSmall = this.puzzle.board.walls.length <= MAX_CELLS_TRIED;
    const change = stroke && isSmall && this.tool.changeOf(stroke, this.start, this.options);
    const edit = change ? planPuzzleEdit(document, puzzleField, change) : undefined;
    this.stroke = stroke;
    this.message = undefined;
    if (edit && 'refusal' in edit) this.preview = edit.refusal;
    else this.preview = edit && isPlayable(edit.after.check) ? edit.after.check : undefined;
    this.onChange();
  }

  /** Ends a stroke and writes it. Its preview stays until the file has changed. */
  draw(stroke: Stroke, tool = this.tool): void {
    const { options } = this;
    this.stroke = undefined;
    this.apply((editor) => {
      const change = tool.changeOf(stroke, stateOf(editor.puzzle, editor.puzzle.start), options);
      return change?.(editor) ?? '';
    });
  }

  /** Runs an action once pending edits are written, so that it sees the updated board. */
  whenReady(action: () => void): void {
    if (this.isWriting) this.waiting.push(action);
    else action();
  }

  apply(change: PuzzleChange): void {
    this.exclusively(() => this.write(change));
  }

  stepHistory(step: HistoryStep): void {
    this.exclusively(async () => {
      const isDone = await this.host.history(step);
      const done = `${{ undo: 'Undid', redo: 'Redid' }[step]} an edit to the file.`;
      this.say({ tone: 'info', text: isDone ? done : `There is no edit to ${step}.` });
    });
  }

  /** Finds the reachable position that needs the most moves, and writes it as the start. */
  async makeHardest(): Promise<void> {
    const puzzle = puzzleToSolve(this.check);
    if (!puzzle || this.analyzing) return;
    const analyzing = (this.analyzing = new AbortController());
    const cancel = { label: 'Cancel', run: () => analyzing.abort() };
    this.say({ tone: 'info', text: 'Searching all positions…', actions: [cancel] });
    const analysis = await inSlices(analyze(puzzle, MAX_POSITIONS), analyzing.signal);
    if (this.analyzing !== analyzing) return;
    this.analyzing = undefined;

    const hardest = analysis?.outcome === 'complete' ? analysis.hardest : undefined;
    const warn = (text: string): void => this.say({ tone: 'warning', text });
    if (analyzing.signal.aborted) this.say({ tone: 'info', text: 'The search was cancelled.' });
    else if (analysis?.outcome !== 'complete')
      warn('There are too many positions to search them all.');
    else if (!hardest) warn('None of the reachable positions can be solved.');
    else if (this.verdict?.outcome === 'solved' && this.verdict.moves >= hardest.moves) {
      const text = `This is the hardest of its ${counted(analysis.positions, 'position')} already.`;
      this.say({ tone: 'info', text });
    } else {
      const lost = hardest.position.filter((anchor) => anchor === GONE).length;
      const without = lost > 0 ? `, without ${counted(lost, 'piece')}` : '';
      const summary = `This is the hardest start of ${withCommas(analysis.positions)}${without}: it takes ${counted(hardest.moves, 'move')}.`;
      this.apply((editor) => {
        if (!isSamePuzzle(editor.puzzle, puzzle)) return { refusal: NOT_WRITTEN.text };
        const result = useAsStart(hardest.position, hardest.moves)(editor);
        return typeof result === 'string' ? summary : result;
      });
    }
  }

  say(message: Message): void {
    this.message = message;
    this.host.announce(message.text);
    this.onChange();
  }

  private exclusively(job: () => Promise<void>): void {
    this.whenReady(() => {
      this.isWriting = true;
      void job().finally(() => {
        this.isWriting = false;
        this.catchUp();
        this.onChange();
      });
    });
  }

  private catchUp(): void {
    while (!this.isWriting && this.waiting.length > 0) this.waiting.shift()?.();
  }

  private async write(change: PuzzleChange): Promise<void> {
    const { host } = this;
    const { document, puzzleField } = this.version;
    const edit = planPuzzleEdit(document, puzzleField, change);
    let message: Message | undefined;
    if ('refusal' in edit) message = { tone: 'warning', text: edit.refusal };
    else if (edit.edits.length === 0)
      message = edit.summary ? { tone: 'info', text: 'That changes nothing.' } : undefined;
    else if (await host.edit(document, edit.edits)) {
      // Discard the game that was played on the old board.
      host.save('game', undefined);
      const sideEffects = describeSideEffects(edit, 'will');
      message = {
        tone: sideEffects ? 'warning' : 'success',
        text: `${edit.summary} ${sideEffects}`.trim(),
      };
    } else message = NOT_WRITTEN;
    if (!this.stroke) this.preview = undefined;
    if (message) this.say(message);
    else this.onChange();
  }

  private async solve(): Promise<void> {
    const { signal } = (this.solving = new AbortController());
    this.verdict = undefined;
    if (!puzzleToSolve(this.check)) return;
    const verdict = await this.host.solve({ field: this.version.puzzleField.number }, signal);
    if (signal.aborted) return;
    this.verdict = verdict;
    this.onChange();
  }
}
