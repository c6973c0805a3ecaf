// VS Code undoes only in the editor that has the focus, and keys that are pressed while the text
// borrows it are typed into the file. So the preview remembers changes, and writes their opposites.
import type { HistoryStep } from '../../messages';

const MAX_STEPS = 200;

/** At `offset`, `length` UTF-16 units give way to `text`. */
export interface Replacement {
  readonly offset: number;
  readonly length: number;
  readonly text: string;
}

/** Who made a change: the preview, the user in the text, or the text editor's own undo or redo. */
export type Author = 'preview' | 'typing' | HistoryStep;

/** Replacements in one text, from its start to its end. */
type Step = readonly Replacement[];

/** The changes of one document, whoever made them, and what takes each back. */
export class UndoHistory {
  private readonly steps: Record<HistoryStep, Step[]> = { undo: [], redo: [] };
  /** Whether the newest step is a run of typing that more typing may join. */
  private isTyping = false;

  constructor(private text: string) {}

  /** What to write to undo or redo. The step is taken when that change is recorded. */
  next(direction: HistoryStep): Step | undefined {
    return this.steps[direction].at(-1);
  }

  /** The replacements all refer to the text before, and `text` is what they led to. */
  record(replacements: readonly Replacement[], text: string, author: Author): void {
    const before = this.text;
    if (text === before) return;
    this.text = text;
    // Of two at one place, an editor reports the later first.
    const change = replacements.toReversed().sort((a, b) => a.offset - b.offset);
    const back = opposite(change, before);
    const { undo, redo } = this.steps;
    const wasTyping = this.isTyping;
    this.isTyping = false;
    // A change of line ends is reported with no replacements, and moves every offset.
    if (change.length === 0) undo.length = redo.length = 0;
    else if (author === 'preview' || author === 'typing' || !this.retrace(author, before, back)) {
      redo.length = 0;
      this.isTyping = author !== 'preview' && isWithinLine(change) && isWithinLine(back);
      const run = wasTyping && this.isTyping && joined(undo[undo.length - 1][0], change[0], before);
      if (run) undo.pop();
      // What was typed and then rubbed out is no step.
      if (run && text.slice(run.offset, run.offset + run.length) === run.text)
        this.isTyping = false;
      else undo.push(run ? [run] : back);
      if (undo.length > MAX_STEPS) undo.shift();
    }
  }

  /** If the text is now what a step leads to, that step has been taken. */
  private retrace(author: HistoryStep, before: string, back: Step): boolean {
    // The text editor takes the preview's undo for an edit, so its own undo may be a redo here.
    const direction = [author, OTHER[author]].find((it) => {
      const step = this.next(it);
      return step && applied(step, before) === this.text;
    });
    if (!direction) return false;
    this.steps[direction].pop();
    this.steps[OTHER[direction]].push(back);
    return true;
  }
}

const OTHER = { undo: 'redo', redo: 'undo' } as const;

function applied(step: Step, text: string): string {
  let [result, end] = ['', 0];
  for (const { offset, length, text: added } of step) {
    result += text.slice(end, offset) + added;
    end = offset + length;
  }
  return result + text.slice(end);
}

function opposite(step: Step, before: string): Step {
  let growth = 0;
  return step.map(({ offset, length, text }) => {
    const back = {
      offset: offset + growth,
      length: text.length,
      text: copyOf(before, offset, offset + length),
    };
    growth += text.length - length;
    return back;
  });
}

function isWithinLine(step: Step): boolean {
  return step.length === 1 && !/[\r\n]/.test(step[0].text);
}

/** What takes back both a run of typing and the next change, if that touches it. */
function joined(run: Replacement, next: Replacement, between: string): Replacement | undefined {
  const [runEnd, nextEnd] = [run.offset + run.length, next.offset + next.length];
  if (next.offset > runEnd || nextEnd < run.offset) return undefined;
  const [start, end] = [Math.min(run.offset, next.offset), Math.max(runEnd, nextEnd)];
  return {
    offset: start,
    length: end - start - next.length + next.text.length,
    text: copyOf(between, start, run.offset) + run.text + copyOf(between, runEnd, end),
  };
}

/** A mere slice would keep the whole of its version of the file in memory. */
function copyOf(text: string, start: number, end: number): string {
  return structuredClone(text.slice(start, end));
}
