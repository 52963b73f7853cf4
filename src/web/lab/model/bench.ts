// What is open in the lab, where the cursor stands, and who is playing. It knows no DOM, and it
// keeps nothing: no game here can reach a profile.

import { type Signal, signal } from '@preact/signals';
import { computerPlayer, type Player } from '../../../cpu/index.ts';
import type { AnyGame } from '../../../engine/index.ts';
import { isSoloDx, type Replay } from '../../../replay/replay.ts';
import type { Mark, Track } from '../../shared/reel.ts';
import { annotationsOf, withMeta, withNotesBefore } from './annotations.ts';
import { History } from './history.ts';
import { type RomFrame, RomTimeline, type TestRom } from './rom-timeline.ts';
import { put, Timeline } from './timeline.ts';
import { inLabWords, withoutGalleryWords } from './words.ts';

export const SPEEDS: readonly number[] = [0.1, 0.25, 0.5, 1, 2, 4, 8];

/** `replay` plays the inputs that are there. The last two record new ones. */
type Motion = 'paused' | 'replay' | 'live' | 'computer';

/** A point in a timeline, with both sides there. A new one is made whenever either side moves. */
export interface Cursor {
  timeline: Timeline;
  at: number;
  game: AnyGame;
  /** There for solo DX, once the emulator has loaded. */
  romTimeline?: RomTimeline;
  /** There once the ROM has got this far. */
  rom?: RomFrame;
}

interface UndoStep {
  replay: Replay;
  name: string;
  at: number;
}

export class Bench {
  readonly speed = signal(1);
  readonly history = new History<UndoStep>(200);
  readonly #cursor: Signal<Cursor>;
  readonly #motion = signal<Motion>('paused');
  /** Stands in for a title. It is a file's name, say, and is never shared. */
  readonly #name = signal('');
  #testRom: TestRom | undefined;
  #players: (Player | undefined)[] = [];
  /** The part of a frame that is due at a speed below 1. */
  #owed = 0;

  constructor(replay: Replay, name: string, at = 0) {
    const timeline = new Timeline(replay);
    this.#cursor = signal({ timeline, at: 0, game: timeline.gameAt(0) });
    this.#name.value = name;
    this.#moveTo(at);
  }

  attach(testRom: TestRom): void {
    this.#testRom = testRom;
    this.#show(this.timeline, this.at);
  }

  get cursor(): Cursor {
    return this.#cursor.value;
  }

  get timeline(): Timeline {
    return this.cursor.timeline;
  }

  get at(): number {
    return this.cursor.at;
  }

  get name(): string {
    return this.#name.value;
  }

  get title(): string {
    return annotationsOf(this.timeline.setup).title || this.name;
  }

  get motion(): Motion {
    return this.#motion.value;
  }

  get recording(): boolean {
    return this.motion === 'live' || this.motion === 'computer';
  }

  get marks(): readonly Mark[] {
    const { timeline, romTimeline } = this.cursor;
    const at = romTimeline?.divergence?.at;
    if (at === undefined) return timeline.marks;
    return [...timeline.marks, { at, kind: 'divergence' as const }].sort((a, b) => a.at - b.at);
  }

  #moveTo(point: number): void {
    const { cursor, timeline } = this;
    const at = Math.max(0, Math.min(point, timeline.length));
    const game = at === cursor.at ? cursor.game : timeline.gameAt(at);
    this.#cursor.value = { ...cursor, at, game, rom: cursor.romTimeline?.frameAt(at) };
  }

  #show(timeline: Timeline, point: number): void {
    let { romTimeline } = this.cursor;
    if (!this.#testRom || !isSoloDx(timeline.setup)) {
      romTimeline?.stop();
      romTimeline = undefined;
    } else if (romTimeline) {
      romTimeline.follow(timeline);
    } else {
      romTimeline = new RomTimeline(this.#testRom, timeline, () => this.#moveTo(this.at));
    }
    const at = Math.min(point, timeline.length);
    const rom = romTimeline?.frameAt(at);
    this.#cursor.value = { timeline, at, game: timeline.gameAt(at), romTimeline, rom };
  }

  // Time

  seek(at: number): void {
    this.#motion.value = 'paused';
    this.#moveTo(at);
  }

  pause(): void {
    this.seek(this.recording ? this.timeline.length : this.at);
  }

  /** One frame either way. Past the last input, it adds a frame with no button held. */
  step(way: -1 | 1): void {
    this.pause();
    if (way > 0 && this.at === this.timeline.length && this.timeline.canGrow) {
      this.history.remember(() => this.#present(), 'step');
      this.timeline.append(0);
    }
    this.seek(this.at + way);
  }

  /** Plays the inputs on from the cursor, or from the start if it stands at their end. */
  play(): void {
    this.seek(this.at < this.timeline.length ? this.at : 0);
    if (this.timeline.length > 0) this.#motion.value = 'replay';
  }

  togglePlay(): void {
    if (this.motion === 'paused') this.play();
    else this.pause();
  }

  /** Goes to the nearest mark that way, or else to that end. */
  goToMark(way: -1 | 1): void {
    const { marks, at, timeline } = this;
    if (way > 0) this.seek(marks.find((mark) => mark.at > at)?.at ?? timeline.length);
    else this.seek(marks.findLast((mark) => mark.at < at)?.at ?? 0);
  }

  /** Drops the inputs after the cursor, and records new ones. In versus the computer opposes. */
  takeOver(by: 'live' | 'computer'): void {
    this.pause();
    if (this.cursor.game.phase === 'over') return;
    this.#editFrom(this.at + 1, this.timeline.replay(this.at));
    const { end, setup } = this.timeline;
    const seed = end.frame;
    this.#players = [
      by === 'computer' ? computerPlayer(end, { seed }) : undefined,
      'opponent' in setup
        ? computerPlayer(end, { side: 1, style: 'normal', seed: seed + 1 })
        : undefined,
    ];
    this.#motion.value = by;
  }

  /**
   * Call once for each frame of real time.
   *
   * @param readButtons Called only when a frame is played, so that no tap is lost at low speed.
   */
  tick(readButtons: () => number): void {
    if (this.motion === 'paused') return;
    // Tenths do not add up exactly.
    for (this.#owed += this.speed.value; this.#owed > 0.999; this.#owed--)
      this.#playFrame(readButtons);
  }

  #playFrame(readButtons: () => number): void {
    const { timeline, romTimeline, rom } = this.cursor;
    const waitsForRom = romTimeline?.busy && !rom;
    if (this.motion === 'paused' || waitsForRom) return;
    if (this.motion === 'replay') {
      this.#moveTo(this.at + 1);
      if (this.at === timeline.length || this.at === romTimeline?.divergence?.at) this.pause();
      return;
    }
    const [own, opponent] = this.#players;
    timeline.append(own ? own.buttons() : readButtons(), opponent?.buttons());
    // The last frame's picture costs the ROM two frames. The computer does not mind a delay.
    this.#moveTo(timeline.length - (romTimeline && own ? 1 : 0));
    if (!timeline.canGrow || timeline.length === romTimeline?.divergence?.at) this.pause();
  }

  // Editing

  #present(): UndoStep {
    return { replay: this.timeline.replay(), name: this.name, at: this.at };
  }

  /**
   * Puts another replay on the bench, which undo takes back like any edit.
   *
   * @throws {InputError} If the lab cannot hold it. Nothing has changed then.
   */
  open(replay: Replay, name: string, at = 0, group?: unknown): void {
    const timeline = new Timeline(replay);
    this.history.remember(() => this.#present(), group);
    this.#motion.value = 'paused';
    this.#name.value = name;
    this.#show(timeline, at);
  }

  /** Changes the set-up and keeps the inputs. */
  editSetup(change: (replay: Replay) => Replay, at = this.at, group?: unknown): void {
    const edited = (): Replay => change(withoutGalleryWords(this.timeline.replay()));
    inLabWords(() => this.#replace(withNotesBefore(edited(), -1), at, group));
  }

  setTitle(title: string): void {
    this.#replace(withMeta(this.timeline.replay(), { title: title || undefined }));
  }

  setComment(comment: string): void {
    this.#replace({
      ...withoutGalleryWords(this.timeline.replay()),
      comment: comment || undefined,
    });
  }

  #editFrom(at: number, replay: Replay, cursor = this.at): void {
    const edited = withNotesBefore(withoutGalleryWords(replay), this.timeline.firstFrame + at);
    inLabWords(() => this.#replace(edited, cursor));
  }

  #replace(replay: Replay, at = this.at, group?: unknown): void {
    this.open(replay, this.name, at, group);
  }

  /** Sets the input that leads to a point, from 1, and goes there. */
  setButtons(at: number, buttons: number, track: Track = 0): void {
    const replay = this.timeline.edited(track, (masks) => put(masks, at - 1, buttons));
    this.#editFrom(at, replay, at);
  }

  /** Puts these inputs in place of all after the cursor, and goes to their end. */
  playOn(inputs: string): void {
    const replay = this.timeline.replay(this.at);
    this.#editFrom(this.at + 1, { ...replay, inputs: `${replay.inputs} ${inputs}` }, Infinity);
  }

  /** Adds a frame with no button held after the cursor. */
  insertFrame(track: Track = 0): void {
    const replay = this.timeline.edited(track, (masks) => masks.splice(this.at, 0, 0));
    this.#editFrom(this.at + 1, replay, this.at + 1);
  }

  /** Takes out the input that led to the cursor. */
  deleteFrame(track: Track = 0): void {
    if (this.at === 0) return;
    const replay = this.timeline.edited(track, (masks) => masks.splice(this.at - 1, 1));
    this.#editFrom(this.at, replay);
  }

  undo(): void {
    this.pause();
    this.#restore(this.history.undo(this.#present()));
  }

  redo(): void {
    this.pause();
    this.#restore(this.history.redo(this.#present()));
  }

  #restore(step: UndoStep | undefined): void {
    if (!step) return;
    this.#name.value = step.name;
    this.#show(new Timeline(step.replay), step.at);
  }
}
