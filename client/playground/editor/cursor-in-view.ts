import { EditorView, ViewPlugin } from '@codemirror/view';

/** The problem bar grows over the last lines, which may hold the very line that it is about. */
export const cursorStaysInView = ViewPlugin.define((view) => {
  const { scrollDOM } = view;
  let height = scrollDOM.clientHeight;
  const observer = new ResizeObserver(() => {
    const before = height;
    height = scrollDOM.clientHeight;
    const { head } = view.state.selection.main;
    const { top, bottom } = view.lineBlockAt(head);
    const offset = view.documentPadding.top - scrollDOM.scrollTop;
    const isCovered = top + offset < before && bottom + offset > height;
    if (height < before && isCovered) view.dispatch({ effects: EditorView.scrollIntoView(head) });
  });
  observer.observe(scrollDOM);
  return { destroy: () => observer.disconnect() };
});
