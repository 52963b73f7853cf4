import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import {
  ACTION_NAMES,
  ACTIONS,
  type Action,
  DEFAULT_KEYS,
  DEFAULT_PAD,
  rebind,
} from '../../shared/input/bindings.ts';
import { keyLabel, padLabel } from '../../shared/input/labels.ts';
import { settings } from '../../shared/settings.ts';
import { useShell } from '../context.ts';
import { Dialog } from './menu.tsx';

interface Slot {
  device: 'keys' | 'pad';
  action: Action;
}

const DEVICES = [
  ['keys', 'Keyboard', keyLabel],
  ['pad', 'Gamepad', padLabel],
] as const;

export function BindingsTable(): JSX.Element {
  const current = settings.current;
  const [slot, setSlot] = useState<Slot>();
  return (
    <>
      <table class="bindings">
        <thead>
          <tr>
            <th>Action</th>
            {DEVICES.map(([, name]) => (
              <th key={name}>{name}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {ACTIONS.map((action) => (
            <tr key={action}>
              <th scope="row">{ACTION_NAMES[action]}</th>
              {DEVICES.map(([device, name, label]) => {
                const bound = current[device][action].map(label).join(', ') || 'None';
                // Menus always answer to the arrow keys.
                const fixed = device === 'keys' && action === 'up';
                return (
                  <td key={device}>
                    {!fixed && (
                      <button
                        type="button"
                        aria-label={`${ACTION_NAMES[action]}, ${name}: ${bound}`}
                        onClick={() => setSlot({ device, action })}
                      >
                        {bound}
                      </button>
                    )}
                  </td>
                );
              })}
            </tr>
          ))}
        </tbody>
      </table>
      <div class="row">
        <button
          type="button"
          onClick={() => settings.change({ keys: DEFAULT_KEYS, pad: DEFAULT_PAD })}
        >
          Reset the controls
        </button>
      </div>
      {slot && <Capture {...slot} close={() => setSlot(undefined)} />}
    </>
  );
}

/** Binds the next press on the slot's device. Escape, or a press on the other device, cancels. */
function Capture({ device, action, close }: Slot & { close(): void }): JSX.Element {
  const { controller } = useShell();
  useLayoutEffect(
    () =>
      controller.onPress((press) => {
        if (press.input === 'Tab') return false;
        const cancelled =
          press.input === 'Escape' || (press.device === 'pad') !== (device === 'pad');
        if (!cancelled)
          settings.change({ [device]: rebind(settings.current[device], action, press.input) });
        close();
        return true;
      }),
    [],
  );
  return (
    <Dialog title="New control">
      <p>
        {ACTION_NAMES[action]}:{' '}
        {device === 'keys' ? 'press a key.' : 'press a button, or move a stick.'}
      </p>
      <button type="button" data-back onClick={close}>
        Cancel
      </button>
    </Dialog>
  );
}
