// All that the page holds.

import { effect, type Signal, signal } from '@preact/signals';
import type { ParsedReport } from '../../../../rom-harness/cartridge/report.ts';
import type { RomIdentity } from '../../../../rom-harness/cartridge/watch.ts';
import { RewindableWasmBoy } from '../../../../rom-harness/emulators/rewindable-wasmboy.ts';
import { WasmBoy } from '../../../../rom-harness/emulators/wasmboy.ts';
import { InputError } from '../../../engine/input-error.ts';
import { Controller } from '../../shared/input/controller.ts';
import { annotationsOf } from '../model/annotations.ts';
import { Bench, type Cursor } from '../model/bench.ts';
import type { CartridgeSession } from '../model/cartridge-session.ts';
import { GALLERY } from '../model/gallery.ts';
import { addressesOf } from '../model/state-rows.ts';
import { type Emulation, loadEmulation } from './emulator.ts';

export const VIEWS = ['Bench', 'Quirks', 'Cartridge'] as const;
export type View = (typeof VIEWS)[number];
export const PANELS = ['State', 'Turn', 'Position', 'Timing', 'Files'] as const;

/** How long news stays. A problem stays until the next action. */
const NEWS_MILLISECONDS = 12_000;
/** Nobody reads a table that changes faster, and the time is better spent on the pictures. */
const DETAIL_MILLISECONDS = 60;

export interface Cartridge {
  rom: Uint8Array;
  identity: RomIdentity;
  save?: Uint8Array;
  session: CartridgeSession;
}

interface Message {
  text: string;
  problem?: boolean;
  /** A text for the user to copy by hand. */
  copy?: string;
}

export interface LabProps {
  lab: Lab;
}

/** For the parts that show `detailCursor`. */
export interface DetailProps extends LabProps {
  cursor: Cursor;
}

/** The first kick of the first entry shows at a glance what the lab is for. */
function firstBench(): Bench {
  const [replay] = GALLERY;
  const bench = new Bench(replay, annotationsOf(replay).title ?? '');
  bench.seek(bench.marks.find(({ kind }) => kind === 'kick')?.at ?? 0);
  return bench;
}

/** The bench's cursor, which in play is brought up to date only now and then. */
function slowCursor(bench: Bench): Signal<Cursor> {
  const slow = signal(bench.cursor);
  let isDue = false;
  effect(() => {
    const { cursor, motion } = bench;
    if (motion === 'paused') slow.value = cursor;
    else if (!isDue) {
      isDue = true;
      setTimeout(() => {
        isDue = false;
        slow.value = bench.cursor;
      }, DETAIL_MILLISECONDS);
    }
  });
  return slow;
}

export class Lab {
  readonly bench: Bench = firstBench();
  readonly detailCursor: Signal<Cursor> = slowCursor(this.bench);
  readonly controller = new Controller();
  readonly emulation: Promise<Emulation> = loadEmulation();
  readonly addresses = signal(addressesOf());
  /** Why there is no ROM's side. */
  readonly emulatorProblem = signal<string>();

  readonly view = signal<View>('Bench');
  readonly panel = signal<(typeof PANELS)[number]>('State');
  readonly overlay = signal(true);
  readonly message = signal<Message>();
  /** Whether a file is being dragged over the page. */
  readonly dragging = signal(false);

  /** A new one is made after each of its frames. */
  readonly cartridge = signal<Cartridge>();
  readonly cartridgeRuns = signal(false);
  readonly stopsAtDifference = signal(true);
  readonly report = signal<ParsedReport>();

  constructor() {
    this.emulation
      .then(({ core, rom }) => {
        this.addresses.value = addressesOf(rom);
        this.bench.attach({
          rom,
          boot: (patched) => new WasmBoy(core, patched),
          bootRewindable: (patched) => new RewindableWasmBoy(core, patched),
        });
      })
      .catch((error) => {
        this.emulatorProblem.value = `the emulator did not load (${error})`;
      });
  }

  /** Nothing plays on out of sight. */
  show(view: View): void {
    this.bench.pause();
    this.cartridgeRuns.value = false;
    this.view.value = view;
  }

  say(text: string): void {
    const message = { text };
    this.message.value = message;
    setTimeout(() => {
      if (this.message.value === message) this.message.value = undefined;
    }, NEWS_MILLISECONDS);
  }

  /** Does what the user asked. If that cannot be done, it says why, and nothing has changed. */
  async attempt(work: () => unknown): Promise<void> {
    this.message.value = undefined;
    try {
      await work();
    } catch (error) {
      const text = error instanceof InputError ? error.message : `That failed: ${error}`;
      this.message.value = { text, problem: true };
    }
  }
}
