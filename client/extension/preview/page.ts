import * as vscode from 'vscode';

/** The webview's page. It may load its own bundle and the workspace's images, and nothing else. */
export function pageFor(webview: vscode.Webview, folder: vscode.Uri): string {
  const nonce = crypto.randomUUID();
  const addressOf = (file: string): string =>
    webview.asWebviewUri(vscode.Uri.joinPath(folder, file)).toString();
  const own = webview.cspSource;
  const policy = `default-src 'none'; style-src ${own}; img-src ${own}; script-src 'nonce-${nonce}'`;
  return `<!doctype html>
<html lang="en">
  <head>
    <meta charset="utf-8">
    <meta http-equiv="Content-Security-Policy" content="${policy}">
    <meta name="viewport" content="width=device-width, initial-scale=1">
    <title>Rects preview</title>
    <link rel="stylesheet" href="${addressOf('webview.css')}">
  </head>
  <body>
    <script nonce="${nonce}" src="${addressOf('webview.js')}"></script>
  </body>
</html>`;
}
