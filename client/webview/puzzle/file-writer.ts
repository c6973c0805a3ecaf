import type { DocumentPuzzle, RectsDocument } from '../../../core/document';
import {
  planPuzzleEdit,
  saveAsTest,
  titleOfLevel,
  useAsStart,
  type PuzzleChange,
  type PuzzleEdit,
} from '../../../core/edits/puzzle';
import { counted, lineInFile } from '../../../core/diagnostics';
import { showName } from '../../../core/scene';
import type { PreviewHost } from '../host';
import type { SavedGame } from './game/game';
import type { Message } from './message';
import type { Player } from './player';
import { listedInShort } from './descriptions';

export const NOT_WRITTEN: Message = {
  tone: 'error',
  text: 'The file has changed or is read-only. Nothing was written.',
};

/** One version of the file, and the puzzle in it. */
export interface Version {
  readonly document: RectsDocument;
  readonly puzzleField: DocumentPuzzle;
}

/** Describes what an edit does beyond its summary: other levels that change, and tests that fail. */
export function describeSideEffects(
  { brokenTests, changedLevels }: PuzzleEdit,
  verb: 'will' | 'would',
): string {
  const tests = listedInShort(brokenTests.map(({ name }) => showName(name ?? '')));
  const levels = listedInShort(changedLevels.map(titleOfLevel));
  return [
    tests && `${counted(brokenTests.length, 'test')} ${verb} fail: ${tests}.`,
    levels &&
      `${counted(changedLevels.length, 'level')} on this board ${verb} change too: ${levels}.`,
  ]
    .filter(Boolean)
    .join(' ');
}

/** Writes what was played into the file. A button that is pressed twice writes once. */
export class FileWriter {
  private isWriting = false;
  /** The message for the last saved test. While it is showing, the game has not changed. */
  private saved: Message | undefined;

  constructor(
    private readonly player: Player,
    private readonly host: PreviewHost,
    /** The newest version of the file. */
    public version: Version,
  ) {}

  async saveAsTest(): Promise<void> {
    const { player } = this;
    if (this.isWriting || (this.saved && player.message === this.saved)) return;
    const { slides, turns, countedFrom, moves, isSolved } = player.game;
    const scrambled = turns.slice(0, countedFrom).flatMap((turn) => turn.slides).length;
    const title = `${isSolved ? 'solved in' : 'after'} ${counted(moves, 'move')}`;
    const edit = this.plan(
      saveAsTest({ title: scrambled > 0 ? `${title} from a scramble` : title, slides, scrambled }),
    );
    if (!edit || !(await this.write(edit))) return;
    this.saved = player.message;
    this.host.reveal(lineInFile(edit.after, edit.after.check.tests.at(-1)?.place.line ?? 0));
  }

  /**
   * Makes the current position the start. It asks first if tests would fail or other levels would
   * change.
   */
  useAsStart(): void {
    const { player } = this;
    const edit = this.isWriting ? undefined : this.plan(useAsStart(player.game.state.position));
    if (!edit) return;
    const write = (): void => void this.write(edit, player.game.save());
    const sideEffects = describeSideEffects(edit, 'would');
    if (edit.edits.length === 0) player.say({ tone: 'info', text: 'This is the start already.' });
    else if (sideEffects === '') write();
    else {
      player.say({
        tone: 'warning',
        text: `From this start, ${sideEffects}`,
        actions: [
          { label: 'Use it anyway', run: write },
          { label: 'Cancel', run: () => player.say(undefined) },
        ],
      });
    }
  }

  private plan(change: PuzzleChange): PuzzleEdit | undefined {
    const edit = planPuzzleEdit(this.version.document, this.version.puzzleField, change);
    if (!('refusal' in edit)) return edit;
    this.player.say({ tone: 'error', text: edit.refusal });
    return undefined;
  }

  /** `replaced` is the game that the edit discards. It is restored if the edit is undone. */
  private async write({ edits, summary }: PuzzleEdit, replaced?: SavedGame): Promise<boolean> {
    const { player, host } = this;
    if (this.isWriting) return false;
    this.isWriting = true;
    player.nextGame = replaced && { turns: [], made: 0 };
    const isWritten = await host.edit(this.version.document, edits);
    this.isWriting = false;
    if (isWritten) {
      const undo = { label: 'Undo edit', run: () => void this.undoEdit(replaced) };
      player.say({ tone: 'success', text: summary, actions: [undo] });
      return true;
    }
    // Another edit may have arrived instead, and consumed `nextGame`.
    player.nextGame = replaced;
    player.follow(player.check);
    player.say(NOT_WRITTEN);
    return false;
  }

  private async undoEdit(replaced: SavedGame | undefined): Promise<void> {
    const { player, host } = this;
    player.say(undefined);
    player.nextGame = replaced;
    if (await host.history('undo')) {
      player.say({ tone: 'info', text: 'Undid the edit to the file.' });
      return;
    }
    player.nextGame = undefined;
    player.say({ tone: 'error', text: 'The edit could not be undone. The file is as it was.' });
  }
}
