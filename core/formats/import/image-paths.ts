import { pathFrom } from './dependencies';
import type { InputFile } from './reader';

const EXTENSIONS = ['jpg', 'png', 'jpeg', 'webp', 'bmp', 'JPG', 'PNG'];
const HAS_EXTENSION = /\.(jpe?g|jfif|png|webp|avif|svg|bmp|gif|tiff?|ppm|dcm)$/i;

/** Label files name an image without its folder, so these are the places where data sets keep it. */
export function labelImagePaths(
  { folders }: InputFile,
  image: string,
  ownFolders: readonly string[] = [],
): string[] {
  if (image === '') return [];
  const names = HAS_EXTENSION.test(image) ? [image] : EXTENSIONS.map((it) => `${image}.${it}`);
  const places = ['.', ...ownFolders, ...twinOfLabels(folders), 'images', '../images'];
  const paths = places.flatMap((place) => names.map((name) => pathFrom(`${place}/`, name)));
  return [...new Set(paths.map((path) => path.replace(/^\.\//, '')))];
}

/** From `labels/train`, the way to `images/train`. */
function twinOfLabels(folders: readonly string[]): string[] {
  const at = folders.lastIndexOf('labels');
  if (at < 0) return [];
  return ['../'.repeat(folders.length - at) + ['images', ...folders.slice(at + 1)].join('/')];
}
