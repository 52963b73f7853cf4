import type { JSX } from 'preact';
import { shownPower } from '../../../engine/dx/power.ts';
import { RULES_NAMES } from '../../../engine/index.ts';
import { standing } from '../../../profiles/profile.ts';
import { Choice } from '../../shared/widgets/fields.tsx';
import { choices } from '../kinds/choices.ts';
import { GAMES, kindOfGame, RULES_TITLES } from '../kinds/index.ts';
import { GoButton, Menu } from '../menu.tsx';
import { begin } from '../play/launch.ts';
import { useShell } from '../shell.ts';
import { ResumeButtons } from './title.tsx';

export function Modes(): JSX.Element {
  const shell = useShell();
  const { library, profile, route } = shell;
  const chosen = choices.current;
  const kind = kindOfGame(chosen.game);
  const plan = kind.plan(chosen, library.profiles, profile);
  const corner = (
    <>
      <bdi>{profile.name}</bdi> <small>Power {shownPower(standing(profile).power)}</small>
    </>
  );
  return (
    <Menu title="Mode" back={{ screen: 'profiles' }} corner={corner}>
      <div class="halves stack">
        <div class="stack">
          <ResumeButtons
            games={library.suspended.filter(({ profileId }) => profileId === profile.id)}
          />
          {RULES_NAMES.map((rules) => (
            <Choice
              key={rules}
              label={RULES_TITLES[rules]}
              class="cards"
              options={GAMES.filter((game) => game.rules === rules).map(({ id, name, blurb }) => [
                id,
                <>
                  {name} <small translate>{blurb}</small>
                </>,
              ])}
              {...choices.choice('game')}
            />
          ))}
        </div>
        <div class="stack">
          <kind.Options {...chosen} />
          <button
            type="button"
            class="primary large"
            data-first
            disabled={!plan}
            onClick={() => plan && begin(shell, plan, profile)}
          >
            Start
          </button>
          <div class="actions">
            <GoButton to={{ screen: 'practice' }}>Practice</GoButton>
            <GoButton to={{ screen: 'records', back: route }}>Records</GoButton>
            <GoButton to={{ screen: 'settings', back: route }}>Settings</GoButton>
          </div>
        </div>
      </div>
    </Menu>
  );
}
