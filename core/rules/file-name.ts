export const RULES_FILE_NAME = 'rules.rects';

/** The name may have folders before it. */
export function isRulesFile(fileName: string): boolean {
  return (
    fileName.endsWith(RULES_FILE_NAME) &&
    /(^|[/\\])$/.test(fileName.slice(0, -RULES_FILE_NAME.length))
  );
}

export function isRectsFile(fileName: string): boolean {
  return /\.rects$/i.test(fileName);
}
