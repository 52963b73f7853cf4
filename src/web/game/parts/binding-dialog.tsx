import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import {
  ACTION_NAMES,
  type Action,
  actionOf,
  DEFAULT_KEYS,
  DEFAULT_PAD,
  rebind,
} from '../../shared/input/bindings.ts';
import { keyLabel, padLabel } from '../../shared/input/labels.ts';
import { BACK_CONTROLS } from '../../shared/input/menu-commands.ts';
import { settings } from '../../shared/settings.ts';
import { useShell } from '../context.ts';
import { Dialog } from './menu.tsx';

export const DEVICES = {
  keys: { name: 'Keyboard', label: keyLabel, defaults: DEFAULT_KEYS, request: 'press a key' },
  pad: {
    name: 'Gamepad',
    label: padLabel,
    defaults: DEFAULT_PAD,
    request: 'press a button, or move a stick',
  },
};

export interface BindingChange {
  device: keyof typeof DEVICES;
  action: Action;
  way: 'replace' | 'add';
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
  const { label, defaults, request } = DEVICES[device];
  const bindings = settings.current[device];
  const back = BACK_CONTROLS[device];
  // An action that has lost the back control gets it again by the press that one would try.
  const backCancels = !defaults[action].includes(back) || bindings[action].includes(back);

  const bind = (input: string): void => {
    const owner = actionOf(bindings, input) ?? action;
    const changed = rebind(bindings, action, input, way);
    if (!changed) {
      setRefusal(
        `${label(input)} is the only control for “${ACTION_NAMES[owner]}”. Choose another.`,
      );
      return;
    }
    settings.change({ [device]: changed });
    if (owner !== action)
      notify(`“${ACTION_NAMES[owner]}” is now on ${changed[owner].map(label).join(', ')}.`, 'news');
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
        {ACTION_NAMES[action]}: {request}. {backCancels && `${label(back)} cancels.`}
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
