// The tables of keys and pad controls, and the dialog that changes one.

import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import {
  ACTION_NAMES,
  ACTIONS,
  type Action,
  actionOf,
  BACK_CONTROLS,
  type Bindings,
  DEFAULT_KEYS,
  DEFAULT_PAD,
  MAX_INPUTS,
  rebind,
} from '../../shared/input/bindings.ts';
import { keyLabel, padLabel } from '../../shared/input/labels.ts';
import {
  DEFAULT_SHARED_KEYS,
  OWN_ACTIONS,
  SEAT_NAMES,
  SEATS,
  seatMove,
} from '../../shared/input/two-players.ts';
import { type Settings, settings } from '../../shared/settings.ts';
import { Dialog } from '../menu.tsx';
import { useShell } from '../shell.ts';
import './controls.css';

const KEYBOARD = {
  name: 'Keyboard',
  label: keyLabel,
  back: BACK_CONTROLS.keys,
  request: 'press a key',
};

/** By the setting that holds their bindings. */
const DEVICES = {
  keys: { ...KEYBOARD, defaults: DEFAULT_KEYS },
  sharedKeys: { ...KEYBOARD, defaults: DEFAULT_SHARED_KEYS },
  pad: {
    name: 'Gamepad',
    label: padLabel,
    back: BACK_CONTROLS.pad,
    request: 'press a button, or move a stick',
    defaults: DEFAULT_PAD,
  },
};

interface BindingChange {
  device: keyof typeof DEVICES;
  /** One of that device's: an `Action`, or a `SeatMove`. */
  action: string;
  way: 'replace' | 'add';
}

function bindingName(action: string): string {
  return action.replace(/\w+$/, (word) => ACTION_NAMES[word as Action]);
}

/** Settings of an earlier release may have such a key already, which must not block other changes. */
function isClash(key: string): boolean {
  const { keys, sharedKeys } = settings.current;
  return keys.pause.includes(key) && actionOf(sharedKeys, key) !== undefined;
}

/** Binds the next press on the device. Its back control, or a press on the other device, cancels. */
function BindingDialog({
  device,
  action,
  way,
  close,
}: BindingChange & { close(): void }): JSX.Element {
  const { controller, notify } = useShell();
  const [refusal, setRefusal] = useState('');
  const { label, back, request } = DEVICES[device];
  const defaults: Bindings<string> = DEVICES[device].defaults;
  const bindings: Bindings<string> = settings.current[device];
  // An action that has lost the back control gets it again by the press that one would try.
  const backCancels = !defaults[action].includes(back) || bindings[action].includes(back);

  const bind = (input: string): void => {
    const owner = actionOf(bindings, input) ?? action;
    const changed = rebind(bindings, action, input, way);
    if (!changed) {
      setRefusal(
        `${label(input)} is the only control for “${bindingName(owner)}”. Choose another.`,
      );
      return;
    }
    const { keys, sharedKeys } = { ...settings.current, [device]: changed } as Settings;
    // Pause's keys serve in a match too. A swap can hand one over, so each is looked at.
    const clash = keys.pause.find((key) => actionOf(sharedKeys, key) && !isClash(key));
    if (clash) {
      const move = bindingName(actionOf(sharedKeys, clash) as string);
      setRefusal(`${label(clash)} would be both “Pause” and “${move}” in a match. Choose another.`);
      return;
    }
    settings.change({ [device]: changed });
    if (owner !== action)
      notify(`“${bindingName(owner)}” is now on ${changed[owner].map(label).join(', ')}.`, 'news');
    close();
  };

  useLayoutEffect(() => {
    let hasTabbed = false;
    return controller.onPress(({ device: pressed, input, command }) => {
      // After Tab, Enter and Space are for the dialog's buttons.
      hasTabbed ||= input === 'Tab';
      if (hasTabbed && command === 'native') return false;
      if ((pressed === 'pad') !== (device === 'pad') || (input === back && backCancels)) close();
      else bind(input);
      return true;
    });
  }, [bindings]);

  return (
    <Dialog title="New control">
      <p>
        {bindingName(action)}: {request}. {backCancels && `${label(back)} cancels.`}
      </p>
      {refusal && (
        <p class="problem" role="alert">
          {refusal}
        </p>
      )}
      <div class="actions">
        <button type="button" data-back onClick={close}>
          Cancel
        </button>
        <button type="button" onClick={() => bind(back)}>
          Use {label(back)}
        </button>
      </div>
    </Dialog>
  );
}

export function BindingsTable(): JSX.Element {
  const [change, setChange] = useState<BindingChange>();
  const buttons = (device: BindingChange['device'], action: string): JSX.Element => {
    const inputs = (settings.current[device] as Bindings<string>)[action];
    const bound = inputs.map(DEVICES[device].label).join(', ') || 'None';
    const named = `${bindingName(action)}, ${DEVICES[device].name}`;
    return (
      <div>
        <button
          type="button"
          aria-label={`${named}: ${bound}`}
          onClick={() => setChange({ device, action, way: 'replace' })}
        >
          {bound}
        </button>
        <button
          type="button"
          class="add"
          aria-label={`Add to ${named}`}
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
          {OWN_ACTIONS.map((move) => (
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
