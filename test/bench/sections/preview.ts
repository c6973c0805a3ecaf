import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { chromium, type Browser } from 'playwright-core';
import { findChromium, openPage } from '../../support/chromium';
import { PreviewPage } from '../../support/preview';
import { seededBetween, toRectsText, workload } from '../../support/workloads';
import { race, type Contender } from '../race';
import { costRow, formatCount, formatRatio, formatTime, type Row, type Section } from '../rows';

const WINDOW = { width: 1000, height: 800 };
const FRAMES = 60;
const GESTURES = ['pan', 'zoom', 'drag'] as const;
type Gesture = (typeof GESTURES)[number];

/** Pixels to a unit. At the first, the 100 rectangles fill the canvas. */
const CLOSE = 2;
const BETWEEN = [0.6, 0.25];

export const preview: Section = {
  title: 'A frame of the preview, in Chromium without a GPU',
  async *run({ quick }) {
    // Without these, each frame would wait for the display, and all would take equally long.
    const args = ['--disable-gpu', '--disable-frame-rate-limit', '--disable-gpu-vsync'];
    const browser = await chromium.launch({ executablePath: findChromium(), args });
    try {
      const count = quick ? 10_000 : 100_000;
      const [large, small] = [await open(browser, count), await open(browser, 100)];
      for (const gesture of GESTURES) {
        const [ours, peer] = await race(large(gesture, CLOSE), [small(gesture, CLOSE)]);
        yield ratioRow(`${gesture}, ${formatCount(count)}`, ours.ms, peer!.ms);
      }
      for (const scale of [undefined, ...(quick ? [] : BETWEEN)]) {
        for (const gesture of GESTURES) {
          const [{ ms }] = await race(large(gesture, scale), []);
          const zoom = scale ? `at ${100 * scale}%` : 'fully zoomed out';
          yield rateRow(`${gesture}, ${zoom}`, ms, scale ? undefined : 30);
        }
      }
      yield await mapRow(browser, quick ? 60 : 200);
    } finally {
      await browser.close();
    }
  },
};

function ratioRow(job: string, ms: number, peerMs: number): Row {
  return {
    job,
    ours: formatTime(ms),
    peer: `100 rectangles at the same zoom ${formatTime(peerMs)}`,
    result: formatRatio(ms / peerMs),
    must: { text: '≤ 2×', isMet: ms <= 2 * peerMs },
    aim: atLeast(60, ms),
  };
}

function rateRow(job: string, ms: number, must: number | undefined): Row {
  const result = `${Math.floor(1000 / ms)}/s`;
  const targets = { must: must ? atLeast(must, ms) : undefined, aim: atLeast(60, ms) };
  return { job, ours: formatTime(ms), peer: '', result, ...targets };
}

const atLeast = (rate: number, ms: number) => ({ text: `${rate}/s`, isMet: 1000 / ms >= rate });

/** Gives contenders that each make one gesture, and answer with its mean time for a frame. */
async function open(browser: Browser, count: number) {
  const rects = workload('uniform', count);
  // A rectangle in the very middle, for the drag to take hold of.
  const middle = Math.round(16 * Math.sqrt(count));
  rects[0] = [middle - 8, middle - 8, 16, 16];
  const page = await openPage(browser, { viewport: WINDOW });
  const shown = await PreviewPage.open(page, toRectsText(rects));
  let current: number | undefined;

  async function lookAt(scale: number | undefined) {
    if (scale === current) return;
    current = scale;
    await shown.reload({ view: scale && { center: { x: middle, y: middle }, scale } });
  }

  return (gesture: Gesture, scale: number | undefined): Contender =>
    async () => {
      await lookAt(scale);
      return play(shown, gesture);
    };
}

/** Pans a map with three full tile layers and 200 objects, at a zoom where tiles fill the canvas. */
async function mapRow(browser: Browser, side: number): Promise<Row> {
  const between = seededBetween(1);
  const cells = () => Array.from({ length: side * side }, () => between(1, 12));
  const layer = () =>
    `<layer width="${side}" height="${side}"><data encoding="csv">${cells()}</data></layer>`;
  const object = () =>
    `<object x="${16 * between(0, side)}" y="${16 * between(0, side)}" width="16" height="16"/>`;
  const text = `<map orientation="orthogonal" width="${side}" height="${side}" tilewidth="16" tileheight="16">
    <tileset firstgid="1" tilewidth="16" tileheight="16"><image source="tiles.png"/></tileset>
    ${layer()}${layer()}${layer()}<objectgroup>${Array.from({ length: 200 }, object).join('')}</objectgroup></map>`;
  const tiles = `data:image/png;base64,${readFileSync('docs/examples/village/tiles.png', 'base64')}`;
  const options = { imported: { fileName: 'map.tmx' }, files: { 'tiles.png': tiles } };
  const view = { center: { x: 8 * side, y: 8 * side }, scale: 0.7 };
  const panning = async (showsArt: boolean): Promise<Contender> => {
    const shown = await PreviewPage.open(
      await openPage(browser, { viewport: WINDOW }),
      text,
      options,
    );
    await shown.reload({ view, layout: { showsArt } });
    return () => play(shown, 'pan');
  };
  const [ours, peer] = await race(await panning(true), [await panning(false)]);
  return costRow(`pan, a ${side} × ${side} map with its art`, ours, 'without the art', peer!, 2, 1);
}

async function play(shown: PreviewPage, gesture: Gesture) {
  const { page } = shown;
  const box = (await shown.canvas.boundingBox())!;
  const at = { x: box.x + box.width / 2 + 9, y: box.y + box.height / 2 + 9 };
  await page.mouse.move(at.x, at.y);
  const button = gesture === 'pan' ? 'middle' : 'left';
  if (gesture !== 'zoom') await page.mouse.down({ button });
  const { ms, pictures } = await page.evaluate(playFrames, { gesture, ...at, frames: FRAMES });
  assert.notEqual(pictures[0], pictures[1], `The ${gesture} changed nothing.`);
  if (gesture === 'drag') await page.keyboard.press('Escape');
  if (gesture === 'drag') assert.equal(await shown.announcement(), 'The drag was cancelled.');
  if (gesture !== 'zoom') await page.mouse.up({ button });
  return { ms };
}

/** Runs in the page: an event for each frame, out and back again. It also takes a picture halfway. */
async function playFrames({ gesture, x, y, frames }) {
  const canvas = document.querySelector('canvas')!;
  const pictures = [canvas.toDataURL()];
  let total = 0;
  for (let frame = 1; frame <= frames; frame++) {
    const start = performance.now();
    const distance = 8 * Math.min(frame, frames - frame);
    const init = { bubbles: true, view: window, clientX: x, clientY: y };
    const moved = { ...init, clientX: x + distance, clientY: y + distance / 2, isPrimary: true };
    if (gesture === 'zoom') {
      const deltaY = frame <= frames / 2 ? -12 : 12;
      canvas.dispatchEvent(new WheelEvent('wheel', { ...init, deltaY }));
    } else {
      canvas.dispatchEvent(new PointerEvent('pointermove', moved));
      canvas.dispatchEvent(new MouseEvent('mousemove', moved));
    }
    // The message comes when the frame has been painted.
    await new Promise((done) => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = done;
      requestAnimationFrame(() => port2.postMessage(0));
    });
    total += performance.now() - start;
    if (frame === frames / 2) pictures.push(canvas.toDataURL());
  }
  return { ms: total / frames, pictures };
}
