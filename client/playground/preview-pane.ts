import type { Message } from 'vscode-jsonrpc';
import { pathOfUri, type Peer } from '../../protocol';
import { PreviewBridge } from '../preview-bridge';
import type { FileStore } from './files/store';

export interface PreviewPane {
  /** It loads when it is put in the page. */
  readonly frame: HTMLIFrameElement;
  readonly bridge: PreviewBridge;
}

/** The same preview as in VS Code, in a frame, which keeps its keys and styles to itself. */
export function createPreviewPane(
  server: Peer,
  store: FileStore,
  open: (path: string) => Promise<unknown>,
): PreviewPane {
  const frame = Object.assign(document.createElement('iframe'), {
    src: 'preview.html',
    title: 'Preview',
  });
  const images = new ImageAddresses(store);
  const bridge = new PreviewBridge(
    {
      post: (message) => frame.contentWindow?.postMessage(message, location.origin),
      listen(receive) {
        const listener = ({ source, data }: MessageEvent<Message>): void => {
          if (source === frame.contentWindow) receive(data);
        };
        addEventListener('message', listener);
        return { dispose: () => removeEventListener('message', listener) };
      },
      onError: (message) => reportError(new Error(message)),
    },
    server,
    {
      settings: () => ({ snapToGrid: true, snapToEdges: true }),
      async open(uri) {
        await open(pathOfUri(uri));
      },
      imageAddress: (uri) => images.addressOf(pathOfUri(uri)),
    },
  );
  return { frame, bridge };
}

/** An address holds its image in memory. One that is revoked has long been loaded by the preview. */
const MAX_ADDRESSES = 256;

class ImageAddresses {
  private readonly addresses: string[] = [];

  constructor(private readonly store: FileStore) {}

  async addressOf(path: string): Promise<string | null> {
    const bytes = await this.store.readBytes(path).catch(() => undefined);
    if (!bytes) return null;
    // A browser recognises every other kind of image by its content.
    const type = /\.svg$/i.test(path) ? 'image/svg+xml' : 'application/octet-stream';
    const address = URL.createObjectURL(new Blob([bytes.slice()], { type }));
    this.addresses.push(address);
    this.addresses
      .splice(0, this.addresses.length - MAX_ADDRESSES)
      .forEach((it) => URL.revokeObjectURL(it));
    return address;
  }
}
