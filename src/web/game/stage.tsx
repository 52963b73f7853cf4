// The game's canvases: the landscape behind the page, and the stage in front of it.

import type { JSX, RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { drawBackdrop, landscapeFor } from '../../art/backdrop.ts';
import { Bitmap } from '../../art/bitmap.ts';
import { GameScreen, keepCrisp, present } from '../../art/canvas.ts';
import type { DrawOptions } from '../../art/painter.ts';
import { SCENE_WIDTH } from '../../art/scenes.ts';
import { listen } from '../shared/browser.ts';
import { looks } from '../shared/settings.ts';
import type { Session } from './play/session.ts';
import type { Shell } from './shell.ts';

/** A canvas that fills the room it is given, at a whole-number scale. */
export function Stage({
  canvas,
  label,
}: {
  canvas: RefObject<HTMLCanvasElement | null>;
  label?: string;
}): JSX.Element {
  useLayoutEffect(() => keepCrisp(canvas.current as HTMLCanvasElement), [canvas]);
  return (
    <div class="stage">
      <canvas ref={canvas} role="img" aria-label={label} />
    </div>
  );
}

/** The landscape behind the whole page, in pixels about as large as the game's. */
export function Backdrop({ landscape }: { landscape: number }): JSX.Element {
  const ref = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const canvas = ref.current as HTMLCanvasElement;
    const paint = (): void => {
      const room = Math.max(Math.min(innerWidth, innerHeight) / SCENE_WIDTH, 2);
      const scale = Math.floor(room * devicePixelRatio) / devicePixelRatio || 2;
      const bitmap = new Bitmap(
        Math.ceil(innerWidth / scale) + 1,
        Math.ceil(innerHeight / scale) + 1,
      );
      drawBackdrop(bitmap, landscape);
      present(canvas, bitmap);
      canvas.style.width = `${bitmap.width * scale}px`;
    };
    paint();
    return listen('resize', paint);
  }, [landscape]);
  return (
    <div class="backdrop" aria-hidden="true">
      <canvas ref={ref} />
    </div>
  );
}

/** Shows a session, live or replayed, and plays its sounds. */
export class Presenter {
  readonly #canvas: HTMLCanvasElement;
  readonly #screen: GameScreen;
  readonly #shell: Pick<Shell, 'sound' | 'showLandscape'>;
  #label = '';

  constructor(canvas: HTMLCanvasElement, shell: Pick<Shell, 'sound' | 'showLandscape'>) {
    this.#canvas = canvas;
    this.#screen = new GameScreen(canvas);
    this.#shell = shell;
  }

  sound({ cues }: Session): void {
    for (const cue of cues) this.#shell.sound.cue(cue);
  }

  draw(session: Session, options: DrawOptions): void {
    const view = session.game.view();
    this.#screen.draw(view, { ...session.drawOptions(), ...looks(), ...options });
    const label = `The field, at level ${view.level} with ${view.lines} lines`;
    if (label === this.#label) return;
    this.#label = label;
    this.#canvas.setAttribute('aria-label', label);
    this.#shell.showLandscape(landscapeFor(session.game.ruleSet, view.level));
  }
}
