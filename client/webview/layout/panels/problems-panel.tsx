import errorIcon from '@vscode/codicons/src/icons/error.svg';
import informationIcon from '@vscode/codicons/src/icons/info.svg';
import hintIcon from '@vscode/codicons/src/icons/lightbulb.svg';
import passIcon from '@vscode/codicons/src/icons/pass.svg';
import warningIcon from '@vscode/codicons/src/icons/warning.svg';
import type { JSX, TargetedEvent } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { withCommas } from '../../../../core/diagnostics';
import { Icon } from '../../controls/controls';
import { consume } from '../../controls/keys';
import type { PanelProps } from '../editor';

/** The list grows by this many as it is scrolled toward either end. */
const PAGE = 100;
const NEAR_END_PIXELS = 400;
/** In a larger layout, the list follows an edit only when typing pauses, to keep the picture quick. */
const MAX_LISTED_AT_ONCE = 10_000;
const PAUSE_MS = 300;

const ICONS = {
  error: errorIcon,
  warning: warningIcon,
  information: informationIcon,
  hint: hintIcon,
};

export function ProblemsPanel({ editor }: PanelProps): JSX.Element {
  const { problems, model } = editor;
  const { list: newest, current } = problems;
  const [settled, setSettled] = useState(newest);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(newest), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [newest]);
  const isCostly = model.field.layout.rects.count > MAX_LISTED_AT_ONCE;
  const all = isCostly && current < 0 ? settled : newest;

  const [span, setSpan] = useState({ first: 0, end: PAGE });
  const isOutsideSpan = current >= 0 && (current < span.first || current >= span.end);
  const page = current - (current % PAGE);
  const { first, end } = isOutsideSpan
    ? { first: Math.max(page - PAGE, 0), end: page + PAGE }
    : span;
  if (isOutsideSpan) setSpan({ first, end });
  else if (first > 0 && all.take(first + 1).length <= first) setSpan({ first: 0, end: PAGE });

  const list = useRef<HTMLUListElement>(null);
  useLayoutEffect(() => {
    list.current?.querySelector('[aria-selected=true]')?.scrollIntoView({ block: 'nearest' });
  }, [all, current]);

  // Kept between renders, of which a drag makes one in every frame.
  return useMemo(() => {
    const known = all.take(end + 1);
    const entries = known.slice(first, end);
    const hasMore = known.length > end;
    // A probe's answer is listed, but is not a problem.
    const serious = known.filter(
      ({ severity }) => severity === 'error' || severity === 'warning',
    ).length;
    const count = serious > end ? `${withCommas(end)}+` : withCommas(serious);
    const onScroll = ({ currentTarget: it }: TargetedEvent<HTMLElement>): void => {
      if (hasMore && it.scrollHeight - it.scrollTop - it.clientHeight < NEAR_END_PIXELS) {
        setSpan({ first, end: end + PAGE });
      } else if (first > 0 && it.scrollTop < NEAR_END_PIXELS) {
        // A browser keeps the rows in view where they are, except at the very top.
        it.scrollTop ||= 1;
        setSpan({ first: first - PAGE, end });
      }
    };
    const onKeyDown = (event: KeyboardEvent): void => {
      if (event.key !== 'ArrowDown' && event.key !== 'ArrowUp') return;
      consume(event);
      editor.run(() => problems.step(event.key === 'ArrowDown' ? 1 : -1));
    };
    return (
      <section class="problems">
        <h2>Problems {serious > 0 && <span class="count">{count}</span>}</h2>
        {entries.length === 0 ? (
          <p class="row success">
            <Icon markup={passIcon} /> None in this{' '}
            {model.field.layout.scene.objects?.areLabels ? 'image' : 'field'}
          </p>
        ) : (
          <ul
            ref={list}
            role="listbox"
            tabIndex={0}
            aria-label="Problems"
            aria-activedescendant={current < 0 ? undefined : `problem-${current}`}
            onKeyDown={onKeyDown}
            onScroll={onScroll}
          >
            {entries.map(({ severity, message }, at) => (
              <li
                key={first + at}
                id={`problem-${first + at}`}
                role="option"
                class={`row ${severity}`}
                aria-selected={first + at === current}
                aria-posinset={first + at + 1}
                aria-setsize={hasMore ? -1 : known.length}
                onClick={() => editor.run(() => problems.goTo(first + at))}
              >
                <Icon markup={ICONS[severity]} />
                <span class="text">{message}</span>
              </li>
            ))}
          </ul>
        )}
      </section>
    );
  }, [all, current, first, end]);
}
