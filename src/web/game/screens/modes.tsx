import type { JSX } from 'preact';
import { shownPower } from '../../../engine/dx/power.ts';
import { habitsOf, standing } from '../../../profiles/profile.ts';
import { OPPONENT_KINDS } from '../../../profiles/records.ts';
import { settings } from '../../shared/settings.ts';
import { Choice } from '../../shared/widgets/choice.tsx';
import { type Choices, choices, chosenGame, imitatedProfile } from '../choices.ts';
import { useShell } from '../context.ts';
import { GAME_NAMES, OPPONENT_NAMES } from '../names.ts';
import { Menu, numbers } from '../parts/menu.tsx';
import { ResumeButtons } from '../parts/resume-buttons.tsx';
import { begin } from '../play/launch.ts';

const BLURBS: Record<Choices['game'], string> = {
  marathon: 'Until you top out',
  ultra: 'Three minutes',
  '40lines': 'Against the clock',
  versus: 'First to three rounds',
  tgm: "Arika's arcade rules, up to 20G",
};

const card = (game: Choices['game']): [Choices['game'], JSX.Element] => [
  game,
  <>
    {GAME_NAMES[game]} <small>{BLURBS[game]}</small>
  </>,
];

export function Modes(): JSX.Element {
  const shell = useShell();
  const { library, profile, go } = shell;
  const chosen = choices.current;
  const { game } = chosen;
  const nobodyToImitate =
    game === 'versus' &&
    chosen.opponent === 'imitation' &&
    !imitatedProfile(chosen, library.profiles);
  const { measured } = settings.current;
  const corner = (
    <p class="who">
      <bdi>{profile.name}</bdi> <small>Power {shownPower(standing(profile).power)}</small>
    </p>
  );
  return (
    <Menu title="Mode" back={{ screen: 'profiles' }} corner={corner}>
      <div class="halves stack">
        <div class="stack">
          <ResumeButtons
            games={library.suspended.filter(({ profileId }) => profileId === profile.id)}
          />
          <Choice
            label="Tetris DX"
            class="cards"
            options={(['marathon', 'ultra', '40lines', 'versus'] as const).map(card)}
            value={game}
            onChoose={(game) => choices.change({ game })}
          />
          <Choice
            label="Tetris The Grand Master"
            class="cards"
            options={[card('tgm')]}
            value={game}
            onChoose={(game) => choices.change({ game })}
          />
        </div>
        <div class="stack">
          {game === 'tgm' ? <TgmOptions {...chosen} /> : <DxOptions {...chosen} />}
          {measured && game !== 'tgm' && (
            <p class="muted">
              Playing with the timing measured on <bdi>{measured.rom}</bdi>.
            </p>
          )}
          <button
            type="button"
            class="primary large"
            data-first
            disabled={nobodyToImitate}
            onClick={() => begin(shell, chosenGame(chosen, profile, library.profiles))}
          >
            Start
          </button>
          <div class="actions">
            <button type="button" onClick={() => go({ screen: 'records' })}>
              Records
            </button>
            <button
              type="button"
              onClick={() => go({ screen: 'settings', back: { screen: 'modes' } })}
            >
              Settings
            </button>
          </div>
        </div>
      </div>
    </Menu>
  );
}

function DxOptions(chosen: Choices): JSX.Element {
  const { profiles } = useShell().library;
  const { game, level, height, opponent } = chosen;
  const imitated = imitatedProfile(chosen, profiles);
  const imitating = game === 'versus' && opponent === 'imitation';
  return (
    <>
      <Choice
        label="Level"
        class="digits"
        options={numbers(0, 9)}
        value={level}
        onChoose={(level) => choices.change({ level })}
      />
      {game === '40lines' && (
        <Choice
          label="Height"
          options={numbers(0, 5)}
          value={height}
          onChoose={(height) => choices.change({ height })}
        />
      )}
      {game === 'versus' && (
        <Choice
          label="Opponent"
          options={OPPONENT_KINDS.map((kind) => [kind, OPPONENT_NAMES[kind]])}
          value={opponent}
          onChoose={(opponent) => choices.change({ opponent })}
        />
      )}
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
    </>
  );
}

function TgmOptions({ tgmMode, tgmLevel, kicks }: Choices): JSX.Element {
  const stepper = (by: number): JSX.Element => (
    <button
      key={by}
      type="button"
      onClick={() =>
        choices.change({ tgmLevel: Math.max(0, Math.min(choices.current.tgmLevel + by, 998)) })
      }
    >
      {by < 0 ? `−${-by}` : `+${by}`}
    </button>
  );
  return (
    <>
      <div class="pair">
        <Choice
          label="Gravity"
          options={[
            ['normal', 'Normal'],
            ['20g', '20G'],
          ]}
          value={tgmMode}
          onChoose={(tgmMode: Choices['tgmMode']) => choices.change({ tgmMode })}
        />
        <Choice
          label="Kicks"
          options={[
            ['tgm1', 'TGM1'],
            ['tgm3', 'TGM3'],
          ]}
          value={kicks}
          onChoose={(kicks: Choices['kicks']) => choices.change({ kicks })}
        />
      </div>
      <fieldset>
        <legend>Start level</legend>
        <div class="stepper">
          {[-100, -10, -1].map(stepper)}
          <output>{tgmLevel}</output>
          {[1, 10, 100].map(stepper)}
        </div>
      </fieldset>
    </>
  );
}
