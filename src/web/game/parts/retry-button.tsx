import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { keyLabel } from '../../shared/input/labels.ts';
import { settings } from '../../shared/settings.ts';
import { useShell } from '../context.ts';

/** Has the retry control do this, for as long as the caller is on screen. */
export function useRetryControl(retry: () => void): void {
  const { controller } = useShell();
  useLayoutEffect(() =>
    controller.onPress(({ action }) => {
      if (action === 'retry') retry();
      return action === 'retry';
    }),
  );
}

/** A screen's main button, which the retry control presses too. */
export function RetryButton({
  retry,
  children,
}: {
  retry(): void;
  children: ComponentChildren;
}): JSX.Element {
  const [key] = settings.current.keys.retry;
  useRetryControl(retry);
  return (
    <button type="button" class="primary large" data-first onClick={retry}>
      {children} {key && <kbd>{keyLabel(key)}</kbd>}
    </button>
  );
}
