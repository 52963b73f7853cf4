import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { listen, together, type Undo } from '../browser.ts';
import { ACTION_NAMES, type Action } from '../input/bindings.ts';
import type { Controller } from '../input/controller.ts';
import './touch-pad.css';
import { hasThirdTurn, type Layout } from '../input/held.ts';
import { Icon, type IconName } from './transport.tsx';

type TouchAction = Extract<Action, IconName | 'third'>;

const MOVES: TouchAction[] = ['left', 'down', 'right'];

/** Buttons for thumbs. Each finger is followed by itself, onto and off whichever it slides over. */
export function TouchPad({
  controller,
  layout,
}: {
  controller: Controller;
  layout: Layout;
}): JSX.Element {
  const fingers = useRef(new Map<number, Action | undefined>()).current;
  const [lit, setLit] = useState<(Action | undefined)[]>([]);

  const moveFinger = (id: number, action: Action | undefined): void => {
    if (fingers.get(id) !== action) {
      controller.held.release(`finger${id}`);
      if (action) controller.press(`finger${id}`, { device: 'touch', input: action, action });
    }
    fingers.set(id, action);
    setLit([...fingers.values()]);
  };
  const follow = ({ pointerId, clientX, clientY }: PointerEvent): void => {
    const under = document
      .elementFromPoint(clientX, clientY)
      ?.closest<HTMLElement>('[data-action]');
    moveFinger(pointerId, under?.dataset.action as Action | undefined);
  };
  const lift = (id: number): void => {
    moveFinger(id, undefined);
    fingers.delete(id);
  };
  useEffect(() => () => [...fingers.keys()].forEach(lift), []);

  const cluster = (name: string, actions: TouchAction[]): JSX.Element => (
    <fieldset
      class={`touch-pad ${name}`}
      aria-label={name === 'moves' ? 'Move' : 'Turn'}
      onPointerDown={(event) => {
        event.preventDefault();
        event.currentTarget.setPointerCapture(event.pointerId);
        follow(event);
      }}
      onPointerMove={(event) => fingers.has(event.pointerId) && follow(event)}
      onPointerUp={(event) => lift(event.pointerId)}
      onPointerCancel={(event) => lift(event.pointerId)}
      onContextMenu={(event) => event.preventDefault()}
    >
      {actions.map((action) => (
        <button
          key={action}
          type="button"
          tabIndex={-1}
          data-action={action}
          class={lit.includes(action) ? 'lit' : ''}
          aria-label={ACTION_NAMES[action]}
        >
          <Icon name={action === 'third' ? 'anticlockwise' : action} />
        </button>
      ))}
    </fieldset>
  );
  return (
    <>
      {cluster('moves', MOVES)}
      {cluster(
        'turns',
        hasThirdTurn(layout)
          ? ['anticlockwise', 'clockwise', 'third']
          : ['anticlockwise', 'clockwise'],
      )}
    </>
  );
}

/**
 * Browsers make no click of a tap while another finger is down. This does, for the buttons that
 * match. They must lie where two fingers cannot zoom, or a pinch would press them.
 */
export function clickWithSecondFinger(selector: string): Undo {
  let isCrowded = false;
  return together(
    listen('touchstart', ({ touches }) => {
      isCrowded = touches.length > 1;
    }),
    listen('touchend', (event) => {
      if (!isCrowded) return;
      for (const { target, clientX, clientY } of Array.from(event.changedTouches)) {
        const button = document.elementFromPoint(clientX, clientY)?.closest<HTMLElement>(selector);
        if (!button?.contains(target as Node)) continue;
        // So that a browser which does make the click makes no second one.
        if (event.cancelable) event.preventDefault();
        button.click();
      }
    }),
  );
}
