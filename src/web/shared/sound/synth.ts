// Voices in the spirit of the Game Boy's: two pulses, a soft wave and noise.

export type Voice = 'square' | 'pulse' | 'wave' | 'noise';

export class Synth {
  readonly context: BaseAudioContext;
  #pulse: PeriodicWave | undefined;
  #noise: AudioBuffer | undefined;

  constructor(context: BaseAudioContext) {
    this.context = context;
  }

  /** The Fourier series of a pulse that is high for a quarter of its period. */
  #pulseWave(): PeriodicWave {
    this.#pulse ??= new PeriodicWave(this.context, {
      real: Array.from({ length: 32 }, (_, n) => (n ? Math.sin((n * Math.PI) / 4) / n : 0)),
    });
    return this.#pulse;
  }

  #noiseBuffer(): AudioBuffer {
    if (!this.#noise) {
      const { sampleRate } = this.context;
      const samples = new Float32Array(sampleRate >> 2).map(() => Math.random() * 2 - 1);
      this.#noise = new AudioBuffer({ length: samples.length, sampleRate });
      this.#noise.copyToChannel(samples, 0);
    }
    return this.#noise;
  }

  /** One note that decays. For noise, the pitch is the middle of its band. Times are in seconds. */
  play(
    output: AudioNode,
    voice: Voice,
    hertz: number,
    start: number,
    length: number,
    loudness: number,
  ): void {
    const { context } = this;
    const envelope = new GainNode(context, { gain: 0 });
    // The short ramps at both ends keep a note from clicking.
    envelope.gain
      .setValueAtTime(0, start)
      .linearRampToValueAtTime(loudness, start + 0.003)
      .linearRampToValueAtTime(loudness * (voice === 'noise' ? 0.1 : 0.45), start + length * 0.85)
      .linearRampToValueAtTime(0, start + length);
    envelope.connect(output);

    let source: AudioScheduledSourceNode;
    if (voice === 'noise') {
      source = new AudioBufferSourceNode(context, { buffer: this.#noiseBuffer() });
      source
        .connect(new BiquadFilterNode(context, { type: 'bandpass', frequency: hertz }))
        .connect(envelope);
    } else {
      const shape: OscillatorOptions =
        voice === 'pulse'
          ? { periodicWave: this.#pulseWave() }
          : { type: voice === 'wave' ? 'triangle' : 'square' };
      source = new OscillatorNode(context, { frequency: hertz, ...shape });
      source.connect(envelope);
    }
    source.onended = () => envelope.disconnect();
    source.start(start);
    source.stop(start + length);
  }
}

/** A pitch in hertz, or 0 for a rest, with its length in steps. */
export type Note = readonly [hertz: number, steps: number];

const SEMITONES: Record<string, number> = { c: 0, d: 2, e: 4, f: 5, g: 7, a: 9, b: 11 };

/** Reads notes such as `f#5:2`, which lasts two steps. `r` is a rest, and `|` only a bar line. */
export function parseNotes(score: string): Note[] {
  return score
    .split(/[\s|]+/)
    .filter(Boolean)
    .map((word) => {
      const match = /^(?:r|([a-g])(#?)(\d))(?::(\d+))?$/.exec(word);
      if (!match) throw new Error(`"${word}" is not a note`);
      const [, letter, sharp, octave, steps = 1] = match;
      const fromA4 = SEMITONES[letter] + sharp?.length + 12 * Number(octave) - 57;
      return [letter ? 440 * 2 ** (fromA4 / 12) : 0, Number(steps)];
    });
}
