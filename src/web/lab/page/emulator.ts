import coreUrl from '../../../../dist/wasmboy/core.wasm?url';
import romUrl from '../../../../fixtures/rom/tdx-lockstep.gbc?url';

export interface Emulation {
  core: WebAssembly.Module;
  /** The test ROM. */
  rom: Uint8Array;
}

// Not `compileStreaming`, which needs a server that knows the type of a .wasm file.
async function bytesAt(url: string): Promise<ArrayBuffer> {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`the server answered ${response.status}`);
  return response.arrayBuffer();
}

export async function loadEmulation(): Promise<Emulation> {
  const [core, rom] = await Promise.all([bytesAt(coreUrl), bytesAt(romUrl)]);
  return { core: await WebAssembly.compile(core), rom: new Uint8Array(rom) };
}
