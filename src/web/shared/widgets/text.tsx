// Headings, prose and figures.

import type { ComponentChildren, JSX } from 'preact';
import { eachDot, GLYPH_HEIGHT, textWidth } from '../../../art/font.ts';
import './text.css';

/** Our own words in the game's font, `--dot` to a pixel. Users' text never goes through here. */
export function PixelText({ text }: { text: string }): JSX.Element {
  const capitals = text.toUpperCase();
  const width = textWidth(capitals);
  let path = '';
  eachDot(capitals, (x, y) => {
    path += `M${x} ${y}h1v1h-1z`;
  });
  return (
    <>
      <span class="visually-hidden">{text}</span>
      <svg
        class="pixel-text"
        aria-hidden="true"
        viewBox={`0 0 ${width} ${GLYPH_HEIGHT}`}
        style={{ width: `calc(${width} * var(--dot))` }}
      >
        <path d={path} />
      </svg>
    </>
  );
}

/** Our own words, which a browser may translate. It replaces their node, so new words get a new one. */
export function Prose({ children }: { children?: string }): JSX.Element {
  return (
    <span key={children} translate>
      {children}
    </span>
  );
}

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

export function Facts({
  facts,
}: {
  facts: readonly (readonly [string, ComponentChildren])[];
}): JSX.Element {
  return (
    <dl class="facts">
      {facts.map(([label, value]) => (
        <div key={label}>
          <dt class="muted" translate>
            {label}
          </dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
