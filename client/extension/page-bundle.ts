import * as vscode from 'vscode';
import type { BundleName, Inline, PageBundle } from '../../core/formats';

/** Reads the script and style of an exported page, which are built beside the extension. */
export async function readPageBundle(extension: vscode.Uri, name: BundleName): Promise<PageBundle> {
  const read = (file: string): Promise<Inline> =>
    readInline(vscode.Uri.joinPath(extension, 'dist', file));
  return { script: await read(`${name}.js`), style: await read(`${name}.css`) };
}

async function readInline(file: vscode.Uri): Promise<Inline> {
  const saved = new TextDecoder().decode(await vscode.workspace.fs.readFile(file));
  // A browser reads every line end as LF before it takes the hash.
  const text = saved.replace(/\r\n?/g, '\n');
  const digest = await crypto.subtle.digest('SHA-256', new TextEncoder().encode(text));
  return { text, hash: btoa(String.fromCharCode(...new Uint8Array(digest))) };
}
