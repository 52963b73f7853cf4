// All that the page holds. Whatever changes it calls `update`, and the page is drawn anew.

import type { ParsedReport } from '../../../rom-harness/cartridge/report.ts';
import type { RomIdentity } from '../../../rom-harness/cartridge/watch.ts';
import { RewindableWasmBoy } from '../../../rom-harness/emulators/rewindable-wasmboy.ts';
import { WasmBoy } from '../../../rom-harness/emulators/wasmboy.ts';
import { InputError } from '../../engine/input-error.ts';
import { Controller } from '../shared/input/controller.ts';
import { type Emulation, loadEmulation } from './emulator.ts';
import { GALLERY_REPLAYS } from './gallery.ts';
import { Bench } from './model/bench.ts';
import type { CartridgeSession } from './model/cartridge-session.ts';
import { addressesOf } from './model/fields.ts';
import { annotationsOf } from './model/gallery.ts';

export const VIEWS = ['Bench', 'Quirks', 'Cartridge'] as const;
export const PANELS = ['State', 'Turn', 'Position', 'Timing', 'Files'] as const;

/** How long news stays. A problem stays until the next action. */
const NEWS_MILLISECONDS = 12_000;

export interface Cartridge {
  rom: Uint8Array;
  identity: RomIdentity;
  save?: Uint8Array;
  session: CartridgeSession;
}

/** What each part of the page is given. */
export interface Props {
  lab: Lab;
}

/** The first kick of the first entry shows at a glance what the lab is for. */
function firstBench(): Bench {
  const [replay] = GALLERY_REPLAYS;
  const bench = new Bench(replay, annotationsOf(replay).title ?? '');
  bench.seek(bench.marks.find(({ kind }) => kind === 'kick')?.at ?? 0);
  return bench;
}

export class Lab {
  readonly bench: Bench = firstBench();
  readonly controller = new Controller();
  readonly emulation: Promise<Emulation> = loadEmulation();
  addresses: Record<string, number> = addressesOf();
  /** Why there is no ROM's side. */
  emulatorProblem: string | undefined;

  view: (typeof VIEWS)[number] = 'Bench';
  panel: (typeof PANELS)[number] = 'State';
  overlay = true;
  /** `copy` is a text for the user to copy by hand. */
  message: { text: string; problem: boolean; copy?: string } | undefined;
  /** Whether a file is being dragged over the page. */
  dragging = false;

  cartridge: Cartridge | undefined;
  cartridgeRuns = false;
  stopsAtDifference = true;
  report: ParsedReport | undefined;

  readonly #listeners = new Set<() => void>();

  constructor() {
    this.bench.subscribe(() => this.update());
    this.emulation
      .then(({ core, rom }) => {
        this.addresses = addressesOf(rom);
        this.bench.attach({
          rom,
          boot: (patched) => new WasmBoy(core, patched),
          bootRewindable: (patched) => new RewindableWasmBoy(core, patched),
        });
      })
      .catch((error) => this.update({ emulatorProblem: `the emulator did not load (${error})` }));
  }

  /** Gives its own undo. */
  subscribe(listener: () => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  update(changes?: Partial<Lab>): void {
    Object.assign(this, changes);
    for (const listener of this.#listeners) listener();
  }

  /** Nothing plays on out of sight. */
  show(view: Lab['view']): void {
    this.bench.pause();
    this.update({ view, cartridgeRuns: false });
  }

  say(text: string): void {
    const message = { text, problem: false };
    this.update({ message });
    setTimeout(
      () => this.message === message && this.update({ message: undefined }),
      NEWS_MILLISECONDS,
    );
  }

  /** Does what the user asked. If that cannot be done, it says why, and nothing has changed. */
  async attempt(work: () => unknown): Promise<void> {
    this.update({ message: undefined });
    try {
      await work();
    } catch (error) {
      const text = error instanceof InputError ? error.message : `That failed: ${error}`;
      this.update({ message: { text, problem: true } });
    }
  }
}
