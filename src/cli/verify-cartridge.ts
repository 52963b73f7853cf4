import type { Command } from 'commander';

export function addCartridgeOptions(_command: Command): void {}

/** Runs `verify --cartridge` if the options ask for it, and tells whether they did. */
export async function verifyCartridge(_paths: string[], _options: object): Promise<boolean> {
  return false;
}
