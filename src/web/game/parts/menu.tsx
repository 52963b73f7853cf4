// The pieces that menus are made of.

import type { ComponentChildren, JSX, RefObject } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import { PixelText } from '../../shared/widgets/pixel-text.tsx';
import { type Route, useShell } from '../context.ts';
import { Notices } from './notices.tsx';

/**
 * Starts a screen or dialog: at its top, with the focus on its `data-first` control, and deaf to
 * presses that were meant for the last one.
 */
export function useScreenRoot<Root extends HTMLElement>(): RefObject<Root | null> {
  const root = useRef<Root>(null);
  const { strays } = useShell().controller;
  useLayoutEffect(() => {
    strays.screenChanged();
    if (root.current?.tagName === 'MAIN') scrollTo(0, 0);
    if (root.current instanceof HTMLDialogElement) root.current.showModal();
    const first =
      root.current?.querySelector<HTMLElement>('[data-first]') ??
      root.current?.querySelector('button:not(.notices *)');
    first?.focus({ preventScroll: true });
    // Keys and pads act on it, so their users must see it, even under a long list.
    if (first?.matches(':focus-visible, .with-pad *')) first.scrollIntoView({ block: 'nearest' });
    // What a dialog uncovers is new too.
    return () => strays.screenChanged();
  }, []);
  return root;
}

interface MenuProps {
  title: string;
  back: Route;
  /** Stands at the end of the heading's row. */
  corner?: ComponentChildren;
  children: ComponentChildren;
}

export function Menu({ title, back, corner, children }: MenuProps): JSX.Element {
  const { go } = useShell();
  return (
    <main ref={useScreenRoot()} class="menu panel stack">
      <header>
        <button type="button" data-back aria-label="Back" onClick={() => go(back)}>
          <svg viewBox="0 0 7 7" width="14" aria-hidden="true" class="pixel-text">
            <path d="M3 0h1v2h3v3H4v2H3V6H2V5H1V4H0V3h1V2h1V1h1z" />
          </svg>
        </button>
        <h1>
          <PixelText text={title} />
        </h1>
        {corner}
      </header>
      {children}
    </main>
  );
}

/** Open for as long as it is rendered. Escape, or a pad's back button, presses its `data-back`. */
export function Dialog({
  title,
  children,
}: {
  title: string;
  children: ComponentChildren;
}): JSX.Element {
  const id = useId();
  const opener = useRef(document.activeElement as HTMLElement | null).current;
  const root = useScreenRoot<HTMLDialogElement>();
  useLayoutEffect(
    () => () => {
      root.current?.close();
      opener?.focus();
    },
    [],
  );
  const cancel = (event: Event): void => {
    // A file picker's own `cancel` bubbles up too.
    if (event.target !== root.current) return;
    event.preventDefault();
    root.current?.querySelector<HTMLElement>('[data-back]')?.click();
  };
  return (
    <dialog ref={root} class="panel" aria-labelledby={id} onCancel={cancel}>
      <div class="stack">
        <h2 id={id}>
          <PixelText text={title} />
        </h2>
        <Notices />
        {children}
      </div>
    </dialog>
  );
}

export function numbers(from: number, to: number): [number, string][] {
  return Array.from({ length: to - from + 1 }, (_, index) => [from + index, String(from + index)]);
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
          <dt>{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
