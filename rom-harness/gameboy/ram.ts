import { CARTRIDGE_RAM } from '../emulators/emulator.ts';
import type { Value } from '../lockstep/snapshot.ts';
import { hex, PUBLISHED } from './memory-map.ts';

/** The numbers in cartridge RAM. Bytes that encode nothing valid read as hexadecimal text. */
export class Ram {
  readonly #bytes: Uint8Array;

  constructor(cartridgeRam: Uint8Array) {
    this.#bytes = cartridgeRam;
  }

  byte(address: number): number {
    return this.#bytes[address - CARTRIDGE_RAM];
  }

  word(address: number): number {
    return this.byte(address) | (this.byte(address + 1) << 8);
  }

  long(address: number): number {
    return (this.word(address) | (this.word(address + 2) << 16)) >>> 0;
  }

  bcd(address: number, bytes: number): number | string {
    let value = 0;
    let raw = 0;
    let valid = true;
    for (let place = bytes - 1; place >= 0; place--) {
      const byte = this.byte(address + place);
      if (byte > 0x99 || (byte & 0x0f) > 9) valid = false;
      value = value * 100 + (byte >> 4) * 10 + (byte & 0x0f);
      raw = raw * 256 + byte;
    }
    return valid ? value : hex(raw, bytes * 2);
  }

  /** In whole seconds. */
  clock(): Value {
    const clock = this.bcd(PUBLISHED.clock, 2);
    if (typeof clock === 'string' || clock % 100 >= 60) return hex(this.word(PUBLISHED.clock), 4);
    return Math.floor(clock / 100) * 60 + (clock % 100);
  }
}
