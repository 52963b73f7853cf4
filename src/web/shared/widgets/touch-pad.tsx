import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { ACTION_NAMES, type Action } from '../input/bindings.ts';
import type { Controller } from '../input/controller.ts';
import '../style/touch-pad.css';

const MOVES: Action[] = ['left', 'down', 'right'];

/** 16×16 paths. */
const ICONS: Partial<Record<Action, string>> = {
  left: 'M11 2v12L3 8z',
  right: 'M5 2v12l8-6z',
  down: 'M2 5h12l-6 8z',
  clockwise:
    'M8 2a6 6 0 1 0 6 6.6h-2.2A3.8 3.8 0 1 1 10.6 5.2L8.5 7H14V1.8l-1.8 1.9A6 6 0 0 0 8 2z',
};

/** Buttons for thumbs. Each finger is followed by itself, onto and off whichever it slides over. */
export function TouchPad({
  controller,
  turns,
}: {
  controller: Controller;
  turns: 2 | 3;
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

  const cluster = (name: string, actions: Action[]): JSX.Element => (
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
          <svg viewBox="0 0 16 16" aria-hidden="true">
            <path d={ICONS[action] ?? ICONS.clockwise} />
          </svg>
        </button>
      ))}
    </fieldset>
  );
  return (
    <>
      {cluster('moves', MOVES)}
      {cluster(
        'turns',
        turns === 3 ? ['anticlockwise', 'clockwise', 'third'] : ['anticlockwise', 'clockwise'],
      )}
    </>
  );
}
