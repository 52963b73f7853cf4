import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import {
  ACTION_NAMES,
  ACTIONS,
  type Bindings,
  DEFAULT_KEYS,
  DEFAULT_PAD,
  MAX_INPUTS,
} from '../../shared/input/bindings.ts';
import {
  DEFAULT_SHARED_KEYS,
  MOVES,
  SEAT_NAMES,
  SEATS,
  seatMove,
} from '../../shared/input/two-players.ts';
import { settings } from '../../shared/settings.ts';
import { type BindingChange, BindingDialog, bindingName, DEVICES } from './binding-dialog.tsx';

export function BindingsTable(): JSX.Element {
  const [change, setChange] = useState<BindingChange>();
  const buttons = (device: BindingChange['device'], action: string): JSX.Element => {
    const inputs = (settings.current[device] as Bindings<string>)[action];
    const bound = inputs.map(DEVICES[device].label).join(', ') || 'None';
    const place = `${bindingName(action)}, ${DEVICES[device].name}`;
    return (
      <div>
        <button
          type="button"
          aria-label={`${place}: ${bound}`}
          onClick={() => setChange({ device, action, way: 'replace' })}
        >
          {bound}
        </button>
        <button
          type="button"
          class="add"
          aria-label={`Add to ${place}`}
          disabled={inputs.length >= MAX_INPUTS}
          onClick={() => setChange({ device, action, way: 'add' })}
        >
          +
        </button>
      </div>
    );
  };
  return (
    <>
      <table class="bindings">
        <thead>
          <tr>
            <th>Action</th>
            <th>{DEVICES.keys.name}</th>
            <th class="pad">{DEVICES.pad.name}</th>
          </tr>
        </thead>
        <tbody>
          {ACTIONS.map((action) => (
            <tr key={action}>
              <th scope="row" translate>
                {ACTION_NAMES[action]}
              </th>
              {/* Menus always answer to the arrow keys. */}
              <td>{action !== 'up' && buttons('keys', action)}</td>
              <td>{buttons('pad', action)}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <table class="bindings">
        <thead>
          <tr>
            <th>Two players</th>
            {SEAT_NAMES.map((name) => (
              <th key={name}>{name} keys</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {MOVES.map((move) => (
            <tr key={move}>
              <th scope="row" translate>
                {ACTION_NAMES[move]}
              </th>
              {SEATS.map((seat) => (
                <td key={seat}>{buttons('sharedKeys', seatMove(seat, move))}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      <div class="row">
        <button
          type="button"
          onClick={() =>
            settings.change({
              keys: DEFAULT_KEYS,
              pad: DEFAULT_PAD,
              sharedKeys: DEFAULT_SHARED_KEYS,
            })
          }
        >
          Reset the controls
        </button>
      </div>
      {change && <BindingDialog {...change} close={() => setChange(undefined)} />}
    </>
  );
}
