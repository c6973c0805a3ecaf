// Pages as the command exports them, opened from the disk.
import assert from 'node:assert/strict';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Page } from 'playwright-core';
import { folderWith, runRects } from '../../../support/cli';
import { Board } from '../../../support/player';

/** The levels of a small pack, each of which can be read alone. */
export const LEVELS = [
  'field "level 1" slide=tilt par=2\n| 1 . .\n| . . .\nhole 2 1\ngoal 1 gone\n',
  'field traffic axis=long\n| A A B .\n| . . B .\n| . . . .\nexit 3 0 right for=A\ngoal A gone\n',
  'field crates slide=push count=pushes par=1\n| P 1 .\npiece P push=1\ngoal 1 at 2 0\n',
];

export function exportPage(text: string, ...flags: string[]) {
  const cwd = folderWith({ 'Puzzles.rects': text });
  return runRects(['export', 'Puzzles.rects', '--to', 'html', ...flags], { cwd });
}

export async function addressOfPage(text: string, ...flags: string[]) {
  const { status, stdout, stderr } = await exportPage(text, ...flags);
  assert.equal(status, 0, stderr);
  return pathToFileURL(path.join(folderWith({ 'page.html': stdout }), 'page.html')).href;
}

/** Offline. `trouble` gathers errors, breaches of the page's policy, and requests for anything else. */
export async function openExported(page: Page, text: string, ...flags: string[]) {
  const url = await addressOfPage(text, ...flags);
  const trouble: unknown[] = [];
  page.on('pageerror', (error) => trouble.push(error));
  page.on('console', (message) => message.type() === 'error' && trouble.push(message.text()));
  page.on('request', (request) => request.url().startsWith(url) || trouble.push(request.url()));
  await page.context().setOffline(true);
  await page.goto(url);
  return { page, trouble, board: new Board(page, text) };
}
