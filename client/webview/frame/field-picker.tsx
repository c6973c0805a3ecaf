import previousIcon from '@vscode/codicons/src/icons/chevron-left.svg';
import nextIcon from '@vscode/codicons/src/icons/chevron-right.svg';
import filterIcon from '@vscode/codicons/src/icons/filter.svg';
import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { counted, shortened, withCommas } from '../../../core/diagnostics';
import { Button } from '../controls/controls';
import './field-picker.css';

/** A longer list shows the entries around the current one, with one at each end that leads on. */
const MAX_LISTED = 200;

/** The fields of a file, or the images of a label set. */
export interface Choices {
  readonly noun: 'field' | 'image';
  readonly names: readonly (string | undefined)[];
  readonly hasProblems: (index: number) => boolean;
}

interface Props {
  readonly choices: Choices;
  readonly current: number;
  readonly onPick: (index: number) => void;
}

export function FieldPicker({ choices, current, onPick }: Props): JSX.Element {
  const { noun, names, hasProblems } = choices;
  const [query, setQuery] = useState('');
  const [isFiltered, setFiltered] = useState(false);
  const isSearchable = names.length > MAX_LISTED;
  const matching = useMemo(() => {
    const found = search(names, isSearchable ? query : '');
    return isFiltered ? found.filter(hasProblems) : found;
  }, [choices, query, isFiltered]);

  const [before, after] = [
    matching.filter((it) => it < current),
    matching.filter((it) => it > current),
  ];
  const [previous, next] = [before.at(-1), after.at(0)];
  const earlier = Math.max(before.length - MAX_LISTED / 2, 0);
  const later = Math.max(after.length - MAX_LISTED / 2, 0);
  const listed = [...before.slice(earlier), current, ...after.slice(0, after.length - later)];
  const title = noun === 'field' ? 'Field' : 'Image';
  const all = counted(names.length, noun);
  return (
    <div class="field-picker" role="group" aria-label={`${title}s`}>
      <select
        aria-label={title}
        value={current}
        onChange={(event) => onPick(Number(event.currentTarget.value))}
      >
        {earlier > 0 && <option value={before[earlier - 1]}>{withCommas(earlier)} earlier…</option>}
        {listed.map((index) => (
          <option key={index} value={index}>
            {/* In front, where a long name cannot push it out of sight. */}
            {hasProblems(index) && '⚠ '}
            {shortened(names[index] ?? `${title} ${index}`)}
          </option>
        ))}
        {later > 0 && (
          <option value={after[after.length - later]}>{withCommas(later)} later…</option>
        )}
      </select>
      <Button
        icon={previousIcon}
        label={`Previous ${noun}`}
        disabled={previous === undefined}
        onClick={() => onPick(previous ?? current)}
      />
      <Button
        icon={nextIcon}
        label={`Next ${noun}`}
        disabled={next === undefined}
        onClick={() => onPick(next ?? current)}
      />
      <Button
        icon={filterIcon}
        label={`Only ${noun}s with problems`}
        pressed={isFiltered}
        onClick={() => setFiltered(!isFiltered)}
      />
      {isSearchable && (
        <input
          type="search"
          aria-label={noun === 'field' ? 'Find a field' : 'Find an image'}
          placeholder="Name or number"
          onInput={(event) => setQuery(event.currentTarget.value)}
          onKeyDown={(event) =>
            event.key === 'Enter' && matching.length > 0 && onPick(bestMatch(matching, query))
          }
        />
      )}
      <span>
        {matching.length < names.length || isFiltered
          ? `${withCommas(matching.length)} of ${all}`
          : all}
      </span>
    </div>
  );
}

function search(names: Choices['names'], query: string): number[] {
  const wanted = query.trim().toLowerCase();
  return [...names.keys()].filter(
    (at) => String(at) === wanted || (names[at] ?? '').toLowerCase().includes(wanted),
  );
}

/** The field with the number that was typed comes before those whose names include it. */
function bestMatch(matching: readonly number[], query: string): number {
  return matching.find((it) => String(it) === query.trim()) ?? matching[0];
}
