import { useMemo, useState } from 'preact/hooks';
import { Diagnostics, type Entry } from '../diagnostics';
import type { Workbench } from '../workbench';

/** The user's place among a layout's diagnostics. */
export interface DiagnosticCursor {
  readonly all: Diagnostics;
  /** -1 before the first step, and after an edit. */
  readonly current: number;
  goTo(index: number): void;
  step(direction: 1 | -1): void;
}

interface Place {
  readonly among?: Diagnostics;
  readonly index: number;
}

export function useDiagnosticCursor(
  bench: Workbench,
  show: (entry: Entry) => void,
): DiagnosticCursor {
  const { host, document } = bench;
  const { placed } = bench.drawn.visible;
  const all = useMemo(
    () => new Diagnostics(document, placed),
    [placed.layout, placed.diagnostics, placed.outerErrors, placed.firstLine],
  );
  const [place, setPlace] = useState<Place>(() => {
    const saved = host.load('diagnostic') as { index: number; message: string } | undefined;
    const isThere = saved && all.take(saved.index + 1).at(saved.index)?.message === saved.message;
    return { among: isThere ? all : undefined, index: saved?.index ?? 0 };
  });
  return useMemo(() => {
    const current = place.among === all ? place.index : -1;
    const goTo = (index: number): void => {
      const entry = all.take(index + 1).at(index);
      if (entry) {
        setPlace({ among: all, index });
        host.save('diagnostic', { index, message: entry.message });
        show(entry);
      }
      host.announce(entry ? `Problem ${index + 1}: ${entry.message}` : 'No problems.');
    };
    const step = (direction: 1 | -1): void => {
      // After an edit, which has most likely mended the diagnostic, the next one has taken its place.
      const wanted = current < 0 ? place.index - Number(direction < 0) : current + direction;
      const count = all.take(wanted < 0 ? Infinity : wanted + 1).length;
      goTo(wanted < 0 ? Math.max(count - 1, 0) : wanted < count ? wanted : 0);
    };
    return { all, current, goTo, step };
  }, [host, all, place]);
}
