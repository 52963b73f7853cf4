import type { JSX } from 'preact';
import { makeButtons } from '../../../engine/button.ts';
import type { RulesName } from '../../../engine/rule-set.ts';
import { ACTION_NAMES, type Action } from '../../shared/input/bindings.ts';
import { BUTTONS, turnButtonCount } from '../../shared/input/held.ts';
import { keyLabel } from '../../shared/input/labels.ts';
import { settings } from '../../shared/settings.ts';

const SHOWN: Action[] = [
  'left',
  'right',
  'down',
  'clockwise',
  'anticlockwise',
  'third',
  'pause',
  'retry',
  'preview',
];

const SENSES: Partial<Record<Action, string>> = {
  clockwise: 'clockwise',
  anticlockwise: 'anticlockwise',
  third: 'anticlockwise',
};

/** The keys, as they are bound and as this keyboard prints them. */
export function Legend({ rules }: { rules: RulesName }): JSX.Element {
  const hasThird = turnButtonCount(rules) === 3;
  // Two of three turn buttons go the same way, so their letters tell them apart.
  const nameOf = (action: Action): string =>
    hasThird && SENSES[action]
      ? `${makeButtons(BUTTONS[rules][action] ?? 0)}: ${SENSES[action]}`
      : ACTION_NAMES[action];
  return (
    <section class="legend panel" aria-label="Keys">
      <dl>
        {SHOWN.filter((action) => hasThird || action !== 'third').map((action) => (
          <div key={action}>
            <dt>{nameOf(action)}</dt>
            <dd>
              {settings.current.keys[action].map((code) => (
                <kbd key={code}>{keyLabel(code)}</kbd>
              ))}
            </dd>
          </div>
        ))}
      </dl>
    </section>
  );
}
