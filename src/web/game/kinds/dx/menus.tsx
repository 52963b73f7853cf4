import type { ComponentChildren, JSX } from 'preact';
import { clockSeconds, shownLines, ULTRA_FRAMES } from '../../../../engine/dx/counters.ts';
import type { Tuning } from '../../../../engine/dx/handling.ts';
import { nextProfilePower, shownPower } from '../../../../engine/dx/power.ts';
import { DEFAULT_TIMING } from '../../../../engine/dx/timing.ts';
import { RULE_SETS } from '../../../../engine/index.ts';
import { standing } from '../../../../profiles/profile.ts';
import type { SoloRecord } from '../../../../profiles/records.ts';
import { type DxReplay, resolveReplay } from '../../../../replay/replay.ts';
import { counted, grouped, minutesAndSeconds, preciseTime } from '../../../../text/numbers.ts';
import { settings, tuningWords } from '../../../shared/settings.ts';
import { Choice, numbers } from '../../../shared/widgets/fields.tsx';
import { Facts } from '../../../shared/widgets/text.tsx';
import { type Choices, choices } from '../choices.ts';
import { type Kind, soloCheer } from '../kind.ts';

const games = [
  { id: 'marathon', name: 'Marathon', blurb: 'Until you top out' },
  { id: 'ultra', name: 'Ultra', blurb: 'Three minutes' },
  { id: '40lines', name: '40 Lines', blurb: 'Against the clock' },
] as const;

const topHeight = (mode: string): number =>
  RULE_SETS.dx.modes.find(({ id }) => id === mode)?.topHeight ?? 0;

const isCutShort = ({ kind, result }: SoloRecord): boolean =>
  kind === 'ultra' && result === 'topout';

function marksOf({ kind, result, frames, score }: SoloRecord): boolean[] {
  if (kind === '40lines')
    return [180, 120, 80].map((seconds) => result === 'finished' && frames <= seconds * 60);
  const scores = kind === 'ultra' ? [30_000, 100_000, 200_000] : [100_000, 300_000, 1_000_000];
  return scores.map((least) => score >= least);
}

export const dx: Kind<SoloRecord, DxReplay> = {
  rules: 'dx',
  games,
  modeNames: Object.fromEntries(games.map(({ id, name }) => [id, name])),

  Options: ({ game }) => (
    <DxChoices>
      {topHeight(game) > 0 && (
        <Choice
          label="Height"
          options={numbers(0, topHeight(game))}
          {...choices.choice('height')}
        />
      )}
    </DxChoices>
  ),
  plan: ({ game, level, height }: Choices & { game: SoloRecord['kind'] }) => ({
    replay: resolveReplay({ mode: game, level, height: Math.min(height, topHeight(game)) }),
    opponent: null,
  }),
  startingNow: (profile) => ({ ...tuningInUse(), profile: standing(profile) }),

  variant: ({ height }) => (height > 0 ? `, height ${height}` : ''),
  headline({ kind, score, result, frames, lines }) {
    if (kind !== '40lines') return grouped(score);
    return result === 'finished' ? preciseTime(frames) : `${lines} of 40`;
  },
  details: (game) => [
    `from level ${game.startLevel}`,
    counted(game.lines, 'line'),
    `power ${game.power}`,
    ...(isCutShort(game) ? ['topped out'] : []),
  ],
  cheer: (game, isNewRecord) => soloCheer(isNewRecord, marksOf(game)),
  shownLines,
  Standing({ game, replay, isSaved }) {
    const facts: [string, string | number][] = [["This game's power", game.power]];
    if (replay) {
      const { power, games } = replay.profile;
      const after = nextProfilePower(power, games, game.power);
      facts.push([
        'Your power',
        isSaved ? `${shownPower(power)} → ${shownPower(after)}` : 'Unchanged',
      ]);
    }
    return (
      <>
        {isCutShort(game) && (
          <p class="problem">
            Topped out with {minutesAndSeconds(ULTRA_FRAMES / 60 - clockSeconds(game.frames))} left.
          </p>
        )}
        <Facts facts={facts} />
      </>
    );
  },
};

/** It names the handling even where there is none, so that a retry drops its game's. */
export function tuningInUse(): Tuning {
  const { timing = DEFAULT_TIMING, handling } = settings.current.measured ?? {};
  return { timing, handling };
}

/** What every DX game offers, around a mode's own options. */
export function DxChoices({ children }: { children: ComponentChildren }): JSX.Element {
  const { measured } = settings.current;
  return (
    <>
      <Choice label="Level" class="digits" options={numbers(0, 9)} {...choices.choice('level')} />
      {children}
      {measured && (
        <p class="muted">
          Playing with the {tuningWords(measured)} on <bdi>{measured.rom}</bdi>.
        </p>
      )}
    </>
  );
}
