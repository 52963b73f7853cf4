import { InputError } from '../../engine/input-error.ts';
import { printable } from '../../text/messages.ts';

/** Hands the user a file. */
export function download(
  name: string,
  data: string | Uint8Array<ArrayBuffer> | Blob,
  type = 'application/json',
): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([data], { type }));
  link.download = name;
  link.click();
  // Some browsers begin to read the data only after the click has returned.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** A chosen file's bytes. One over the limit is refused before any of it is read. */
export async function readFile(file: File, mebibytes = 64): Promise<Uint8Array> {
  if (file.size > mebibytes * 2 ** 20) {
    throw new InputError(`${printable(file.name)}: is over the limit of ${mebibytes} MiB`);
  }
  return new Uint8Array(await file.arrayBuffer());
}
