import * as vscode from 'vscode';
import type { Inline, PlayerBundle } from '../../core/formats';

/** The player for exported pages, which is built beside the extension. */
export async function readPlayerBundle(extension: vscode.Uri): Promise<PlayerBundle> {
  const read = (file: string): Promise<Inline> =>
    readInline(vscode.Uri.joinPath(extension, 'dist', file));
  return { script: await read('player.js'), style: await read('player.css') };
}

async function readInline(file: vscode.Uri): Promise<Inline> {
  const saved = new TextDecoder().decode(await vscode.workspace.fs.readFile(file));
  // A browser reads every line end as LF before it takes the hash.
  const text = saved.replace(/\r\n?/g, '\n');
  const digest = await crypto.subtle.digest('SHA-256', new TextEncoder().encode(text));
  return { text, hash: btoa(String.fromCharCode(...new Uint8Array(digest))) };
}
