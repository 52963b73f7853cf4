import type { JSX } from 'preact';
import { habitsOf, type Profile } from '../../../../profiles/profile.ts';
import {
  OPPONENT_KINDS,
  type OpponentKind,
  type VersusRecord,
} from '../../../../profiles/records.ts';
import type { Opponent } from '../../../../profiles/suspended.ts';
import { resolveReplay, type VersusReplay } from '../../../../replay/replay.ts';
import { preciseTime } from '../../../../text/numbers.ts';
import { Choice } from '../../../shared/widgets/fields.tsx';
import { useShell } from '../../shell.ts';
import { type Choices, choices } from '../choices.ts';
import { DxChoices, tuningInUse } from '../dx/menus.tsx';
import type { Kind } from '../kind.ts';

const NAME = 'Vs. CPU';

const OPPONENT_NAMES: Record<OpponentKind, string> = {
  easy: 'Easy',
  normal: 'Normal',
  hard: 'Hard',
  imitation: 'Imitation',
};

const GRANDEURS = { easy: 1, normal: 2, hard: 3, imitation: 2 } as const;

export const versus: Kind<VersusRecord, VersusReplay> = {
  rules: 'dx',
  games: [{ id: 'versus', name: NAME, blurb: 'First to three rounds' }],
  modeNames: { versus: NAME },

  Options: VersusChoices,
  plan(chosen, profiles) {
    const opponent = chosenOpponent(chosen, profiles);
    return opponent && { replay: resolveReplay({ mode: 'versus', level: chosen.level }), opponent };
  },
  startingNow: () => ({ ...tuningInUse(), meta: { opponent: 'computer' } }),

  variant: ({ opponent }) => `, ${OPPONENT_NAMES[opponent]}`,
  headline: ({ result, wins }) => `${result === 'finished' ? 'Won' : 'Lost'} ${wins.join('-')}`,
  details: ({ startLevel, frames }) => [`from level ${startLevel}`, preciseTime(frames)],
  cheer: ({ result, opponent }) =>
    result === 'finished' ? { words: 'YOU WIN!', grandeur: GRANDEURS[opponent] } : undefined,
};

export function opponentName(opponent: Opponent): string {
  return typeof opponent === 'string' ? OPPONENT_NAMES[opponent] : `a copy of ${opponent.imitated}`;
}

/** The profile that the fourth opponent copies: the chosen one, or any that has played. */
function imitatedProfile(
  { imitatedId }: Choices,
  profiles: readonly Profile[],
): Profile | undefined {
  const played = profiles.filter(habitsOf);
  return played.find(({ id }) => id === imitatedId) ?? played[0];
}

function chosenOpponent(chosen: Choices, profiles: readonly Profile[]): Opponent | undefined {
  if (chosen.opponent !== 'imitation') return chosen.opponent;
  const model = imitatedProfile(chosen, profiles);
  const habits = model && habitsOf(model);
  return habits && { ...habits, imitated: model.name };
}

function VersusChoices(chosen: Choices): JSX.Element {
  const { profiles } = useShell().library;
  const imitated = imitatedProfile(chosen, profiles);
  const imitating = chosen.opponent === 'imitation';
  return (
    <DxChoices>
      <Choice
        label="Opponent"
        options={OPPONENT_KINDS.map((kind) => [kind, OPPONENT_NAMES[kind]])}
        {...choices.choice('opponent')}
      />
      {imitating && imitated && (
        <Choice
          label="Plays like"
          options={profiles
            .filter(habitsOf)
            .map(({ id, name }) => [id, <bdi key={id}>{name}</bdi>])}
          value={imitated.id}
          onChoose={(imitatedId) => choices.change({ imitatedId })}
        />
      )}
      {imitating && !imitated && (
        <p class="muted">
          This opponent copies a profile's pace and taste for Tetrises. Finish a DX game first.
        </p>
      )}
    </DxChoices>
  );
}
