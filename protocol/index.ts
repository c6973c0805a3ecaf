// What the language server and its clients say to each other beyond the standard protocol.
export * from './files';
export type { Peer } from './peer';
export * from './preview';
export * from './workspace';
export * from './served-folder';
