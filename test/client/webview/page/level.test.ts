import assert from 'node:assert/strict';
import { Level } from '../../../../client/webview/page/level';
import { Player } from '../../../../client/webview/puzzle/player';
import { RectsDocument } from '../../../../core/document';
import saved from './fixtures/saved-by-0.2.0.json';

function levelsOf(text: string, items: Record<string, string> = {}, adjacency = false) {
  const storage = {
    load: (key) => JSON.parse(items[key] ?? 'null'),
    save: (key, value) => (items[key] = JSON.stringify(value)),
  };
  const options = { hints: true, adjacency };
  return RectsDocument.parse(text).fields.map(
    ({ check }, at) => new Level(at + 1, undefined, check, storage, () => {}, options),
  );
}

const playerOf = (level: Level) => new Player(level.check, level.host, () => {});

describe("an exported level's progress", () => {
  it('loads what a page of 0.2.0 left in the browser', () => {
    const progress = levelsOf(saved.text, { ...saved.localStorage }).map((level) => {
      const { game } = playerOf(level);
      return {
        best: level.best ?? null,
        par: level.par,
        made: game.made,
        turns: game.turns.map(({ title }) => title),
      };
    });
    assert.deepEqual(progress, saved.progress);
  });

  it('records no win that Solve had a part in, even after a reload', () => {
    const [level] = levelsOf('field slide=tilt\n| 1 .\n| . .\ngoal 1 at 1 1');
    const slides = [1, 2].map((direction) => ({ rule: 'tilt', direction }));
    const player = playerOf(level);
    player.watch({ title: 'Solution', slides, isSolution: true }, 0);
    player.goTo(2);
    level.record(player);
    player.undo();
    player.play(slides[1]);
    assert.equal(player.describeWin(), 'Solved in 2 moves, with help from Solve.');
    level.record(player);
    level.record(playerOf(level));
    assert.equal(level.best, undefined);

    player.goTo(0);
    player.play(...slides);
    level.record(player);
    assert.equal(level.best, 2);
    player.dispose();
  });

  it('shows the overlay only in a page that was exported with it', () => {
    const items = {};
    const opened = (adjacency) => playerOf(levelsOf('| A .', items, adjacency)[0]);
    opened(true).toggleLinks();
    assert.equal(opened(true).showsLinks, false);
    opened(true).toggleLinks();
    assert.deepEqual([opened(true).showsLinks, opened(false).showsLinks], [true, false]);
  });
});
