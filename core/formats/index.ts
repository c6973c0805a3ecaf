// Other tools' files in, and pictures, pages and data out.
export { exportCsv, lostInCsv } from './export/csv';
export { puzzleAsData, rectsAsData } from './export/data';
export * from './export/html';
export { exportLayoutPage, type LayoutPageData } from './export/layout-page';
export { exportJson } from './export/json';
export { exportSvg } from './export/svg/svg';
export { isRectsText } from './import/choose-format';
export { columnsError } from './import/csv/columns';
export type { Refused } from './import/drafts/drafted-file';
export type { FileRules, MatchedSelectors } from './import/file-rules';
export {
  FORMAT_NAMES,
  type FormatName,
  hasExtensionOf,
  hasImportExtension,
  IMPORT_EXTENSIONS,
  isCertainByName,
  LABEL_IOU,
  YOLO_CLASSES_NAME,
  YOLO_CONFIG_NAME,
} from './import/formats';
export { ImportedDocument, readDocument, type ReadResult } from './import/imported-document';
export { MAX_IMPORT_BYTES } from './import/limits';
export {
  type DependencyHost,
  readFrom,
  type ReadBytes,
  type ReadDependency,
} from './import/dependencies';
