import type { ComponentChildren, JSX } from 'preact';
import { Icon } from '../../shared/widgets/icon.tsx';

const ICONS = { good: 'tick', bad: 'alert', waiting: 'wait' } as const;

interface BannerProps {
  tone: keyof typeof ICONS;
  /** What a screen reader announces, so it must not change with every frame. */
  text: string;
  children?: ComponentChildren;
}

/** How the comparison stands. */
export function Banner({ tone, text, children }: BannerProps): JSX.Element {
  return (
    <div class={`banner ${tone}`}>
      <Icon name={ICONS[tone]} />
      <p role="status">{text}</p>
      {children}
    </div>
  );
}
