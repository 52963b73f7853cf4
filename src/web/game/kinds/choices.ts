// What the player last chose in the menus.

import * as v from 'valibot';
import { RULE_SETS } from '../../../engine/index.ts';
import { TGM_KICKS, TGM_MODE_IDS } from '../../../engine/tgm/modes.ts';
import { GUEST_ID } from '../../../profiles/profile.ts';
import { id, OPPONENT_KINDS, recordKind } from '../../../profiles/records.ts';
import { type Checked, exactly, integer, object, oneOf } from '../../../replay/schema.ts';
import { Stored } from '../../shared/stored.ts';

const storedChoices = object({
  version: exactly(1),
  profileId: id,
  game: recordKind,
  level: integer(0, 9),
  height: integer(0, 5),
  opponent: oneOf(OPPONENT_KINDS),
  imitatedId: id,
  /** The second player's profile, if any. */
  secondId: v.optional(v.nullable(id), null),
  tgmMode: oneOf(TGM_MODE_IDS),
  tgmLevel: integer(0, RULE_SETS.tgm1.topStartLevel),
  kicks: oneOf(TGM_KICKS),
});

export type Choices = Checked<typeof storedChoices>;

export const choices: Stored<Choices> = new Stored('tdx-lockstep choices', storedChoices, {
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
});
