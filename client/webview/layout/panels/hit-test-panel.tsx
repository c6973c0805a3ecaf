import holdsIcon from '@vscode/codicons/src/icons/check.svg';
import failsIcon from '@vscode/codicons/src/icons/close.svg';
import type { JSX } from 'preact';
import { formatExact } from '../../../../core/geometry';
import { Icon } from '../../controls/controls';
import type { PanelProps } from '../editor';
import { hitTestOf, type Operand } from '../hit-test';

export function HitTestPanel({ editor }: PanelProps): JSX.Element | null {
  const test = hitTestOf(editor.model);
  if (!test) return null;
  const nameOf = ({ name, edge }: Operand): string => `${name}.${edge}`;
  return (
    <section class="hit-test" aria-label="Hit test">
      <h2>
        Hit test <span class="count">{test.isHit ? 'hit' : 'miss'}</span>
      </h2>
      <ul>
        {test.comparisons.map(({ first, operator, second, holds }) => (
          <li key={first.edge} class={`row ${holds ? 'success' : 'error'}`}>
            <Icon markup={holds ? holdsIcon : failsIcon} />
            <span>{`${nameOf(first)} ${operator} ${nameOf(second)}`}</span>
            <b>{` ${formatExact(first.value)} ${operator} ${formatExact(second.value)}`}</b>
            <span class="offscreen">{holds ? ' holds' : ' fails'}</span>
          </li>
        ))}
      </ul>
      <p>{test.conclusion}</p>
    </section>
  );
}
