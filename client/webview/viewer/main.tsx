// The script of a layout's exported page: the preview's view, on a host that keeps edits in memory.
import { render } from 'preact';
import { RectsDocument } from '../../../core/document';
import { PAGE_DATA_ID, type LayoutPageData } from '../../../core/formats';
import { Button, Notice } from '../controls/controls';
import { createLiveRegion } from '../controls/live-region';
import { LayoutView } from '../layout/layout-view';
import { MemoryHost } from '../memory-host';
import './viewer.css';

const SETTINGS = { snapToGrid: true, snapToEdges: true, isViewer: true };

const data = JSON.parse(document.getElementById(PAGE_DATA_ID)?.textContent ?? '') as LayoutPageData;
const original = RectsDocument.parse(data.text, data.settings);
const root = document.body.appendChild(document.createElement('main'));
const host = new MemoryHost(original, show, createLiveRegion());

function reset(): void {
  host.replace(original);
  host.announce('The layout is as it was exported.');
}

function show(): void {
  const field = host.document.fields.at(0);
  render(
    <>
      <header class="viewer-heading">
        <h1>{document.title}</h1>
        <span>Changes are not saved</span>
        <Button label="Reset" disabled={host.document === original} onClick={reset} />
      </header>
      {field?.kind === 'layout' ? (
        <LayoutView field={field} document={host.document} host={host} settings={SETTINGS} />
      ) : (
        <Notice>This layout cannot be shown.</Notice>
      )}
    </>,
    root,
  );
}

show();
