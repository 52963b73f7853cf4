// All that the page holds.

import { computed, effect, type Signal, signal } from '@preact/signals';
import coreUrl from '../../../../dist/wasmboy/core.wasm?url';
import romUrl from '../../../../fixtures/rom/tdx-lockstep.gbc?url';
import { WasmBoy } from '../../../../rom-harness/emulators/wasmboy.ts';
import type { ParsedReport } from '../../../../rom-harness/measure/report.ts';
import { InputError } from '../../../engine/input-error.ts';
import type { Replay } from '../../../replay/replay.ts';
import { inFile } from '../../../text/messages.ts';
import { Controller } from '../../shared/input/controller.ts';
import { Bench, type Cursor } from '../model/bench.ts';
import { CartridgeSession } from '../model/cartridge-session.ts';
import { type Cartridge, CartridgeSlot } from '../model/cartridge-slot.ts';
import { addressesOf } from '../model/state-rows.ts';
import { GALLERY } from '../model/words.ts';

export const VIEWS = ['Bench', 'Quirks', 'Questions', 'Cartridge'] as const;
export type View = (typeof VIEWS)[number];
export const PANELS = ['State', 'Turn', 'Solve', 'Position', 'Timing', 'Files'] as const;

export const UNTITLED = 'Untitled';

/** How long news stays. A problem stays until the user has moved on. */
const NEWS_MILLISECONDS = 12_000;
/** Nobody reads a table that changes faster, and the time is better spent on the pictures. */
const DETAIL_MILLISECONDS = 60;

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
  const bench = new Bench(GALLERY[0], UNTITLED);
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
  readonly slot = new CartridgeSlot();
  readonly emulator = new EmulatorDownload();
  readonly addresses = computed(() => addressesOf(this.emulator.done.value?.rom));

  readonly view = signal<View>('Bench');
  readonly panel = signal<(typeof PANELS)[number]>('State');
  readonly overlay = signal(true);
  readonly message = signal<Message>();
  /** Whether a file is being dragged over the page. */
  readonly dragging = signal(false);

  /** The one that was loaded last. Neither the bench nor the cartridge need be using it. */
  readonly report = signal<ParsedReport>();

  constructor() {
    void this.emulator.start();
    void this.emulator.ready.then(({ core, rom }) =>
      this.bench.attach({
        rom,
        boot: (patched) => new WasmBoy(core, patched),
      }),
    );
    for (const tab of [this.view, this.panel]) tab.subscribe(() => this.forgetProblem());
    // No message outlives the game that it speaks of.
    for (const game of [() => this.bench.timeline, () => this.slot.cartridge.value?.session])
      computed<unknown>(game).subscribe(() => (this.message.value = undefined));
  }

  forgetProblem(): void {
    if (this.message.value?.problem) this.message.value = undefined;
  }

  /** Nothing plays on out of sight. */
  show(view: View): void {
    this.bench.pause();
    this.slot.runs.value = false;
    this.view.value = view;
  }

  say(text: string): void {
    const message = { text };
    this.message.value = message;
    setTimeout(() => {
      if (this.message.value === message) this.message.value = undefined;
    }, NEWS_MILLISECONDS);
  }

  /** Switches a ROM on. Undo brings back the one that was in the console. */
  async startCartridge(cartridge: Omit<Cartridge, 'session'>, name?: string): Promise<void> {
    // That view says why, if the emulator keeps the ROM waiting.
    this.show('Cartridge');
    const { core } = await this.emulator.ready;
    const options = { ...cartridge.report, save: cartridge.save };
    const session = inFile(name, () => new CartridgeSession(core, cartridge.rom, options));
    this.slot.insert({ ...cartridge, session });
    this.slot.runs.value = this.view.value === 'Cartridge';
  }

  editSetup(change: (replay: Replay) => Replay, at?: number, group?: unknown): void {
    void this.attempt(() => this.bench.editSetup(change, at, group));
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

/** The two files are under 100 KB together. */
const LONGEST_DOWNLOAD_SECONDS = 30;

export interface Emulation {
  core: WebAssembly.Module;
  /** The test ROM. */
  rom: Uint8Array;
}

// Not `compileStreaming`, which needs a server that knows the type of a .wasm file.
async function bytesAt(url: string): Promise<ArrayBuffer> {
  const response = await fetch(url, {
    signal: AbortSignal.timeout(LONGEST_DOWNLOAD_SECONDS * 1000),
  });
  if (!response.ok) throw new Error(`the server answered ${response.status}`);
  return response.arrayBuffer();
}

/** The download of WasmBoy and the test ROM. */
class EmulatorDownload {
  readonly done = signal<Emulation>();
  /** Why the last try failed, until the next begins. */
  readonly problem = signal<string>();
  /** It waits through any number of tries, so whatever needs the emulator goes on after the one that works. */
  readonly ready: Promise<Emulation> = new Promise((resolve) => {
    this.done.subscribe((emulation) => emulation && resolve(emulation));
  });

  async start(): Promise<void> {
    this.problem.value = undefined;
    try {
      const [core, rom] = await Promise.all([bytesAt(coreUrl), bytesAt(romUrl)]);
      this.done.value = { core: await WebAssembly.compile(core), rom: new Uint8Array(rom) };
    } catch (error) {
      const { name, message } = error as Error;
      this.problem.value =
        name === 'TimeoutError' ? `no answer in ${LONGEST_DOWNLOAD_SECONDS} seconds` : message;
    }
  }
}
