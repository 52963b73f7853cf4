import { Option } from 'commander';
import { DEFAULT_EMULATOR, EMULATORS } from '../../rom-harness/emulators/choose.ts';

export function emulatorOption(): Option {
  const help = `what runs the ROM: ${EMULATORS.join(', ')}, or a libretro core's path`;
  return new Option('--emulator <name>', help).default(DEFAULT_EMULATOR);
}
