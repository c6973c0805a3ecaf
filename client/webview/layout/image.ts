import { useEffect, useState } from 'preact/hooks';
import { nameOf } from '../../../core/project';
import type { PreviewHost } from '../host';

/** Both members are absent while the image loads, and for a field that names none. */
export interface FieldImage {
  readonly image?: HTMLImageElement;
  /** Why there is no image. */
  readonly note?: string;
}

/** Loads the first of these images that exists. */
export function useImage(host: PreviewHost, paths: readonly string[]): FieldImage {
  const [loaded, setLoaded] = useState<FieldImage>({});
  const revision = useImageRevision(host);
  useEffect(() => {
    let isWanted = true;
    void loadFieldImage(host, paths).then((it) => isWanted && setLoaded(it));
    return () => void (isWanted = false);
  }, [host, revision, paths.join('\n')]);
  return loaded;
}

async function loadFieldImage(host: PreviewHost, paths: readonly string[]): Promise<FieldImage> {
  const image = await loadImage(host, paths);
  if (image || paths.length === 0) return { image };
  // A label file that names no extension has a path for each one.
  const names = [...new Set(paths.map(nameOf))];
  const name = names.length > 1 ? names[0].replace(/\.\w+$/, '') : names[0];
  if ((await host.findImage(paths)) === null) return { note: `The image ${name} was not found.` };
  return {
    note: `The image ${name} cannot be shown. It is damaged, outside the workspace, or in a format such as TIFF.`,
  };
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
