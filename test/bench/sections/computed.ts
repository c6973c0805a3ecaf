// What formulas cost, beside the same rectangles typed out.
import { linesOf } from '../../support/hard-shapes';
import { toRectsText, workload } from '../../support/workloads';
import { checkInSmallHeap } from '../measured-process';
import { race } from '../race';
import { formatRatio, formatTime, type Row, type Section } from '../rows';
import { startSession } from '../server-session';

const SERVER = { program: 'dist/server.js', languageId: 'rects', pulls: false };

export const computed: Section = {
  title: 'Computed layouts, beside typed ones',
  async *run({ quick }) {
    const rects = workload('uniform', quick ? 1e4 : 1e5);
    const typedText = toRectsText(rects);
    const computedText = `field layout\n${linesOf(rects.length, (n) => {
      const [left, top, width, height] = rects[n];
      return `rect r${n} (shift + ${left}) (2 * shift + ${top}) ${width} ${height}`;
    })}let shift = 0\n`;

    const ours = await editing(computedText, rects.length);
    const openTyped = async () => {
      const session = await startSession(SERVER);
      return session.open(typedText).finally(session.stop);
    };
    const [all, opening] = await race(ours.shiftAll, [openTyped]);
    yield atMostRow('keystroke that moves them all', all.ms, 'opening typed', opening!.ms, 1);
    await ours.stop();

    const side = quick ? 100 : 1000;
    const tiles = linesOf(
      side ** 2,
      (n) => `rect t${n} ${2 * (n % side)} ${2 * Math.floor(n / side)} 1 1`,
    );
    const [repeated, written] = await race(
      () => checkInSmallHeap(`rect t 0 0 1 1 repeat=${side}x${side} space=1\n`),
      [() => checkInSmallHeap(tiles)],
    );
    yield atMostRow(`rects check, repeat=${side}x${side}`, repeated.ms, 'typed', written!.ms, 1);
  },
};

async function editing(text: string, count: number) {
  const session = await startSession(SERVER);
  await session.open(text);
  const lines = text.split('\n');
  function retypeLastDigit(line: number) {
    const character = lines[line].length - 1;
    const digit = String((Number(lines[line][character]) % 9) + 1);
    lines[line] = lines[line].slice(0, character) + digit;
    const range = { start: { line, character }, end: { line, character: character + 1 } };
    return session.edit({ range, text: digit });
  }

  return { stop: session.stop, shiftAll: () => retypeLastDigit(count + 1) };
}

function atMostRow(job: string, ms: number, other: string, otherMs: number, most: number): Row {
  return {
    job,
    ours: formatTime(ms),
    peer: `${other} ${formatTime(otherMs)}`,
    result: `${formatRatio(ms / otherMs)} the time`,
    must: { text: `≤ ${most}×`, isMet: ms <= most * otherMs },
  };
}
