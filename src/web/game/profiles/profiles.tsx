import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { shownPower } from '../../../engine/dx/power.ts';
import { profileKey } from '../../../profiles/contents.ts';
import { gamesPlayed, standing } from '../../../profiles/profile.ts';
import { counted } from '../../../text/numbers.ts';
import { PixelText } from '../../shared/widgets/text.tsx';
import { choices } from '../kinds/choices.ts';
import { Menu } from '../menu.tsx';
import { askToKeepStorage } from '../saving/storage.ts';
import { useShell } from '../shell.ts';
import { ConfirmDelete, NameDialog, ProfileActions } from './actions.tsx';
import { Transfer } from './transfer.tsx';
import './profiles.css';

export function Profiles(): JSX.Element {
  const { library, profile: chosen, store, go, refresh } = useShell();
  const [naming, setNaming] = useState(false);
  const choose = (profileId: string): void => {
    choices.change({ profileId });
    go({ screen: 'modes' });
  };
  const create = async (name: string, cancel: AbortSignal): Promise<void> => {
    const { id } = await store.create(name, cancel);
    askToKeepStorage();
    await refresh();
    choose(id);
  };
  return (
    <Menu title="Who plays" back={{ screen: 'title' }}>
      {library.unreadable.size > 0 && <Unreadable />}
      <div class="stack tight">
        {library.profiles.map((profile) => (
          <div key={profile.id} class="profile-row row close">
            <button
              type="button"
              class="profile"
              data-first={profile.id === chosen.id || undefined}
              onClick={() => choose(profile.id)}
            >
              <span>
                <bdi>{profile.name}</bdi> <small>{counted(gamesPlayed(profile), 'game')}</small>
              </span>
              <span class="power">
                <small>Power</small>{' '}
                <PixelText text={String(shownPower(standing(profile).power)).padStart(4, '0')} />
              </span>
            </button>
            <ProfileActions profile={profile} listed />
          </div>
        ))}
        <button type="button" class="primary" onClick={() => setNaming(true)}>
          New profile
        </button>
      </div>
      <Transfer />
      {naming && <NameDialog title="New profile" save={create} close={() => setNaming(false)} />}
    </Menu>
  );
}

function Unreadable(): JSX.Element {
  const { library, store } = useShell();
  // Those that were listed when the question was asked, whatever another tab adds meanwhile.
  const [doomed, setDoomed] = useState<string[]>();
  return (
    <section class="stack tight">
      <div class="problem">
        <p>
          These stored records cannot be used. They are kept as they are, and go into every export:
        </p>
        <ul>
          {[...library.unreadable].map(([key, reason]) => (
            <li key={key}>{reason}</li>
          ))}
        </ul>
      </div>
      <button
        type="button"
        class="danger"
        onClick={() => setDoomed([...library.unreadable.keys()])}
      >
        Erase these records
      </button>
      {doomed && (
        <ConfirmDelete
          suspended={library.stranded.filter(({ profileId }) =>
            doomed.includes(profileKey(profileId)),
          )}
          remove={() => store.eraseUnreadable(doomed)}
          close={() => setDoomed(undefined)}
        >
          {counted(doomed.length, 'record')} that a newer release may be able to read
        </ConfirmDelete>
      )}
    </section>
  );
}
