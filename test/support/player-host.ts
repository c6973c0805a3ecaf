// The player and Design mode on a host in memory, for tests that need no browser.
import { setImmediate } from 'node:timers/promises';
import { Designer } from '../../client/webview/puzzle/design/designer';
import { FileWriter } from '../../client/webview/puzzle/file-writer';
import { Keyboard } from '../../client/webview/puzzle/input/keyboard';
import { Player } from '../../client/webview/puzzle/player';
import { RectsDocument } from '../../core/document';
import { finish, solve } from '../../core/solver';
import { applied } from '../core/edits/puzzle/applied';

/** Resolves once the host has answered all that it was asked. */
export const settled = () => setImmediate();

/** `+Left` is the left arrow with Shift. */
export const keyEvents = (keys: string) =>
  keys.split(' ').map((word) => ({
    key: word
      .replace('+', '')
      .replace(/^(Up|Down|Left|Right)$/, 'Arrow$1')
      .replace('Space', ' '),
    shiftKey: word.startsWith('+'),
  }));

class MemoryHost {
  document: RectsDocument;
  announced = '';
  onVersion = () => {};
  readonly stored = new Map<string, string>();

  constructor(
    text: string,
    private readonly field = 0,
  ) {
    this.document = RectsDocument.parse(text);
  }

  get version() {
    return { document: this.document, puzzleField: this.document.fields[this.field] };
  }

  get check() {
    return this.document.fields[this.field].check;
  }

  get text() {
    return this.document.source.text();
  }

  type(text: string) {
    this.document = RectsDocument.parse(text);
    this.onVersion();
  }

  load = (key) => JSON.parse(this.stored.get(key) ?? 'null');
  save = (key, value) => this.stored.set(key, JSON.stringify(value));
  announce = (text) => (this.announced = text);
  reveal = () => {};

  edit = async (document, edits) => {
    await Promise.resolve();
    if (document !== this.document) return false;
    this.document = applied(document, { edits });
    this.onVersion();
    return true;
  };

  solve = async ({ position }) => {
    const { puzzle } = this.check;
    return finish(solve({ ...puzzle, start: Int32Array.from(position ?? puzzle.start) }, 100_000));
  };
}

export function playing(text: string, overrides = {}) {
  const host = Object.assign(new MemoryHost(text), overrides);
  const player = new Player(host.check, host, () => {});
  const writer = new FileWriter(player, host, host.version);
  const keyboard = new Keyboard(player);
  host.onVersion = () => {
    writer.version = host.version;
    player.follow(host.check);
  };
  player.hints.updateSearches();
  return {
    host,
    player,
    writer,
    keyboard,
    moves: () => player.game.turns.slice(0, player.game.made).map(({ title }) => title),
    press: async (keys: string) => {
      for (const event of keyEvents(keys)) keyboard.press(event);
      await settled();
    },
  };
}

export function designing(text: string, field = 0) {
  const host = new MemoryHost(text, field);
  const designer = new Designer(host.version, host.check, host, () => {});
  host.onVersion = () => designer.follow(host.version, host.check);
  host.onVersion();
  return { host, designer };
}
