import { landscapeFor } from '../../../art/backdrop.ts';
import { GameScreen } from '../../../art/canvas.ts';
import type { DrawOptions } from '../../../art/painter.ts';
import { looks } from '../../shared/settings.ts';
import type { Shell } from '../context.ts';
import type { Session } from './session.ts';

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

  draw(session: Session, options: DrawOptions = {}): void {
    const view = session.game.view();
    this.#screen.draw(view, { ...session.drawOptions(), ...looks(), ...options });
    const label = `The field, at level ${view.level} with ${view.lines} lines`;
    if (label === this.#label) return;
    this.#label = label;
    this.#canvas.setAttribute('aria-label', label);
    this.#shell.showLandscape(landscapeFor(session.game.ruleSet, view.level));
  }
}
