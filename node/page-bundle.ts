import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import type { BundleName, Inline, PageBundle } from '../core/formats';

/** Reads the script and style of an exported page, which are built beside the command and the extension. */
export function readPageBundle(name: BundleName): PageBundle {
  return { script: readInline(`${name}.js`), style: readInline(`${name}.css`) };
}

function readInline(file: string): Inline {
  // A browser reads every line end as LF before it takes the hash.
  const text = readFileSync(path.join(__dirname, file), 'utf8').replace(/\r\n?/g, '\n');
  return { text, hash: createHash('sha256').update(text).digest('base64') };
}
