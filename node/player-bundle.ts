import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import type { Inline, PlayerBundle } from '../core/formats';

/** The player for exported pages, which is built beside the command and the extension. */
export function readPlayerBundle(): PlayerBundle {
  return { script: readInline('player.js'), style: readInline('player.css') };
}

function readInline(file: string): Inline {
  // A browser reads every line end as LF before it takes the hash.
  const text = readFileSync(path.join(__dirname, file), 'utf8').replace(/\r\n?/g, '\n');
  return { text, hash: createHash('sha256').update(text).digest('base64') };
}
