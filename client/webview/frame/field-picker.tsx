import previousIcon from '@vscode/codicons/src/icons/chevron-left.svg';
import nextIcon from '@vscode/codicons/src/icons/chevron-right.svg';
import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { Document, DocumentField } from '../../../core/document';
import { shortened, withCommas } from '../../../core/diagnostics';
import { Button } from '../controls/controls';
import './field-picker.css';

/** With more fields than this, the list has those around the current one, or those searched for. */
const MAX_LISTED = 200;

interface Props {
  readonly document: Document;
  readonly current: number;
  readonly onPick: (field: number) => void;
}

export function FieldPicker({ document, current, onPick }: Props): JSX.Element {
  const { fields } = document;
  const [query, setQuery] = useState('');
  const isSearchable = fields.length > MAX_LISTED;
  const found = useMemo(
    () => (isSearchable && query ? search(fields, query) : undefined),
    [fields, isSearchable, query],
  );
  const start = Math.max(Math.min(current - MAX_LISTED / 2, fields.length - MAX_LISTED), 0);
  const listed = found
    ? [...new Set([fields[current], ...found])]
    : fields.slice(start, start + MAX_LISTED);
  return (
    <div class="field-picker" role="group" aria-label="Fields">
      <select
        aria-label="Field"
        value={current}
        onChange={(event) => onPick(Number(event.currentTarget.value))}
      >
        {listed.map((placed) => (
          <option key={placed.number} value={placed.number}>
            {/* In front, where a long name cannot push it out of sight. */}
            {needsAttention(document, placed) && '⚠ '}
            {titleOf(placed)}
          </option>
        ))}
      </select>
      <Button
        icon={previousIcon}
        label="Previous field"
        disabled={current === 0}
        onClick={() => onPick(current - 1)}
      />
      <Button
        icon={nextIcon}
        label="Next field"
        disabled={current === fields.length - 1}
        onClick={() => onPick(current + 1)}
      />
      {isSearchable && (
        <input
          type="search"
          aria-label="Find a field"
          placeholder="Name or number"
          onInput={(event) => setQuery(event.currentTarget.value)}
          onKeyDown={(event) => event.key === 'Enter' && found?.[0] && onPick(found[0].number)}
        />
      )}
      <span>{withCommas(fields.length)} fields</span>
    </div>
  );
}

function titleOf({ number, name }: DocumentField): string {
  return name === undefined ? `Field ${number}` : shortened(name);
}

function needsAttention(document: Document, placed: DocumentField): boolean {
  return (
    [...document.diagnostics({ field: placed, only: 'statements' })].some(
      ({ severity }) => severity === 'error' || severity === 'warning',
    ) ||
    (placed.kind === 'layout' && placed.layout.problems.some((flags) => flags !== 0))
  );
}

/** The field with that number comes first. */
function search(fields: readonly DocumentField[], query: string): DocumentField[] {
  const wanted = query.trim().toLowerCase();
  const numbered = /^\d+$/.test(wanted) ? fields.slice(Number(wanted), Number(wanted) + 1) : [];
  const named = fields.filter(({ name }) => name?.toLowerCase().includes(wanted));
  return numbered.concat(named.slice(0, MAX_LISTED));
}
