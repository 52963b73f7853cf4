import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useId, useLayoutEffect } from 'preact/hooks';
import { useShell } from '../context.ts';

/** The page and each open dialog, of which only the last can be read and reached. */
const places = signal<readonly string[]>([]);

/** A place for the shell's notices. */
export function Notices(): JSX.Element {
  const { notices } = useShell();
  const place = useId();
  useLayoutEffect(() => {
    places.value = [...places.value, place];
    return () => {
      places.value = places.value.filter((each) => each !== place);
    };
  }, []);
  return (
    <div class="notices" role="status">
      {places.value.at(-1) === place && notices}
    </div>
  );
}
