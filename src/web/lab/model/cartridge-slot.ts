// The cartridge that is in the console, and those that a reset or another file has put aside.

import { signal } from '@preact/signals';
import type { RomIdentity } from '../../../../rom-harness/gameboy/header.ts';
import type { ParsedReport } from '../../../../rom-harness/measure/report.ts';
import type { CartridgeSession } from './cartridge-session.ts';
import { History } from './history.ts';

export interface Cartridge {
  rom: Uint8Array;
  identity: RomIdentity;
  save?: Uint8Array;
  /** Where the engine's tuning and input delay come from, unless they are the published ones. */
  report?: ParsedReport;
  session: CartridgeSession;
}

export class CartridgeSlot {
  /** A new one is made after each of its frames. */
  readonly cartridge = signal<Cartridge>();
  readonly runs = signal(false);
  readonly stopsAtDifference = signal(true);
  /** It is short, because each step holds a whole emulator. */
  readonly history = new History<Cartridge>(10);

  insert(cartridge: Cartridge): void {
    const former = this.cartridge.value;
    if (former) this.history.remember(() => former);
    this.cartridge.value = cartridge;
  }

  toggleRunning(): void {
    this.runs.value = !this.runs.value;
  }

  /** Call once for each frame of real time. */
  tick(readButtons: () => number): void {
    const cartridge = this.cartridge.value;
    if (!cartridge || !this.runs.value) return;
    const { session } = cartridge;
    session.step(readButtons());
    if (session.failure !== undefined || (session.divergence && this.stopsAtDifference.value))
      this.runs.value = false;
    this.cartridge.value = { ...cartridge };
  }

  undo(): void {
    this.#swap('undo');
  }

  redo(): void {
    this.#swap('redo');
  }

  #swap(way: 'undo' | 'redo'): void {
    const present = this.cartridge.value;
    this.runs.value = false;
    this.cartridge.value = present && (this.history[way](present) ?? present);
  }
}
