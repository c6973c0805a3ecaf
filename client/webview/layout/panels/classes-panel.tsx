import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { shortened, withCommas } from '../../../../core/diagnostics';
import { classesOf } from '../../../../core/drawing';
import type { PanelProps } from '../editor';

const MAX_LISTED = 200;

/** The classes of an image's labels, with their colours and counts. A click selects a class. */
export function ClassesPanel({ editor }: PanelProps): JSX.Element | null {
  const { layout } = editor.model.visible;
  return useMemo(() => {
    const classes = [...classesOf(layout)];
    if (classes.length === 0) return null;
    return (
      <section class="layers classes">
        <h2>Classes</h2>
        <ul>
          {classes.slice(0, MAX_LISTED).map(([name, { color, rects }]) => (
            <li key={name}>
              <button
                type="button"
                class="row"
                onClick={() =>
                  editor.run(() =>
                    editor.actions.selectRects(
                      classesOf(editor.model.visible.layout).get(name)?.rects ?? [],
                    ),
                  )
                }
              >
                <span class="swatch" style={{ color }} />
                <span class="text">{shortened(name)}</span>
                <span class="count">{withCommas(rects.length)}</span>
              </button>
            </li>
          ))}
          {classes.length > MAX_LISTED && (
            <li class="row">and {withCommas(classes.length - MAX_LISTED)} more</li>
          )}
        </ul>
      </section>
    );
  }, [editor, layout]);
}
