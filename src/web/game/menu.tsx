// The pieces that menus are made of.

import { signal } from '@preact/signals';
import type { ComponentChildren, ComponentType, JSX, RefObject } from 'preact';
import { useId, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { PixelText } from '../shared/widgets/text.tsx';
import { type Route, restoreScroll, useShell } from './shell.ts';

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
    const leftBy = root.current?.tagName === 'MAIN' ? restoreScroll(route) : undefined;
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

/** A button that leads to another screen. */
export function GoButton({ to, children }: { to: Route; children: string }): JSX.Element {
  const { go } = useShell();
  return (
    <button type="button" onClick={() => go(to)}>
      {children}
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
        {corner && <p class="who">{corner}</p>}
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

/** The page and each open dialog, of which only the last can be read and reached. */
const outlets = signal<readonly string[]>([]);

/** An outlet for the shell's notices. */
export function Notices(): JSX.Element {
  const { notices } = useShell();
  const outlet = useId();
  useLayoutEffect(() => {
    outlets.value = [...outlets.value, outlet];
    return () => {
      outlets.value = outlets.value.filter((each) => each !== outlet);
    };
  }, []);
  return (
    <div class="notices" role="status">
      {outlets.value.at(-1) === outlet && notices}
    </div>
  );
}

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

interface KeypadProps {
  label: string;
  keys: string;
  edit(change: (typed: string) => string): void;
}

/** Shown to a gamepad, which cannot type. */
export function Keypad({ label, keys, edit }: KeypadProps): JSX.Element {
  return (
    <fieldset class="letters columns" aria-label={label}>
      {[...keys].map((key) => (
        <button key={key} type="button" onClick={() => edit((typed) => typed + key)}>
          {key}
        </button>
      ))}
      <button
        type="button"
        class="erase"
        onClick={() => edit((typed) => [...typed].slice(0, -1).join(''))}
      >
        Erase
      </button>
    </fieldset>
  );
}
