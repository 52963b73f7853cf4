// DX's link-cable match, for two people at one machine.

import type { JSX } from 'preact';
import type { Profile } from '../../../../profiles/profile.ts';
import type { LinkRecord } from '../../../../profiles/records.ts';
import { resolveReplay, type VersusReplay } from '../../../../replay/replay.ts';
import { preciseTime } from '../../../../text/numbers.ts';
import { SEAT_NAMES, SEATS } from '../../../shared/input/two-players.ts';
import { settings } from '../../../shared/settings.ts';
import { Choice } from '../../../shared/widgets/fields.tsx';
import { SharedLegend } from '../../play/legend.tsx';
import { useShell } from '../../shell.ts';
import { type Choices, choices } from '../choices.ts';
import { DxChoices, tuningInUse } from '../dx/menus.tsx';
import { isolated, type Kind } from '../kind.ts';
import { BETWEEN_PEOPLE, isBetweenPeople } from './observer.ts';

const NAME = 'Two players';

const winnerOf = ({ side, result }: LinkRecord): string =>
  SEAT_NAMES[result === 'finished' ? side : 1 - side];

const secondOf = (
  { secondId }: Choices,
  profiles: readonly Profile[],
  first: Profile,
): Profile | undefined => profiles.find(({ id }) => id === secondId && id !== first.id);

export const link: Kind<LinkRecord, VersusReplay> = {
  rules: 'dx',
  games: [{ id: 'link', name: NAME, blurb: 'Two pads, or one keyboard' }],
  modeNames: { versus: NAME },
  owns: isBetweenPeople,

  Options: LinkChoices,
  plan(chosen, profiles, first) {
    const second = secondOf(chosen, profiles, first);
    return {
      replay: resolveReplay({ mode: 'versus', level: chosen.level, meta: BETWEEN_PEOPLE }),
      opponent: null,
      pair: {
        firstName: first.name,
        second: second ? { profileId: second.id, name: second.name } : null,
      },
    };
  },
  startingNow: tuningInUse,

  variant: () => '',
  headline: (game) => `${winnerOf(game)} won ${Math.max(...game.wins)}-${Math.min(...game.wins)}`,
  details: ({ side, against, startLevel, frames }) => [
    `as ${SEAT_NAMES[side]}`,
    ...(against === null ? [] : [`against ${isolated(against)}`]),
    `from level ${startLevel}`,
    preciseTime(frames),
  ],
  cheer: (game) => ({ words: `${winnerOf(game)} WINS!`, grandeur: game.wins.includes(0) ? 2 : 1 }),
  Standing: () => <p class="muted">A match changes no power.</p>,
};

function LinkChoices(chosen: Choices): JSX.Element {
  const { library, profile } = useShell();
  const others = library.profiles.filter(({ id }) => id !== profile.id);
  const second = secondOf(chosen, others, profile);
  return (
    <DxChoices>
      {others.length > 0 && (
        <Choice<string | null>
          label="2P's profile"
          options={[
            [null, 'None'],
            ...others.map(({ id, name }) => [id, <bdi key={id}>{name}</bdi>] as const),
          ]}
          value={second?.id ?? null}
          onChoose={(secondId) => choices.change({ secondId })}
        />
      )}
      <Choice
        label="The first pad is for"
        options={SEATS.map((seat) => [seat, SEAT_NAMES[seat]])}
        {...settings.choice('firstPadSeat')}
      />
      <div class="legends">
        <SharedLegend names={[profile.name, second?.name]} />
      </div>
    </DxChoices>
  );
}
