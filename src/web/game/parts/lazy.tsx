import { signal } from '@preact/signals';
import type { ComponentType, JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Route } from '../context.ts';
import { Menu } from './menu.tsx';

export const NOT_LOADED =
  'This part of the game could not be loaded. Check the connection, and reload the page.';

/** A screen whose script is fetched when it is first shown. */
export function lazyScreen<Props extends { screen: string; back?: Route }>(
  load: () => Promise<ComponentType<Props>>,
): (props: Props) => JSX.Element | null {
  const loaded = signal<ComponentType<Props>>();
  return (props) => {
    const [hasFailed, setFailed] = useState(false);
    const Screen = loaded.value;
    useLayoutEffect(() => {
      load().then(
        (screen) => (loaded.value = screen),
        () => setFailed(true),
      );
    }, []);
    if (Screen) return <Screen {...props} />;
    if (!hasFailed) return null;
    return (
      <Menu title="Not loaded" back={props.back ?? { screen: 'modes' }}>
        <p class="problem">{NOT_LOADED}</p>
      </Menu>
    );
  };
}
