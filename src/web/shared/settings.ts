import { signal } from '@preact/signals';
import * as v from 'valibot';
import { someHandling, someTiming } from '../../replay/dx-values.ts';
import { type Checked, integer, list, object, type Schema, text } from '../../replay/schema.ts';
import { boolean } from '../../replay/values.ts';
import { version, wholeTiming } from '../../replay/versions.ts';
import {
  actionOf,
  type Bindings,
  DEFAULT_KEYS,
  DEFAULT_PAD,
  MAX_INPUTS,
} from './input/bindings.ts';
import { DEFAULT_SHARED_KEYS, type Seat } from './input/two-players.ts';
import { Stored } from './stored.ts';

const VERSION = 2;

/** Earlier releases stored an input method's Right Shift by its empty code. */
const input = v.pipe(
  text(40),
  v.transform((code) => code || 'ShiftRight'),
);

/** An action that is newer than the stored bindings gets those of its usual inputs that are free. */
function bindingsLike<Meaning extends string>(
  defaults: Bindings<Meaning>,
): Schema<Bindings<Meaning>> {
  const inputs = list(input, 0, MAX_INPUTS);
  const actions = Object.keys(defaults) as Meaning[];
  const entries = actions.map((action) => [action, v.optional(inputs)]);
  return v.pipe(
    object(Object.fromEntries(entries)) as Schema<Bindings<Meaning>>,
    v.transform((stored) => {
      for (const action of actions)
        stored[action] ??= defaults[action].filter((usual) => !actionOf(stored, usual));
      return stored;
    }),
  );
}

/** Reads settings of any version as those of the present one. */
const storedSettings = v.pipe(
  object({
    version,
    /** 0 is off, and 1–3 are the tunes. */
    music: integer(0, 3),
    effects: boolean,
    volume: integer(1, 4),
    patterns: boolean,
    flash: boolean,
    /** The held buttons and the timers, beside the field. Left out, they are hidden. */
    showButtons: v.optional(boolean),
    keys: bindingsLike(DEFAULT_KEYS),
    pad: bindingsLike(DEFAULT_PAD),
    /** For two players: their keys, and who has the pad that was plugged in first. */
    sharedKeys: v.optional(bindingsLike(DEFAULT_SHARED_KEYS), DEFAULT_SHARED_KEYS),
    firstPadSeat: v.optional(integer(0, 1) as Schema<Seat>, 0),
    /** A report's tuning that DX games use, and the name of what it was found on. */
    measured: v.nullable(
      object({
        rom: text(200),
        observed: v.optional(boolean),
        timing: someTiming,
        handling: v.optional(someHandling),
      }),
    ),
  }),
  v.transform(({ version: stored, measured, ...others }) => ({
    version: VERSION,
    ...others,
    measured: measured && { ...measured, timing: wholeTiming(stored, measured.timing) },
  })),
);

export type Settings = Checked<typeof storedSettings>;

export const settings: Stored<Settings> = new Stored('tdx-lockstep settings', storedSettings, {
  version: VERSION,
  music: 1,
  effects: true,
  volume: 3,
  patterns: true,
  flash: true,
  keys: DEFAULT_KEYS,
  pad: DEFAULT_PAD,
  sharedKeys: DEFAULT_SHARED_KEYS,
  firstPadSeat: 0,
  measured: null,
});

/** Such as "timing and handling measured", to stand before "on" and a name. */
export function tuningWords({
  handling,
  observed,
}: {
  handling?: object;
  observed?: unknown;
}): string {
  return `timing ${handling ? 'and handling ' : ''}${observed ? 'observed by eye' : 'measured'}`;
}

settings.followOtherTabs();

const reducedMotion: MediaQueryList = matchMedia('(prefers-reduced-motion: reduce)');

// Kept, because each reading of `matches` has the browser evaluate the query again.
const still = signal(reducedMotion.matches);
reducedMotion.addEventListener('change', ({ matches }) => {
  still.value = matches;
});

export function prefersStillness(): boolean {
  return still.value;
}

/** The user's part of the drawing options. */
export function looks(): { patterns: boolean; flash: boolean } {
  const { patterns, flash } = settings.current;
  return { patterns, flash: flash && !prefersStillness() };
}
