import * as vscode from 'vscode';
import type { Place } from '../../core/diagnostics';

/** With a place in a file, the notification has a button that goes there. */
export function showInformation(message: string, file?: vscode.Uri, place?: Place): void {
  void notify(vscode.window.showInformationMessage, message, file, place);
}

export function showError(message: string, file?: vscode.Uri, place?: Place): void {
  void notify(vscode.window.showErrorMessage, message, file, place);
}

async function notify(
  show: (message: string, ...actions: string[]) => Thenable<string | undefined>,
  message: string,
  file: vscode.Uri | undefined,
  place: Place | undefined,
): Promise<void> {
  const actions = file && place ? [`Go to Line ${place.line + 1}`] : [];
  if (!(await show(withoutLinks(message), ...actions)) || !file || !place) return;
  const selection = new vscode.Range(place.line, place.start, place.line, place.end);
  await vscode.window.showTextDocument(file, { selection });
}

/** A notification makes `[x](command:y)` a link and has no escape, but a word joiner breaks it. */
function withoutLinks(message: string): string {
  return message.replaceAll('](', ']\u2060(');
}
