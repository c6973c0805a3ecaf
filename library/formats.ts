// The package's `rects/formats` entry. Whatever it exports is kept for good.
export {};
