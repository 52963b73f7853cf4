import { parseNotes, Synth, type Voice } from './synth.ts';

/** A voice, its notes, the seconds of one step, and its loudness. */
// biome-ignore format: a table
const EFFECTS = {
  menu:            ['pulse',  'a5',                           0.03,  0.10],
  shift:           ['square', 'e5',                           0.022, 0.07],
  turn:            ['pulse',  'a5 e6',                        0.022, 0.13],
  refused:         ['square', 'f2 e2',                        0.03,  0.10],
  initialRotation: ['pulse',  'c6 g6 c7',                     0.02,  0.18],
  landing:         ['noise',  'c7',                           0.04,  0.45],
  lock:            ['wave',   'a3 d3 g2',                     0.025, 0.55],
  clear:           ['pulse',  'g5 b5 d6 g6:3',                0.045, 0.20],
  tetris:          ['square', 'c5 e5 g5 c6 e5 g5 c6 e6 g6:5', 0.045, 0.16],
  levelUp:         ['square', 'r:4 d6 a5 d6 f#6:3',           0.07,  0.13],
  garbage:         ['noise',  'c3 e3 g3:2',                   0.06,  1.00],
  alarm:           ['square', 'b5:2 f5:2 b5:2 f5:2',          0.05,  0.09],
  ready:           ['square', 'a4',                           0.25,  0.15],
  go:              ['square', 'a5',                           0.4,   0.15],
  win:             ['pulse',  'r:2 g5 c6 e6 g6:2 e6 g6:5',    0.09,  0.22],
  lose:            ['pulse',  'e5:2 d#5:2 b4:2 g4:2 e4:5',    0.09,  0.22],
  fanfare1:        ['pulse',  'g5 c6 e6:4',                   0.11,  0.20],
  fanfare2:        ['pulse',  'c5 f5 a5 c6:3 a5 a#5 c6 d6:2 e6:2 f6:6', 0.11, 0.20],
  fanfare3:        ['square', `g4 c5 e5 g5:3 e5 g5:2 a4 d5 f5 a5:3 f5 a5:2 b4 d5 g5 b5:2 a5 b5 d6:2
                               c6:3 g5 c6 e6 d6:2 b5 d6 e6:2 g6:2 c7:8`, 0.11, 0.14],
} satisfies Record<string, [Voice, string, number, number]>;

/** Something that happened on a frame, and has a sound. */
export type Cue = keyof typeof EFFECTS;

async function render(cue: Cue, sampleRate: number): Promise<[Cue, AudioBuffer]> {
  const [voice, score, step, loudness] = EFFECTS[cue];
  const notes = parseNotes(score);
  const seconds = notes.reduce((sum, [, steps]) => sum + steps * step, 0);
  const context = new OfflineAudioContext(1, Math.ceil(seconds * sampleRate), sampleRate);
  const synth = new Synth(context);
  let time = 0;
  for (const [hertz, steps] of notes) {
    if (hertz > 0) synth.play(context.destination, voice, hertz, time, steps * step, loudness);
    time += steps * step;
  }
  return [cue, await context.startRendering()];
}

/** Synthesises every effect once, so that a frame which sounds one has only a buffer to start. */
export async function renderEffects(sampleRate: number): Promise<Map<Cue, AudioBuffer>> {
  const cues = Object.keys(EFFECTS) as Cue[];
  return new Map(await Promise.all(cues.map((cue) => render(cue, sampleRate))));
}
