// The entry of the preview in VS Code's webview.
import { startPreview, type WebviewApi } from './start';

declare function acquireVsCodeApi(): WebviewApi;

startPreview(acquireVsCodeApi());
