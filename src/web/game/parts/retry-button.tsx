import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { Action } from '../../shared/input/bindings.ts';
import { keyLabel } from '../../shared/input/labels.ts';
import { settings } from '../../shared/settings.ts';
import { useShell } from '../context.ts';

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

interface Props {
  retry(): void;
  control?: Action;
  children: ComponentChildren;
}

/** A button for another go, which its control presses too. The retry control's is the main one. */
export function RetryButton({ retry, control = 'retry', children }: Props): JSX.Element {
  const [key] = settings.current.keys[control];
  useRetryControl(retry, control);
  const main = control === 'retry' && { class: 'primary large', 'data-first': true };
  return (
    <button type="button" {...main} onClick={retry}>
      {children} {key && <kbd>{keyLabel(key)}</kbd>}
    </button>
  );
}
