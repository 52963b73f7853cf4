// From a core's file to emulators, as many at once as are wanted.

import { spawnSync } from 'node:child_process';
import { existsSync, realpathSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { isMainThread } from 'node:worker_threads';
import { makeButtons } from '../../../src/engine/button.ts';
import { InputError } from '../../../src/engine/input-error.ts';
import { inFile } from '../../../src/text/messages.ts';
import { PACKAGE_ROOT } from '../../bundled.ts';
import { CARTRIDGE_RAM, CARTRIDGE_RAM_SIZE, DPAD } from '../../gameboy/memory-map.ts';
import type { BootEmulator, SteppedEmulator, StopReason } from '../emulator.ts';
import { type Core, loadCopy, loadCore } from './core.ts';
import type { Registers } from './kinds.ts';
import { koffi } from './native.ts';
import type { Abilities } from './probe.ts';
import type { Probes } from './probe-process.ts';
import { coreFailure, EXPENDABLE } from './watchdog.ts';

interface CoreState {
  state: Buffer;
  cartridgeRam: Uint8Array;
}

class LibretroEmulator implements SteppedEmulator {
  /** Copied to and from the core around each run, so that no caller holds native memory. */
  readonly cartridgeRam = new Uint8Array(CARTRIDGE_RAM_SIZE);
  readonly #abilities: Abilities;
  readonly #idle: Core[];
  #lent: Core | undefined;
  #nativeRam: Uint8Array;

  /** @param idle Where the core, which has a game loaded, goes back to when this is closed. */
  constructor(core: Core, abilities: Abilities, idle: Core[]) {
    [this.#lent, this.#abilities, this.#idle] = [core, abilities, idle];
    this.#nativeRam = core.cartridgeRam();
    this.cartridgeRam.set(this.#nativeRam);
  }

  get #core(): Core {
    if (!this.#lent) throw new Error('the emulator is closed');
    return this.#lent;
  }

  get picture(): Uint8Array {
    return this.#core.picture();
  }

  get registers(): Registers | undefined {
    const state = this.#core.kind && this.#core.saveState();
    return state && this.#core.kind?.registers(state);
  }

  get programCounter(): number | undefined {
    return this.registers?.pc;
  }

  delivers(buttons: number): boolean {
    return this.#abilities.directions.includes(buttons & DPAD);
  }

  setButtons(buttons: number): void {
    this.#core.setButtons(buttons);
  }

  // A core has no way to tell of a crash, so one shows as a timeout.
  runToWrite(address: number, videoFrames: number): StopReason {
    const at = address - CARTRIDGE_RAM;
    const before = this.cartridgeRam[at];
    const frames = videoFrames + Math.max(0, this.#abilities.bootFrames - this.#core.frames);
    for (let frame = 0; frame < frames && this.polling; frame++) {
      this.#run();
      if (this.cartridgeRam[at] !== before) return 'written';
    }
    return 'timeout';
  }

  /** A core does not tell when a program reads the joypad, so only a stalled one is known not to. */
  get polling(): boolean {
    return !this.#core.hasStalled;
  }

  runFrame(buttons: number): void {
    if (!this.delivers(buttons)) {
      throw new InputError(`this build of the core cannot deliver ${makeButtons(buttons)}`);
    }
    this.setButtons(buttons);
    if (this.polling) this.#run();
  }

  #run(): void {
    this.#nativeRam.set(this.cartridgeRam.subarray(0, this.#nativeRam.length));
    this.#core.runFrame();
    this.cartridgeRam.set(this.#nativeRam);
  }

  save(): CoreState {
    const core = this.#core;
    let state = core.saveState();
    // SameBoy makes none before its first frame.
    if (!state && core.frames === 0) {
      this.#run();
      state = core.saveState();
    }
    if (!state) throw new InputError(`${core.name} did not make a save state`);
    return { state, cartridgeRam: this.cartridgeRam.slice() };
  }

  restore({ state, cartridgeRam }: CoreState): void {
    this.#core.loadState(state);
    this.#nativeRam = this.#core.cartridgeRam();
    this.cartridgeRam.set(cartridgeRam);
  }

  close(): void {
    this.#lent?.unload();
    if (this.#lent?.hasStalled === false) this.#idle.push(this.#lent);
    this.#lent = undefined;
  }
}

export interface OpenCore {
  name: string;
  version: string;
  /** For the test ROM. */
  boot: BootEmulator;
  /** For any ROM. */
  bootStepped(rom: Uint8Array): SteppedEmulator;
  /** Throws if the core cannot serve for any ROM, before a ROM can get the blame. */
  checkForAnyRom?(): void;
}

const PROBE_PROGRAM = join(PACKAGE_ROOT, 'dist/rom-harness/emulators/libretro/probe-process.js');

/** By real path, since the system loads a file only once however it is named. */
const opened = new Map<string, OpenCore>();

/** In another process, since nothing in this one would outlive a core that crashes or hangs. */
function probe<Name extends keyof Probes>(name: Name, path: string): ReturnType<Probes[Name]> {
  const { error, signal, status, output } = spawnSync(
    process.execPath,
    [PROBE_PROGRAM, name, path],
    { stdio: ['ignore', 'ignore', 'ignore', 'pipe'], env: { ...process.env, [EXPENDABLE]: '1' } },
  );
  if (error) throw error;
  if (status !== 0 || !output[3]?.length) throw coreFailure(status, signal);
  const { result, refusal } = JSON.parse(String(output[3]));
  if (refusal) throw new InputError(refusal);
  return result;
}

function open(path: string): OpenCore {
  const abilities = probe('abilities', path);
  const first = isMainThread ? loadCore(path) : loadCopy(path);
  const { name, version, kind } = first;

  const idle = [first];
  const boot = (rom: Uint8Array): LibretroEmulator => {
    const core = idle.pop() ?? loadCopy(path);
    if (core.load(rom)) return new LibretroEmulator(core, abilities, idle);
    idle.push(core);
    throw new InputError(
      `${name} refuses the ROM, perhaps for its header's logo or cartridge type`,
    );
  };
  // The cores that we know end each frame at VBlank, and take new buttons at once.
  const settlingFrames = kind ? undefined : abilities.settlingFrames;
  return {
    name,
    version,
    checkForAnyRom: () => kind ?? inFile(path, () => probe('anyRom', path)),
    bootStepped: boot,
    boot: Object.assign(boot, { wholeFrames: true, settlingFrames }),
  };
}

/** Close each emulator that this boots: until then it keeps one loaded copy of the core. */
export function openCore(path: string): OpenCore {
  // Its absence is no fault of the file's.
  koffi();
  return inFile(path, () => {
    if (!existsSync(path)) throw new InputError('no such file');
    if (!statSync(path).isFile()) throw new InputError("is not a file; name the core's own");
    const real = realpathSync(path);
    const core = opened.get(real) ?? open(real);
    opened.set(real, core);
    return core;
  });
}
