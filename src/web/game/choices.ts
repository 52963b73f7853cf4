// What the player last chose in the menus.

import * as v from 'valibot';
import { DX_MODES } from '../../engine/dx/state.ts';
import { RULE_SETS } from '../../engine/index.ts';
import { TGM_KICKS, TGM_MODES, type TgmKicks, type TgmMode } from '../../engine/tgm/state.ts';
import { GUEST_ID } from '../../profiles/profile.ts';
import { type GameRecord, id, OPPONENT_KINDS, type OpponentKind } from '../../profiles/records.ts';
import { exactly, integer, object, oneOf } from '../../replay/schema.ts';
import { Stored } from '../shared/stored.ts';

export interface Choices {
  version: 1;
  profileId: string;
  game: GameRecord['kind'];
  level: number;
  height: number;
  opponent: OpponentKind;
  imitatedId: string;
  /** The second player's profile, if any. */
  secondId: string | null;
  tgmMode: TgmMode;
  tgmLevel: number;
  kicks: TgmKicks;
}

export const choices: Stored<Choices> = new Stored(
  'tdx-lockstep choices',
  object({
    version: exactly(1),
    profileId: id,
    game: oneOf([...DX_MODES, 'versus', 'link', 'tgm']),
    level: integer(0, 9),
    height: integer(0, 5),
    opponent: oneOf(OPPONENT_KINDS),
    imitatedId: id,
    secondId: v.optional(v.nullable(id), null),
    tgmMode: oneOf(TGM_MODES),
    tgmLevel: integer(0, RULE_SETS.tgm1.topStartLevel),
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
    secondId: null,
    tgmMode: 'normal',
    tgmLevel: 0,
    kicks: 'tgm1',
  },
);
