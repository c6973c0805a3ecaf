import * as vscode from 'vscode';
import type { Place } from '../../core/findings/finding';

export function showInformation(message: string): void {
  void vscode.window.showInformationMessage(withoutLinks(message));
}

/** With a place in a file, the notification has a button that goes there. */
export function showError(message: string, file?: vscode.Uri, place?: Place): void {
  const actions = file && place ? [`Go to Line ${place.line + 1}`] : [];
  void vscode.window.showErrorMessage(withoutLinks(message), ...actions).then((action) => {
    if (!action || !file || !place) return undefined;
    const selection = new vscode.Range(place.line, place.start, place.line, place.end);
    return vscode.window.showTextDocument(file, { selection });
  });
}

/** A notification makes `[x](command:y)` a link and has no escape, but a word joiner breaks it. */
function withoutLinks(message: string): string {
  return message.replaceAll('](', ']\u2060(');
}
