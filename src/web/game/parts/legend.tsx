import type { JSX } from 'preact';
import { ACTION_NAMES, type Action } from '../../shared/input/bindings.ts';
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

/** The keys, as they are bound and as this keyboard prints them. */
export function Legend({ tgm }: { tgm: boolean }): JSX.Element {
  const tgmNames: Partial<Record<Action, string>> = {
    anticlockwise: 'A: anticlockwise',
    clockwise: 'B: clockwise',
    third: 'C: anticlockwise',
  };
  return (
    <section class="legend panel" aria-label="Keys">
      <dl>
        {SHOWN.filter((action) => tgm || action !== 'third').map((action) => (
          <div key={action}>
            <dt>{(tgm && tgmNames[action]) || ACTION_NAMES[action]}</dt>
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
