import type { ComponentChildren, JSX } from 'preact';
import { PixelText, Prose } from '../../shared/widgets/pixel-text.tsx';

interface SectionProps {
  title: string;
  lead: string;
  class: string;
  children: ComponentChildren;
}

export function Section({ title, lead, children, ...rest }: SectionProps): JSX.Element {
  return (
    <section class={`section stack ${rest.class}`} aria-label={title}>
      <header>
        <h2>
          <PixelText text={title} />
        </h2>
        <p class="muted">
          <Prose>{lead}</Prose>
        </p>
      </header>
      {children}
    </section>
  );
}
