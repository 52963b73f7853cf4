// Icons, and the keys that play and step through a game.

import type { ComponentChildren, JSX } from 'preact';
import './transport.css';

/** 16×16 paths on the pixel grid. */
const PATHS = {
  left: 'M11 2v12L3 8z',
  right: 'M5 2v12l8-6z',
  down: 'M2 5h12l-6 8z',
  back: 'M7 2v4h7v4H7v4L1 8z',
  close: 'M4 2l4 4 4-4 2 2-4 4 4 4-2 2-4-4-4 4-2-2 4-4-4-4z',
  play: 'M4 2l10 6-10 6z',
  pause: 'M3 2h4v12H3zM9 2h4v12H9z',
  stepBack: 'M9 3v10L2 8zM11 3h2v10h-2z',
  stepOn: 'M7 3v10l7-5zM3 3h2v10H3z',
  markBack: 'M1 3h2v10H1zM9 3v10L3 8zM15 3v10L9 8z',
  markOn: 'M13 3h2v10h-2zM7 3v10l6-5zM1 3v10l6-5z',
  undo: 'M6 1v3h4a5 5 0 0 1 0 10H5v-2h5a3 3 0 0 0 0-6H6v3L1 5z',
  redo: 'M10 1v3H6a5 5 0 0 0 0 10h5v-2H6a3 3 0 0 1 0-6h4v3l5-4z',
  clockwise: 'M8 2a6 6 0 1 0 6 7h-2a4 4 0 1 1-1.2-3.8L9 7h6V1l-2.8 2.8A6 6 0 0 0 8 2z',
  anticlockwise: 'M8 2a6 6 0 1 1-6 7h2a4 4 0 1 0 1.2-3.8L7 7H1V1l2.8 2.8A6 6 0 0 1 8 2z',
  tick: 'M1 9l2-2 3 3 7-7 2 2-9 9z',
  alert: 'M6 1h4l-1 9H7zM6 12h4v3H6z',
  download: 'M5 0h6v4h4v2h-2v2h-2v2H9v2H7v-2H5V8H3V6H1V4h4zM1 14h14v2H1z',
  wait: 'M1 7h3v3H1zM6 7h3v3H6zM11 7h3v3h-3z',
};
export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }): JSX.Element {
  return (
    <svg class="icon" viewBox="0 0 16 16" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}

interface ButtonProps {
  icon: IconName;
  label: string;
  /** For the tooltip. */
  shortcut?: string;
  /** Unlike `disabled`, this lets the button keep the focus. */
  idle?: boolean;
  id?: string;
  class?: string;
  onClick(): void;
}

export function IconButton({ icon, label, shortcut, idle, ...rest }: ButtonProps): JSX.Element {
  const title = shortcut ? `${label} (${shortcut})` : label;
  return (
    <button type="button" aria-label={label} aria-disabled={idle} title={title} {...rest}>
      <Icon name={icon} />
    </button>
  );
}

interface TransportProps {
  plays: boolean;
  toggle(): void;
  step(way: -1 | 1): void;
  /** A longer step, by what it leads to. */
  skip?: readonly [to: string, go: (way: -1 | 1) => void];
  /** Whether the tooltips name the bench's keys. */
  hasShortcuts?: boolean;
  /** For the key that plays. */
  id?: string;
  idle?: boolean;
  /** What stands beside the keys. */
  children: ComponentChildren;
}

export function Transport({
  plays,
  toggle,
  step,
  skip,
  hasShortcuts,
  children,
  ...rest
}: TransportProps): JSX.Element {
  const key = (
    icon: IconName,
    label: string,
    shortcut: string,
    onClick: () => void,
    more = {},
  ): JSX.Element => (
    <IconButton
      {...{ icon, label, onClick }}
      shortcut={hasShortcuts ? shortcut : undefined}
      {...more}
    />
  );
  const main = { class: 'primary', ...rest };
  return (
    <div class="transport row">
      <div class="keys">
        {skip && key('markBack', `Previous ${skip[0]}`, '[', () => skip[1](-1))}
        {key('stepBack', 'Step back', ',', () => step(-1))}
        {key(plays ? 'pause' : 'play', plays ? 'Pause' : 'Play', 'Space', toggle, main)}
        {key('stepOn', 'Step forward', '.', () => step(1))}
        {skip && key('markOn', `Next ${skip[0]}`, ']', () => skip[1](1))}
      </div>
      {children}
    </div>
  );
}
