// The buttons that lead on from a game: to another go, or to the lab.

import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { Link } from '../../formats/link.ts';
import type { Action } from '../shared/input/bindings.ts';
import { keyLabel } from '../shared/input/labels.ts';
import { settings } from '../shared/settings.ts';
import { NOT_LOADED } from './menu.tsx';
import { reasonFor } from './saving/storage.ts';
import { useShell } from './shell.ts';

/** Has the retry control, or another, do this for as long as the caller is on screen. */
export function useRetryControl(retry: () => void, control: Action = 'retry'): void {
  const { controller } = useShell();
  useLayoutEffect(() =>
    controller.onPress(({ action }) => {
      if (action === control) retry();
      return action === control;
    }),
  );
}

interface RetryProps {
  retry(): void;
  control?: Action;
  children: ComponentChildren;
}

/** A button for another go, which its control presses too. The retry control's is the main one. */
export function RetryButton({ retry, control = 'retry', children }: RetryProps): JSX.Element {
  const [key] = settings.current.keys[control];
  useRetryControl(retry, control);
  const main = control === 'retry' && { class: 'primary large', 'data-first': true };
  return (
    <button type="button" {...main} onClick={retry}>
      {children} {key && <kbd>{keyLabel(key)}</kbd>}
    </button>
  );
}

interface LabButtonProps {
  link(): Link;
  'aria-label'?: string;
  children?: ComponentChildren;
}

/** The lab gets a tab of its own, so that this screen, and any result not yet stored, stays. */
export function LabButton({
  link,
  children = 'Open in the lab',
  ...rest
}: LabButtonProps): JSX.Element {
  const { notify, controller } = useShell();
  const open = async (): Promise<void> => {
    // So that a double click opens one tab.
    controller.strays.screenChanged();
    const asked = link();
    const links = await import('../../formats/link.ts').catch(() => notify(NOT_LOADED));
    try {
      if (links) window.open(`lab/${links.makeLink(asked)}`, '_blank', 'noopener');
    } catch (error) {
      notify(`The lab cannot open it: ${reasonFor(error)}.`);
    }
  };
  return (
    <button type="button" {...rest} onClick={open}>
      {children}
    </button>
  );
}
