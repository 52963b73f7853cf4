import { CARTRIDGE_RAM } from './memory-map.ts';

/** The little-endian numbers in cartridge RAM. */
export class Ram {
  readonly #bytes: Uint8Array;

  constructor(cartridgeRam: Uint8Array) {
    this.#bytes = cartridgeRam;
  }

  byte(address: number): number {
    return this.#bytes[address - CARTRIDGE_RAM];
  }

  /** Of up to four bytes. */
  number(address: number, bytes: number): number {
    let value = 0;
    for (let place = 0; place < bytes; place++) value |= this.byte(address + place) << (8 * place);
    return value >>> 0;
  }
}

export function littleEndian(value: number, bytes: number): number[] {
  const all: number[] = [];
  for (let place = 0; place < bytes; place++) all.push((value >>> (8 * place)) & 0xff);
  return all;
}
