// A link that carries a file: `#name=NAME&text=TEXT`, with the text gzipped and in base64url. The
// fragment of an address is never sent to a server.
import { fromBase64, toBase64 } from '../../../protocol';

/** A link's text may inflate to this many bytes. */
export const MAX_LINK_BYTES = 1_000_000;

const TOO_LARGE = 'A link can hold at most 1 MB of text.';
const DAMAGED = 'This link is cut short or damaged. Ask for the whole link, or for the file.';

export interface LinkedFile {
  readonly name: string;
  readonly text: string;
}

/** Its message is for the user. */
export class LinkError extends Error {}

export async function fragmentFor({ name, text }: LinkedFile): Promise<string> {
  const bytes = new Blob([text]);
  if (bytes.size > MAX_LINK_BYTES) throw new LinkError(`${TOO_LARGE} Download the file instead.`);
  const zipped = new Response(bytes.stream().pipeThrough(new CompressionStream('gzip')));
  const base64 = toBase64(new Uint8Array(await zipped.arrayBuffer()));
  const encoded = base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
  return new URLSearchParams({ name, text: encoded }).toString();
}

/** Returns undefined for a fragment that is not such a link. */
export async function fileInFragment(fragment: string): Promise<LinkedFile | undefined> {
  const parameters = new URLSearchParams(fragment);
  const [name, encoded] = [parameters.get('name'), parameters.get('text')];
  if (name === null && encoded === null) return undefined;
  try {
    const zipped = fromBase64((encoded ?? '').replaceAll('-', '+').replaceAll('_', '/'));
    return { name: name || 'shared.rects', text: await inflate(zipped) };
  } catch (error) {
    // gzip ends with a checksum, so a link that has lost even one character gets here.
    throw error instanceof LinkError ? error : new LinkError(DAMAGED);
  }
}

async function inflate(zipped: Uint8Array): Promise<string> {
  const stream = new Blob([zipped.slice()]).stream().pipeThrough(new DecompressionStream('gzip'));
  const reader = stream.getReader();
  const decoder = new TextDecoder('utf-8', { fatal: true, ignoreBOM: true });
  let [text, size] = ['', 0];
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    size += chunk.value.length;
    if (size > MAX_LINK_BYTES) {
      await reader.cancel();
      throw new LinkError(`This link is too large. ${TOO_LARGE}`);
    }
    text += decoder.decode(chunk.value, { stream: true });
  }
  return text + decoder.decode();
}
