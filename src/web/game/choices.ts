// What the player last chose in the menus, and the game that those choices describe.

import { DX_MODES, type DxMode } from '../../engine/dx/state.ts';
import { DEFAULT_TIMING } from '../../engine/dx/timing.ts';
import { TGM_KICKS, TGM_MODES, type TgmKicks, type TgmMode } from '../../engine/tgm/state.ts';
import { GUEST_ID, habitsOf, newId, type Profile, standing } from '../../profiles/profile.ts';
import { id, OPPONENT_KINDS, type OpponentKind } from '../../profiles/records.ts';
import type { Opponent, SuspendedGame } from '../../profiles/suspended.ts';
import { type Replay, type ReplayOptions, resolveReplay } from '../../replay/replay.ts';
import { exactly, integer, object, oneOf } from '../../replay/schema.ts';
import { settings } from '../shared/settings.ts';
import { Stored } from '../shared/stored.ts';

export interface Choices {
  version: 1;
  profileId: string;
  game: DxMode | 'versus' | 'tgm';
  level: number;
  height: number;
  opponent: OpponentKind;
  imitatedId: string;
  tgmMode: TgmMode;
  tgmLevel: number;
  kicks: TgmKicks;
}

export const choices: Stored<Choices> = new Stored(
  'tdx-lockstep choices',
  object({
    version: exactly(1),
    profileId: id,
    game: oneOf([...DX_MODES, 'versus', 'tgm']),
    level: integer(0, 9),
    height: integer(0, 5),
    opponent: oneOf(OPPONENT_KINDS),
    imitatedId: id,
    tgmMode: oneOf(TGM_MODES),
    tgmLevel: integer(0, 998),
    kicks: oneOf(TGM_KICKS),
  }),
  {
    version: 1,
    profileId: GUEST_ID,
    game: 'marathon',
    level: 0,
    height: 0,
    opponent: 'easy',
    imitatedId: GUEST_ID,
    tgmMode: 'normal',
    tgmLevel: 0,
    kicks: 'tgm1',
  },
);

/** The profile that the fourth opponent copies: the chosen one, or any that has played. */
export function imitatedProfile(
  { imitatedId }: Choices,
  profiles: readonly Profile[],
): Profile | undefined {
  const played = profiles.filter(habitsOf);
  return played.find(({ id }) => id === imitatedId) ?? played[0];
}

function chosenOpponent(chosen: Choices, profiles: readonly Profile[]): Opponent {
  if (chosen.opponent !== 'imitation') return chosen.opponent;
  const model = imitatedProfile(chosen, profiles);
  const habits = model && habitsOf(model);
  return habits ? { ...habits, imitated: model.name } : 'normal';
}

function chosenSetup({ game, level, height, tgmMode, tgmLevel, kicks }: Choices): ReplayOptions {
  if (game === 'tgm') return { rules: 'tgm1', mode: tgmMode, level: tgmLevel, kicks };
  if (game === 'versus') return { mode: game, level };
  return { mode: game, level, height: game === '40lines' ? height : 0 };
}

export function chosenGame(
  chosen: Choices,
  profile: Profile,
  profiles: readonly Profile[],
): SuspendedGame {
  const opponent = chosen.game === 'versus' ? chosenOpponent(chosen, profiles) : null;
  return newGame(resolveReplay(chosenSetup(chosen)), opponent, profile);
}

/** A game with this set-up, pieces of its own, and the timing that is in use now. */
export function newGame(setup: Replay, opponent: Opponent | null, profile: Profile): SuspendedGame {
  const [seed] = crypto.getRandomValues(new Uint32Array(1));
  const replay = { ...setup, seed, inputs: '' };
  if (replay.rules === 'dx') replay.timing = settings.current.measured?.timing ?? DEFAULT_TIMING;
  if ('opponent' in replay)
    Object.assign(replay, { opponent: { inputs: '' }, meta: { opponent: 'computer' } });
  else if (replay.rules === 'dx') replay.profile = standing(profile);
  return { version: 1, id: newId(), profileId: profile.id, date: Date.now(), opponent, replay };
}
