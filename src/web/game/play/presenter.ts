import type { Replay } from '../../../replay/replay.ts';
import { landscapeFor } from '../../shared/draw/backdrop.ts';
import { type DrawOptions, GameScreen } from '../../shared/draw/screen.ts';
import { looks } from '../../shared/settings.ts';
import type { Shell } from '../context.ts';
import { endBanner, type Session } from './session.ts';

/** Shows a session, live or replayed, and plays its sounds. */
export class Presenter {
  readonly #canvas: HTMLCanvasElement;
  readonly #screen: GameScreen;
  readonly #replay: Replay;
  readonly #shell: Pick<Shell, 'sound' | 'showLandscape'>;
  #label = '';

  constructor(
    canvas: HTMLCanvasElement,
    replay: Replay,
    shell: Pick<Shell, 'sound' | 'showLandscape'>,
  ) {
    this.#canvas = canvas;
    this.#screen = new GameScreen(canvas);
    this.#replay = replay;
    this.#shell = shell;
  }

  sound({ cues }: Session): void {
    for (const cue of cues) this.#shell.sound.cue(cue);
  }

  draw({ run }: Session, options: DrawOptions = {}): void {
    const view = run.view();
    const banner = endBanner(view, this.#replay.mode);
    this.#screen.draw(view, { ...run.drawOptions(), ...looks(), banner, ...options });
    const label = `The field, at level ${view.level} with ${view.lines} lines`;
    if (label === this.#label) return;
    this.#label = label;
    this.#canvas.setAttribute('aria-label', label);
    this.#shell.showLandscape(landscapeFor(this.#replay.rules, view.level));
  }
}
