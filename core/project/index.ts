// Checks files under their rules, over a file system that the host provides.
export { AcceptedWarnings, type BaselineFile } from './baseline/accepted';
export type { Entry as BaselineEntry } from './baseline/entry';
export { BASELINE_FILE_NAME } from './baseline/baseline';
export {
  acceptWarning,
  baselineToWrite,
  BaselineUpdate,
  deletedFiles,
  type BaselineEdit,
} from './baseline/update';
export { diagnosticsOf, failureDiagnostic, ProjectCheck } from './check';
export type { CheckedFile, CheckOptions } from './check';
export { Change, type Dependencies } from './dependencies';
export { asFileError, decodeText, encodeText, FileError } from './file-system';
export type { FileStat, FileSystem, FolderEntry, WritableFileSystem } from './file-system';
export type { SizeLimit } from './files';
export { firstRuleFor } from './first-rule';
export { fixFile, fixSafetyOf, type FixedFile, type FixOptions } from './fix';
export { MemoryFileSystem } from './memory-file-system';
export { ancestorsOf, childOf, nameOf, parentOf, pathWithin, resolveFrom } from './paths';
export { IMPORT_LIMIT, Project, RECTS_LIMIT } from './project';
export type { LoadedFile, LoadFailure, ProjectOptions, ResolvedRules, RulesFile } from './project';
export { isCovered, Selection } from './selection';
export { expandGlob, walk, type FoundEntry } from './walk';
