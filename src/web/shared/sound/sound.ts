import { effect } from '@preact/signals';
import { listen, type Undo } from '../browser.ts';
import { settings } from '../settings.ts';
import { type Cue, renderEffects } from './effects.ts';
import { Music, TUNES } from './music.ts';
import { Synth } from './synth.ts';

const LOOK_AHEAD_SECONDS = 0.25;
/** By the volume setting. */
const GAINS = [0, 0.12, 0.26, 0.5, 0.8];

/** The page's sound. Until the browser allows it, every call does nothing, and nothing waits. */
export class Sound {
  #audio: { context: AudioContext; synth: Synth; output: GainNode } | undefined;
  #effects: Map<Cue, AudioBuffer> | undefined;

  /** Browsers let sound begin only on a gesture. Phones may stop it again, so each one retries. */
  attach(): void {
    for (const type of ['keydown', 'pointerup', 'click'] as const) listen(type, () => this.wake());
    effect(() => this.#setVolume());
  }

  wake(): void {
    try {
      if (!this.#audio) {
        const context = new AudioContext({ latencyHint: 'interactive' });
        const output = new GainNode(context);
        output.connect(context.destination);
        this.#audio = { context, synth: new Synth(context), output };
        renderEffects(context.sampleRate).then(
          (effects) => {
            this.#effects = effects;
          },
          () => {},
        );
      }
      const { context } = this.#audio;
      this.#setVolume();
      if (context.state !== 'running') context.resume().catch(() => {});
    } catch {
      // No sound device, or no Web Audio: the game goes on in silence.
    }
  }

  #setVolume(): void {
    // Read even while there is no sound, so that the effect follows the setting.
    const { volume } = settings.current;
    if (this.#audio) this.#audio.output.gain.value = GAINS[volume];
  }

  cue(cue: Cue): void {
    const audio = this.#audio;
    const buffer = this.#effects?.get(cue);
    if (!buffer || audio?.context.state !== 'running' || !settings.current.effects) return;
    const source = new AudioBufferSourceNode(audio.context, { buffer });
    source.connect(audio.output);
    source.start();
  }

  /** The chosen tune, or none. It begins at its start, unless it is the one that was playing. */
  chosenMusic(playing?: Music): Music | undefined {
    const tune = TUNES[settings.current.music - 1];
    if (playing && playing.tune === tune) return playing;
    return tune && new Music(tune);
  }

  /** Plays on from where the music stands, until the undo. */
  play(music: Music | undefined): Undo {
    let fader: GainNode | undefined;
    const timer = setInterval(() => {
      const audio = this.#audio;
      if (!music || audio?.context.state !== 'running') return;
      fader ??= new GainNode(audio.context);
      fader.connect(audio.output);
      music.scheduleUntil(audio.synth, fader, audio.context.currentTime + LOOK_AHEAD_SECONDS);
    }, 60);
    return () => {
      clearInterval(timer);
      fader?.gain.setTargetAtTime(0, fader.context.currentTime, 0.02);
    };
  }
}
