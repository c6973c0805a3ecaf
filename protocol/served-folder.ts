// What `rects preview` and its page say to each other over HTTP. Paths are those of `core/project`.

/** Relative to the page. Those about one file take it as the query parameter `path`. */
export const FOLDER_API = {
  listing: 'api/listing',
  stat: 'api/stat',
  read: 'api/read',
  list: 'api/list',
  realPath: 'api/real-path',
  /** A PUT of a `WriteRequest`, which is answered with false if the file has changed. */
  write: 'api/write',
  /** Server-sent events, each with the JSON of a path that has changed. */
  changes: 'api/changes',
} as const;

/** The server gives the page's `html` element this attribute. Its value is the folder's path. */
export const FOLDER_ATTRIBUTE = 'data-folder';

/** The status of an answer whose body is a `FileFailure`. */
export const FILE_FAILURE_STATUS = 422;

export interface Listing {
  /** The files that can be opened. */
  readonly paths: readonly string[];
  /** False if the folder holds more than can be listed. */
  readonly isComplete: boolean;
}

export interface WriteRequest {
  readonly text: string;
  /** The text that the file must have now. Absent if it must not exist. */
  readonly expected?: string;
}
