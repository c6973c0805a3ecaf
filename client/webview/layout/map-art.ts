import { useEffect, useMemo, useState } from 'preact/hooks';
import { listed } from '../../../core/diagnostics';
import type { Background, MapArt } from '../../../core/scene';
import type { PreviewHost } from '../host';
import { loadImage, useImageRevision } from './image';

/** A note names at most this many missing images. */
const MAX_NAMED = 3;

export type Images = ReadonlyMap<string, HTMLImageElement | undefined>;

/** A map's art with its images. It is the same object until the background or an image changes. */
export interface LoadedArt {
  readonly background: Background;
  /** By path. An image that is missing, or that a browser cannot show, is undefined. */
  readonly images: Images;
}

/** Undefined until the first images have loaded, and for a file that has no art. */
export function useMapArt(host: PreviewHost, art: MapArt | undefined): LoadedArt | undefined {
  const key = useMemo(() => art?.key, [art]);
  const background = useMemo(() => art?.background(), [key]);
  const backgroundPaths = useMemo(
    () => new Set(background?.stamps.map(({ sprite }) => sprite.image)),
    [background],
  );
  const objectPaths = art?.objects.flatMap((stamp) => stamp?.sprite.image ?? []) ?? [];
  const paths = [...new Set([...backgroundPaths, ...objectPaths])];

  const [loaded, setLoaded] = useState<LoadedArt>();
  const revision = useImageRevision(host);
  useEffect(() => {
    let isWanted = true;
    const entries = paths.map(async (path) => [path, await loadImage(host, [path])] as const);
    void Promise.all(entries).then((images) => {
      if (isWanted) setLoaded(background && { background, images: new Map(images) });
    });
    return () => void (isWanted = false);
  }, [host, revision, background, paths.join('\n')]);
  return loaded;
}

/** Says why some of the art is not drawn, if any is not. */
export function noteOnArt({ background, images }: LoadedArt): string | undefined {
  const missing = [...images].flatMap(([path, image]) => (image ? [] : path));
  const more = missing.length - MAX_NAMED;
  const names = listed([...missing.slice(0, MAX_NAMED), ...(more > 0 ? [`${more} more`] : [])]);
  const verb = missing.length === 1 ? 'is' : 'are';
  const causes = [
    ...(missing.length > 0 ? [`${names} ${verb} missing, or cannot be shown.`] : []),
    ...background.notes.slice(0, 1),
  ];
  return causes.length > 0 ? `Some of the map's art is not drawn. ${causes.join(' ')}` : undefined;
}
