import { signal } from '@preact/signals';
import coreUrl from '../../../../dist/wasmboy/core.wasm?url';
import romUrl from '../../../../fixtures/rom/tdx-lockstep.gbc?url';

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
export class EmulatorDownload {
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
