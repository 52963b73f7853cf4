export type Undo = () => void;

/** Listens on the window, where the document's events arrive too. */
export function listen<Type extends keyof WindowEventMap>(
  type: Type,
  listener: (event: WindowEventMap[Type]) => void,
  options?: EventListenerOptions,
): Undo {
  window.addEventListener(type, listener, options);
  return () => window.removeEventListener(type, listener, options);
}

/** Calls back when the user looks away: the window loses focus, or the page is hidden or left. */
export function onLeave(listener: () => void): Undo {
  const onVisibility = (): void => {
    if (document.hidden) listener();
  };
  document.addEventListener('visibilitychange', onVisibility);
  return together(listen('blur', listener), listen('pagehide', listener), () =>
    document.removeEventListener('visibilitychange', onVisibility),
  );
}

export function together(...undos: Undo[]): Undo {
  return () => {
    for (const undo of undos) undo();
  };
}
