import type { TextEdit } from 'vscode-languageserver-types';
import type { PlacedPuzzle, RectsDocument } from '../../../core/document/document';
import { counted, listed } from '../../../core/findings/prose';
import { saveAsTest, useAsStart } from '../../../core/ide/puzzle-edits';
import { countMoves } from '../../../core/puzzle/counting';
import { showName } from '../../../core/syntax/names';
import type { PreviewHost } from '../host';
import type { Message, Player } from './player';

const MOST_TESTS_NAMED = 3;

const NOT_WRITTEN: Message = {
  tone: 'error',
  text: 'The file changed meanwhile, or is read-only. Nothing was written.',
};

/** Writes what was played into one version of the file. */
export class Editing {
  constructor(
    private readonly player: Player,
    private readonly host: PreviewHost,
    private readonly document: RectsDocument,
    private readonly placed: PlacedPuzzle,
  ) {}

  async saveAsTest(): Promise<void> {
    const { player, host } = this;
    const { slides, isSolved, puzzle } = player.game;
    const moves = counted(countMoves(puzzle.count, slides), 'move');
    const title = isSolved ? `solved in ${moves}` : `after ${moves}`;
    const test = saveAsTest(this.document, this.placed, slides, title);
    if ('refusal' in test) {
      player.say({ tone: 'error', text: test.refusal });
      return;
    }
    if (!(await host.edit(this.document, test.edits))) {
      player.say(NOT_WRITTEN);
      return;
    }
    host.reveal(test.line);
    const text = `Saved as the test ${showName(test.name)}.`;
    player.say({ tone: 'success', text, undoEdit: () => host.history('undo') });
  }

  /** Asks first if tests would stop passing. */
  useAsStart(): void {
    const { player } = this;
    const start = useAsStart(this.document, this.placed, player.game.standing.position);
    if ('refusal' in start) {
      player.say({ tone: 'error', text: start.refusal });
      return;
    }
    const { edits, brokenTests } = start;
    if (edits.length === 0) {
      player.say({ tone: 'info', text: 'This is the start already.' });
      return;
    }
    if (brokenTests.length === 0) return void this.writeStart(edits);

    const names = brokenTests.slice(0, MOST_TESTS_NAMED).map(({ name }) => showName(name ?? ''));
    const more = brokenTests.length - names.length;
    player.say({
      tone: 'warning',
      text: `From this start, ${counted(brokenTests.length, 'test')} would fail: ${listed(more > 0 ? [...names, `${more} more`] : names)}.`,
      actions: [
        { label: 'Use it anyway', run: () => void this.writeStart(edits) },
        { label: 'Cancel', run: () => player.say(undefined) },
      ],
    });
  }

  private async writeStart(edits: readonly TextEdit[]): Promise<void> {
    const { player, host } = this;
    const played = player.game.save();
    player.nextGame = { turns: [], made: 0 };
    if (!(await host.edit(this.document, edits))) {
      // Another edit may have come instead, and used up the new game.
      player.nextGame = played;
      player.follow(player.check);
      player.say(NOT_WRITTEN);
      return;
    }
    const { par } = this.placed.check;
    const done: Message = {
      tone: 'success',
      text: `This is now the start.${par ? ` par=${par.moves} may no longer hold.` : ''}`,
      undoEdit: () => {
        player.nextGame = played;
        host.history('undo');
      },
    };
    player.say(done);
  }
}
