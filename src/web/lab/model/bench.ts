// What is open in the lab, where the cursor stands, and who is playing. It knows no DOM, and it
// keeps nothing: no game here can reach a profile.

import { isSoloDx } from '../../../../rom-harness/lockstep/solo.ts';
import type { Player } from '../../../cpu/index.ts';
import { Button } from '../../../engine/button.ts';
import type { Replay } from '../../../replay/replay.ts';
import { type Console, RomFollower, type RomFrame } from './follower.ts';
import { withNotesBefore } from './gallery.ts';
import { History } from './history.ts';
import type { Machine } from './machine.ts';
import type { Mark } from './marks.ts';
import { put, Timeline, type Track } from './timeline.ts';
import { explainTurn, type TurnStory } from './turns.ts';

export const TURN_BUTTONS: number = Button.A | Button.B | Button.C;
export const SPEEDS: readonly number[] = [0.1, 0.25, 0.5, 1, 2, 4, 8];

/** `replay` plays the inputs that are there. The last two record new ones. */
export type Motion = 'paused' | 'replay' | 'live' | 'computer';

interface Page {
  replay: Replay;
  name: string;
  at: number;
}

export class Bench {
  timeline: Timeline;
  /** The cursor, and the engine's game there. */
  at = 0;
  machine: Machine;
  name: string;
  motion: Motion = 'paused';
  speed = 1;
  /** There for solo DX, once the emulator has loaded. */
  follower: RomFollower | undefined;
  /** The ROM at the cursor, once it has got there. */
  rom: RomFrame | undefined;
  readonly history = new History<Page>();
  readonly #listeners = new Set<() => void>();
  #console: Console | undefined;
  #players: (Player | undefined)[] = [];
  /** The part of a frame that is due at a speed below 1. */
  #owed = 0;

  constructor(replay: Replay, name: string, at = 0) {
    this.timeline = new Timeline(replay);
    this.machine = this.timeline.machineAt(0);
    this.name = name;
    this.#moveTo(at);
  }

  /** Gives its own undo. */
  subscribe(listener: () => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  #changed(): void {
    for (const listener of this.#listeners) listener();
  }

  attach(console: Console): void {
    this.#console = console;
    this.#show(this.timeline, this.at);
  }

  get frame(): number {
    return this.timeline.firstFrame + this.at;
  }

  get recording(): boolean {
    return this.motion === 'live' || this.motion === 'computer';
  }

  get marks(): readonly Mark[] {
    const { marks } = this.timeline;
    const at = this.follower?.divergence?.at;
    if (at === undefined) return marks;
    return [...marks, { at, kind: 'divergence' as const }].sort((a, b) => a.at - b.at);
  }

  /** The turn that was asked for on the cursor's frame, if one was. */
  lastTurn(): TurnStory | undefined {
    const buttons = this.timeline.buttonsInto(this.at);
    if (!(buttons & TURN_BUTTONS)) return undefined;
    const before = this.timeline.machineAt(this.at - 1);
    const quarters = before.askedTurn(buttons);
    return quarters === 0 ? undefined : explainTurn(before, quarters === 1);
  }

  #moveTo(place: number): void {
    const { timeline } = this;
    const at = Math.max(0, Math.min(place, timeline.length));
    if (at === this.at + 1)
      this.machine.step(timeline.buttonsInto(at), timeline.buttonsInto(at, 1));
    else if (at !== this.at) this.machine = timeline.machineAt(at);
    this.at = at;
    this.rom = this.follower?.frameAt(at);
  }

  #show(timeline: Timeline, at: number): void {
    if (!this.#console || !isSoloDx(timeline.setup)) {
      this.follower?.stop();
      this.follower = undefined;
    } else if (this.follower) {
      this.follower.follow(timeline);
    } else {
      this.follower = new RomFollower(this.#console, timeline, () => {
        this.#moveTo(this.at);
        this.#changed();
      });
    }
    this.timeline = timeline;
    this.at = Math.min(at, timeline.length);
    this.machine = timeline.machineAt(this.at);
    this.#moveTo(this.at);
    this.#changed();
  }

  // Time

  seek(at: number): void {
    this.motion = 'paused';
    this.#moveTo(at);
    this.#changed();
  }

  pause(): void {
    this.seek(this.recording ? this.timeline.length : this.at);
  }

  /** One frame either way. Past the last input, it adds a frame with no button held. */
  step(way: -1 | 1): void {
    this.pause();
    if (way > 0 && this.at === this.timeline.length && this.timeline.canGrow) {
      this.history.remember(() => this.#page(), 'step');
      this.timeline.append(0);
    }
    this.seek(this.at + way);
  }

  /** Plays the inputs on from the cursor, or from the start if it stands at their end. */
  play(): void {
    this.seek(this.at < this.timeline.length ? this.at : 0);
    if (this.timeline.length > 0) this.motion = 'replay';
    this.#changed();
  }

  setSpeed(speed: number): void {
    this.speed = speed;
    this.#changed();
  }

  /** Drops the inputs after the cursor, and records new ones. In versus the computer opposes. */
  takeOver(by: 'live' | 'computer'): void {
    this.pause();
    if (this.machine.over) return;
    this.#editFrom(this.at + 1, this.timeline.replay(this.at));
    const { end, setup } = this.timeline;
    this.#players = [
      by === 'computer' ? end.player(0) : undefined,
      setup.mode === 'versus' ? end.player(1) : undefined,
    ];
    this.motion = by;
    this.#changed();
  }

  /**
   * Call once for each frame of real time.
   *
   * @param readButtons Called only when a frame is played, so that no tap is lost at low speed.
   */
  tick(readButtons: () => number): void {
    if (this.motion === 'paused') return;
    const before = this.at;
    // Tenths do not add up exactly.
    for (this.#owed += this.speed; this.#owed > 0.999; this.#owed--) this.#playFrame(readButtons);
    if (this.at !== before || !this.recording) this.#changed();
  }

  #playFrame(readButtons: () => number): void {
    const { timeline, follower } = this;
    const waitsForRom = follower?.busy && !this.rom;
    if (this.motion === 'paused' || waitsForRom) return;
    if (this.motion === 'replay') {
      this.#moveTo(this.at + 1);
      if (this.at === timeline.length || this.at === follower?.divergence?.at) this.pause();
      return;
    }
    const [own, opponent] = this.#players;
    timeline.append(own ? own.buttons() : readButtons(), opponent?.buttons());
    // The last frame's picture costs the ROM two frames. The computer does not mind a delay.
    this.#moveTo(timeline.length - (follower && own ? 1 : 0));
    if (!timeline.canGrow || timeline.length === follower?.divergence?.at) this.pause();
  }

  // Editing

  #page(): Page {
    return { replay: this.timeline.replay(), name: this.name, at: this.at };
  }

  /**
   * Puts another replay on the bench, which undo takes back like any edit.
   *
   * @throws {InputError} If the lab cannot hold it. Nothing has changed then.
   */
  open(replay: Replay, name: string, at = 0, group?: unknown): void {
    const timeline = new Timeline(replay);
    this.history.remember(() => this.#page(), group);
    this.motion = 'paused';
    this.name = name;
    this.#show(timeline, at);
  }

  /** Changes the set-up and keeps the inputs. */
  editSetup(change: (replay: Replay) => Replay, at = this.at, group?: unknown): void {
    this.open(withNotesBefore(change(this.timeline.replay()), -1), this.name, at, group);
  }

  #editFrom(at: number, replay: Replay, cursor = this.at): void {
    this.open(withNotesBefore(replay, this.timeline.firstFrame + at), this.name, cursor);
  }

  /** Sets the input that leads to a place, from 1, and goes there. */
  setButtons(at: number, buttons: number, track: Track = 0): void {
    const replay = this.timeline.edited(track, (masks) => put(masks, at - 1, buttons));
    this.#editFrom(at, replay, at);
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
    this.#turnTo(this.history.undo(this.#page()));
  }

  redo(): void {
    this.pause();
    this.#turnTo(this.history.redo(this.#page()));
  }

  #turnTo(page: Page | undefined): void {
    if (!page) return;
    this.name = page.name;
    this.#show(new Timeline(page.replay), page.at);
  }
}
