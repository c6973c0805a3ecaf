export const RULES_FILE_NAME = 'rules.rects';

/** The name may have folders before it. */
export function isRulesFile(fileName: string): boolean {
  return fileName.split(/[/\\]/).at(-1) === RULES_FILE_NAME;
}
