import { useEffect, useState } from 'preact/hooks';
import type { PreviewHost } from '../host';

/** The first of these images that is in the workspace, once it has loaded. */
export function useImage(
  host: PreviewHost,
  paths: readonly string[],
): HTMLImageElement | undefined {
  const [image, setImage] = useState<HTMLImageElement>();
  const [revision, setRevision] = useState(0);
  useEffect(() => host.onImagesChanged(() => setRevision((it) => it + 1)), [host]);
  useEffect(() => {
    let isWanted = true;
    const load = async (): Promise<HTMLImageElement | undefined> => {
      const src = paths.length > 0 ? await host.findImage(paths) : null;
      if (src === null) return undefined;
      const loading = Object.assign(new Image(), { src });
      // Of a format that a browser cannot show, such as TIFF, the boxes are drawn alone.
      return loading.decode().then(
        () => loading,
        () => undefined,
      );
    };
    void load().then((loaded) => isWanted && setImage(loaded));
    return () => void (isWanted = false);
  }, [host, revision, paths.join('\n')]);
  return image;
}
