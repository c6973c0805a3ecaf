import assert from 'node:assert/strict';
import { toJsonText, toRectsText, workload, type Rect } from '../../support/workloads';
import { race, type Contender } from '../race';
import { formatBytes, formatCount, formatRatio, speedRow, type Row, type Section } from '../rows';
import { startSession } from '../server-session';

const RECTS = {
  program: 'dist/server.js',
  languageId: 'rects',
  pulls: false,
  write: toRectsText,
  newLine: (n: number) => `rect new${n} ${40 * n} 0 20 20\n`,
};

const JSON_SERVER = {
  program: 'node_modules/vscode-langservers-extracted/bin/vscode-json-language-server',
  languageId: 'json',
  // It waits half a second before it pushes diagnostics, but answers a request at once.
  pulls: true,
  write: toJsonText,
  newLine: (n: number) => `{"name":"new${n}","left":${40 * n},"top":0,"width":20,"height":20},\n`,
};

const PEER = 'JSON server';
const WARM_UP_KEYSTROKES = 20;
/** With the one that warms up, an even number: each broken line is fixed. */
const KEYSTROKES = 11;
const KEYSTROKE_TARGETS = { must: 30 };

export const languageServer: Section = {
  title: 'The language server',
  async *run({ quick }) {
    const rects = workload('uniform', quick ? 1e4 : 1e5);
    yield await raceToOpen(rects);

    const [ours, peer] = await Promise.all([RECTS, JSON_SERVER].map((it) => editing(it, rects)));
    await race(ours.retypeNumber, [peer.retypeNumber], WARM_UP_KEYSTROKES);
    for (const [job, edit] of [
      ['keystroke in a number', 'retypeNumber'],
      ['keystrokes in one place', 'typeInPlace'],
      ['keystroke that breaks a line', 'breakOrMend'],
      ['line inserted at the top', 'insertAtTop'],
    ] as const) {
      const [fast, slow] = await race(ours[edit], [peer[edit]], KEYSTROKES);
      yield speedRow(job, fast.ms, { name: PEER, ms: slow?.ms }, KEYSTROKE_TARGETS);
    }
    yield memoryRow(await ours.stop(), await peer.stop());
    yield await raceWithLayersAndTags(rects);
  },
};

/** Those cost passes over the whole field, which plain rectangles do not. */
async function raceWithLayersAndTags(rects: Rect[]): Promise<Row> {
  const side = rects.reduce((most, [left, top]) => Math.max(most, left, top), 0);
  const perLayer = rects.length / 4;
  const rectLines = rects.flatMap((rect, n) => [
    ...(n % perLayer === 0 ? [`layer l${n / perLayer}`] : []),
    `rect r${n} ${rect.join(' ')} tag=t${n % 8}`,
  ]);
  const ourText = [`field layout ${side}x${side}`, ...rectLines, 'collide l0 l1', 'allow t0 t1'];
  const objects = rects.map(([left, top, width, height], n) => {
    const [layer, tag] = [`l${Math.floor(n / perLayer)}`, `t${n % 8}`];
    return JSON.stringify({ name: `r${n}`, layer, tag, left, top, width, height });
  });
  const ours = await editing({ ...RECTS, write: () => ourText.join('\n') }, rects);
  const peer = await editing(
    { ...JSON_SERVER, write: () => `[\n${objects.join(',\n')}\n]` },
    rects,
  );
  await race(ours.retypeNumber, [peer.retypeNumber], WARM_UP_KEYSTROKES);
  const [fast, slow] = await race(ours.retypeNumber, [peer.retypeNumber], KEYSTROKES);
  await Promise.all([ours.stop(), peer.stop()]);
  const job = 'keystroke in a number, with bounds, layers and tags';
  return speedRow(job, fast.ms, { name: PEER, ms: slow?.ms }, KEYSTROKE_TARGETS);
}

async function raceToOpen(rects: Rect[]): Promise<Row> {
  const [ours, peer] = [RECTS, JSON_SERVER].map((server): Contender => {
    const text = server.write(rects);
    return async () => {
      const session = await startSession(server);
      return session.open(text).finally(session.stop);
    };
  });
  const [fast, slow] = await race(ours, [peer]);
  const job = `opening uniform, ${formatCount(rects.length)}`;
  return speedRow(job, fast.ms, { name: PEER, ms: slow?.ms }, { must: 2, aim: 5 });
}

/** Opens the layout, and gives ways to edit it. Each call is one edit. */
async function editing(server: typeof RECTS, rects: Rect[]) {
  const text = server.write(rects);
  const session = await startSession(server);
  await session.open(text);

  const lines = text.split('\n');
  /** Lines spread over the whole file. */
  const lineFor = (turn: number) => 1 + ((turn * 38_183) % rects.length);
  function replace(line: number, character: number, length: number, text: string) {
    const range = { start: { line, character }, end: { line, character: character + length } };
    return session.edit({ range, text });
  }

  /** Changes the last digit of a height. */
  function retypeAt(line: number) {
    const { 0: digit, index } = /\d(?=\D*$| tag=)/.exec(lines[line])!;
    const typed = digit === '9' ? '1' : '9';
    lines[line] = lines[line].slice(0, index) + typed + lines[line].slice(index + 1);
    return replace(line, index, 1, typed);
  }

  const turns = { retype: 0, break: 0, insert: 0 };
  return {
    stop: session.stop,
    retypeNumber: () => retypeAt(lineFor(++turns.retype)),
    /** Here the 500 diagnostics nearest to the edit stay the same ones. */
    typeInPlace: () => retypeAt(lineFor(0) + rects.length / 2),
    /** Types a stray character, and next time deletes it. */
    async breakOrMend() {
      const isBreaking = turns.break % 2 === 0;
      const line = lineFor(100 + (turns.break++ >> 1));
      const run = await (isBreaking ? replace(line, 0, 0, '%') : replace(line, 0, 1, ''));
      assert.equal(run.answer, isBreaking ? line : 'none');
      return run;
    },
    insertAtTop: () => replace(1, 0, 0, server.newLine(++turns.insert)),
  };
}

function memoryRow(ours: number, peer: number): Row {
  const atMost = (part: number) => ({ text: `${part}× less`, isMet: ours * part <= peer });
  return {
    job: 'peak memory, after all edits',
    ours: formatBytes(ours),
    peer: `${PEER} ${formatBytes(peer)}`,
    result: `${formatRatio(peer / ours)} less`,
    must: atMost(4),
    aim: atMost(10),
  };
}
