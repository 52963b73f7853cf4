import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { shownPower } from '../../../engine/dx/power.ts';
import { standing } from '../../../profiles/profile.ts';
import { counted } from '../../../text/numbers.ts';
import { PixelText } from '../../shared/widgets/pixel-text.tsx';
import { choices } from '../choices.ts';
import { useShell } from '../context.ts';
import { Menu } from '../parts/menu.tsx';
import { NameDialog } from '../parts/name-dialog.tsx';
import { Transfer } from '../parts/transfer.tsx';
import { askToKeepStorage } from '../play/launch.ts';

export function Profiles(): JSX.Element {
  const { library, profile: chosen, store, go, refresh } = useShell();
  const [naming, setNaming] = useState(false);
  const choose = (profileId: string): void => {
    choices.change({ profileId });
    go({ screen: 'modes' });
  };
  const create = async (name: string): Promise<void> => {
    const { id } = await store.create(name);
    askToKeepStorage();
    await refresh();
    choose(id);
  };
  return (
    <Menu title="Who plays" back={{ screen: 'title' }}>
      {library.unreadable.size > 0 && (
        <section class="problem">
          <p>
            These stored records cannot be read. They are kept as they are, and go into every
            export:
          </p>
          <ul>
            {[...library.unreadable.values()].map((reason) => (
              <li key={reason}>{reason}</li>
            ))}
          </ul>
        </section>
      )}
      <div class="stack tight">
        {library.profiles.map((profile) => (
          <button
            key={profile.id}
            type="button"
            class="profile"
            data-first={profile.id === chosen.id || undefined}
            onClick={() => choose(profile.id)}
          >
            <span>
              <bdi>{profile.name}</bdi> <small>{counted(profile.games.length, 'game')}</small>
            </span>
            <span class="power">
              <small>Power</small>{' '}
              <PixelText text={String(shownPower(standing(profile).power)).padStart(4, '0')} />
            </span>
          </button>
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
