import type { ComponentChildren, JSX } from 'preact';
import { makeButtons } from '../../../engine/button.ts';
import type { RulesName } from '../../../engine/rule-set.ts';
import { ACTION_NAMES, type Action } from '../../shared/input/bindings.ts';
import { BUTTONS, hasThirdTurn } from '../../shared/input/held.ts';
import { keyLabel } from '../../shared/input/labels.ts';
import { OWN_ACTIONS, SEAT_NAMES, SEATS, seatMove } from '../../shared/input/two-players.ts';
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
  'takeBack',
  'preview',
];

/** Short enough for the margin beside the field. */
const NAMES: Record<Action, string> = {
  ...ACTION_NAMES,
  clockwise: 'Turn right',
  anticlockwise: 'Turn left',
  third: 'Turn left',
  preview: 'Preview',
  takeBack: 'Take back',
};

function Keys({
  label,
  rows,
  title,
}: {
  label: string;
  title?: ComponentChildren;
  rows: [string, string[]][];
}): JSX.Element {
  return (
    <section class="legend panel" aria-label={label}>
      {title && <h2>{title}</h2>}
      <dl>
        {rows.map(([name, codes]) => (
          <div key={name} class="row spread">
            <dt translate>{name}</dt>
            <dd class="row close">
              {codes.map((code) => (
                <kbd key={code}>{keyLabel(code)}</kbd>
              ))}
            </dd>
          </div>
        ))}
      </dl>
    </section>
  );
}

/** The keys, as they are bound and as this keyboard prints them. */
export function Legend({
  rules,
  takesBack,
}: {
  rules: RulesName;
  takesBack: boolean;
}): JSX.Element {
  const hasThird = hasThirdTurn(rules);
  // Two of three turn buttons go the same way, so their letters tell them apart.
  const nameOf = (action: Action): string =>
    hasThird && /clockwise|third/.test(action)
      ? `${makeButtons(BUTTONS[rules][action] ?? 0)}: ${NAMES[action].toLowerCase()}`
      : NAMES[action];
  const shown = SHOWN.filter(
    (action) => (hasThird || action !== 'third') && (takesBack || action !== 'takeBack'),
  );
  return (
    <Keys
      label="Keys"
      rows={shown.map((action) => [nameOf(action), settings.current.keys[action]])}
    />
  );
}

/** Each of two players' keys, under that player's name if there is one. */
export function SharedLegend({ names }: { names: (string | undefined)[] }): JSX.Element {
  const { sharedKeys } = settings.current;
  return (
    <>
      {SEATS.map((seat) => (
        <Keys
          key={seat}
          label={`${SEAT_NAMES[seat]} keys`}
          title={
            <>
              {SEAT_NAMES[seat]} <bdi>{names[seat]}</bdi>
            </>
          }
          rows={OWN_ACTIONS.map((move) => [NAMES[move], sharedKeys[seatMove(seat, move)]])}
        />
      ))}
    </>
  );
}
