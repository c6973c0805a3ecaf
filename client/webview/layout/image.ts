import { useEffect, useState } from 'preact/hooks';
import type { PreviewHost } from '../host';

/** The first of these images that is in the workspace, once it has loaded. */
export function useImage(
  host: PreviewHost,
  paths: readonly string[],
): HTMLImageElement | undefined {
  const [image, setImage] = useState<HTMLImageElement>();
  const revision = useImageRevision(host);
  useEffect(() => {
    let isWanted = true;
    void loadImage(host, paths).then((loaded) => isWanted && setImage(loaded));
    return () => void (isWanted = false);
  }, [host, revision, paths.join('\n')]);
  return image;
}

/** A number that grows whenever an image of the workspace may have changed. */
export function useImageRevision(host: PreviewHost): number {
  const [revision, setRevision] = useState(0);
  useEffect(() => host.onImagesChanged(() => setRevision((it) => it + 1)), [host]);
  return revision;
}

/** Undefined if none of the paths is a file, or a browser cannot show its format, such as TIFF. */
export async function loadImage(
  host: PreviewHost,
  paths: readonly string[],
): Promise<HTMLImageElement | undefined> {
  const src = paths.length > 0 ? await host.findImage(paths) : null;
  if (src === null) return undefined;
  const image = Object.assign(new Image(), { src });
  return image.decode().then(
    () => image,
    () => undefined,
  );
}
