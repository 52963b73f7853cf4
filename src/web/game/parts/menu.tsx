// The pieces that menus are made of.

import type { ComponentChildren, JSX, RefObject } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import { PixelText } from '../../shared/widgets/pixel-text.tsx';
import { type Route, useShell } from '../context.ts';
import { returnToPlace } from '../remembered.ts';
import { Notices } from './notices.tsx';

/**
 * Starts a screen or dialog: as it was left, or else at its top with the focus on its `data-first`
 * control. It is deaf to presses that were meant for the last one.
 */
export function useScreenRoot<Root extends HTMLElement>(): RefObject<Root | null> {
  const root = useRef<Root>(null);
  const { controller, route } = useShell();
  const { strays } = controller;
  useLayoutEffect(() => {
    strays.screenChanged();
    const leftBy = root.current?.tagName === 'MAIN' ? returnToPlace(route) : undefined;
    if (root.current instanceof HTMLDialogElement) root.current.showModal();
    const first =
      leftBy ??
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

export function BackButton({ onClick }: { onClick(): void }): JSX.Element {
  return (
    <button type="button" data-back aria-label="Back" onClick={onClick}>
      ←
    </button>
  );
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
        <BackButton onClick={() => go(back)} />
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
  before,
  class: kind = '',
  children,
}: {
  title: string;
  /** Stands before the heading. */
  before?: ComponentChildren;
  class?: string;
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
    <dialog ref={root} class={`panel ${kind}`} aria-labelledby={id} onCancel={cancel}>
      <div class="stack">
        <div class="row">
          {before}
          <h2 id={id} class="title">
            <PixelText text={title} />
          </h2>
        </div>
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
          <dt translate>{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
