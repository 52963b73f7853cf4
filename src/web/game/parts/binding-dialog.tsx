import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import {
  ACTION_NAMES,
  type Action,
  actionOf,
  type Bindings,
  DEFAULT_KEYS,
  DEFAULT_PAD,
  rebind,
} from '../../shared/input/bindings.ts';
import { keyLabel, padLabel } from '../../shared/input/labels.ts';
import { BACK_CONTROLS } from '../../shared/input/menu-commands.ts';
import { DEFAULT_SHARED_KEYS } from '../../shared/input/two-players.ts';
import { type Settings, settings } from '../../shared/settings.ts';
import { useShell } from '../context.ts';
import { Dialog } from './menu.tsx';

const KEYBOARD = {
  name: 'Keyboard',
  label: keyLabel,
  back: BACK_CONTROLS.keys,
  request: 'press a key',
};

/** By the setting that holds their bindings. */
export const DEVICES = {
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

export interface BindingChange {
  device: keyof typeof DEVICES;
  /** One of that device's: an `Action`, or a `SeatMove`. */
  action: string;
  way: 'replace' | 'add';
}

export function bindingName(action: string): string {
  return action.replace(/\w+$/, (word) => ACTION_NAMES[word as Action]);
}

/** Settings of an earlier release may have such a key already, which must not block other changes. */
function isClash(key: string): boolean {
  const { keys, sharedKeys } = settings.current;
  return keys.pause.includes(key) && actionOf(sharedKeys, key) !== undefined;
}

/** Binds the next press on the device. Its back control, or a press on the other device, cancels. */
export function BindingDialog({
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
