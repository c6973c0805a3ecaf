import errorIcon from '@vscode/codicons/src/icons/error.svg';
import informationIcon from '@vscode/codicons/src/icons/info.svg';
import hintIcon from '@vscode/codicons/src/icons/lightbulb.svg';
import passIcon from '@vscode/codicons/src/icons/pass.svg';
import warningIcon from '@vscode/codicons/src/icons/warning.svg';
import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { withCommas } from '../../../../core/findings/prose';
import { Icon } from '../../controls/controls';
import { Findings } from '../findings';
import type { Workbench } from '../workbench';

/** The list is this long, and moves on as the user steps past its end. */
const PAGE = 100;
const PAUSE_MS = 300;

const ICONS = {
  error: errorIcon,
  warning: warningIcon,
  information: informationIcon,
  hint: hintIcon,
};

/** The user's place among a layout's findings. */
export interface FindingCursor {
  readonly all: Findings;
  /** -1 before the first step, and after an edit. */
  readonly current: number;
  goTo(index: number): void;
  step(direction: 1 | -1): void;
}

/** `show` gets the lines of the file that a finding is about. */
export function useFindings(bench: Workbench, show: (lines: number[]) => void): FindingCursor {
  const { placed } = bench;
  const all = useMemo(() => new Findings(placed), [placed.layout, placed.firstLine]);
  const [place, setPlace] = useState<{ among?: Findings; index: number }>({ index: 0 });
  return useMemo(() => {
    const current = place.among === all ? place.index : -1;
    const goTo = (index: number): void => {
      const entry = all.take(index + 1).at(index);
      if (entry) {
        setPlace({ among: all, index });
        show(entry.lines.map((line) => bench.placed.firstLine + line).reverse());
      }
      bench.host.announce(entry ? `Finding ${index + 1}: ${entry.message}` : 'No findings.');
    };
    const step = (direction: 1 | -1): void => {
      // After an edit, which has most likely mended the finding, the next one has taken its place.
      const wanted = current < 0 ? place.index - Number(direction < 0) : current + direction;
      const count = all.take(wanted < 0 ? Infinity : wanted + 1).length;
      goTo(wanted < 0 ? Math.max(count - 1, 0) : wanted < count ? wanted : 0);
    };
    return { all, current, goTo, step };
  }, [bench, all, place]);
}

interface Props {
  readonly findings: FindingCursor;
  /** Then an edit shows in the list only when the typing pauses. */
  readonly isCostly: boolean;
}

export function FindingList({ findings: newest, isCostly }: Props): JSX.Element {
  const [settled, setSettled] = useState(newest);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(newest), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [newest]);
  const findings = isCostly && newest.current < 0 ? settled : newest;

  const list = useRef<HTMLUListElement>(null);
  useLayoutEffect(() => {
    list.current?.querySelector('[aria-selected=true]')?.scrollIntoView({ block: 'nearest' });
  }, [findings]);

  // Kept between renders, of which a drag makes one in every frame.
  return useMemo(() => {
    const { all, current } = findings;
    const first = Math.max(current - (current % PAGE), 0);
    const known = all.take(first + PAGE + 1);
    const entries = known.slice(first, first + PAGE);
    const count = known.length > first + PAGE ? `${withCommas(first + PAGE)}+` : known.length;
    const onKeyDown = (event: KeyboardEvent): void => {
      if (event.key !== 'ArrowDown' && event.key !== 'ArrowUp') return;
      event.preventDefault();
      findings.step(event.key === 'ArrowDown' ? 1 : -1);
    };
    return (
      <section class="findings">
        <h2>Findings {known.length > 0 && <span class="count">{count}</span>}</h2>
        {entries.length === 0 ? (
          <p class="row success">
            <Icon markup={passIcon} /> None in this field
          </p>
        ) : (
          <ul
            ref={list}
            role="listbox"
            tabIndex={0}
            aria-label="Findings"
            aria-activedescendant={current < 0 ? undefined : `finding-${current}`}
            onKeyDown={onKeyDown}
          >
            {entries.map(({ severity, message }, at) => (
              <li
                key={at}
                id={`finding-${first + at}`}
                role="option"
                class={`row ${severity}`}
                aria-selected={first + at === current}
                title={message}
                onClick={() => findings.goTo(first + at)}
              >
                <Icon markup={ICONS[severity]} />
                <span class="text">{message}</span>
              </li>
            ))}
          </ul>
        )}
      </section>
    );
  }, [findings]);
}
