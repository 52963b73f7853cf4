import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { TITLE_LANDSCAPE } from '../../art/backdrop.ts';
import { listen, workOffline } from '../shared/browser.ts';
import { goBack } from '../shared/input/menu-navigation.ts';
import { Modes } from './choose/modes.tsx';
import { Title } from './choose/title.tsx';
import { choices } from './kinds/choices.ts';
import { lazyScreen, Notices } from './menu.tsx';
import { Play } from './play/play.tsx';
import { Profiles } from './profiles/profiles.tsx';
import { Records } from './records/records.tsx';
import { PracticeResults, Results, StoredResult } from './results/results.tsx';
import { useLibrary } from './saving/saves.ts';
import { SaveWarnings } from './saving/warnings.tsx';
import { SettingsScreen } from './settings/settings.tsx';
import { type Route, rememberScroll, type Services, type Shell, ShellContext } from './shell.ts';
import { Backdrop } from './stage.tsx';

const Watch = lazyScreen(async () => (await import('./watch/watch.tsx')).Watch);
const Review = lazyScreen(async () => (await import('./review/review.tsx')).Review);
const PracticeMenu = lazyScreen(async () => (await import('./practice/menu.tsx')).PracticeMenu);
const Drill = lazyScreen(async () => (await import('./practice/drill-screen.tsx')).DrillScreen);

/** A link of the lab is practised. It leaves the address, so that a reload starts afresh. */
function firstRoute(): Route {
  const link = location.hash;
  if (!link.includes('replay=')) return { screen: 'title' };
  history.replaceState(history.state, '', location.pathname + location.search);
  return { screen: 'practice', link };
}

export function App(services: Services): JSX.Element | null {
  const [route, setRoute] = useState(firstRoute);
  const shown = useRef(route);
  const [library, refresh] = useLibrary(services.store);
  const [notice, setNotice] = useState<{ message: string; kind: string }>();
  const [landscape, showLandscape] = useState(TITLE_LANDSCAPE);
  const [update, setUpdate] = useState<{ apply(): void }>();
  const { profileId } = choices.current;

  const notify: Shell['notify'] = (message, kind = 'problem') => setNotice({ message, kind });
  const go = (next: Route): void => {
    // What had to wait for storage must not pull the user out of whatever they have begun since.
    if (shown.current !== route) {
      if (next.screen === 'play') next.release();
      return;
    }
    rememberScroll(route);
    shown.current = next;
    services.controller.strays.isPractice = 'practice' in next;
    setNotice(undefined);
    setRoute(next);
    if (next.screen === 'title') showLandscape(TITLE_LANDSCAPE);
    if (next.screen !== 'play') refresh();
  };

  useEffect(() => void workOffline('./', (apply) => setUpdate({ apply })), []);
  useBackGesture(route.screen !== 'title');

  if (!library) return null;
  const { profiles } = library;
  const profile = profiles.find(({ id }) => id === profileId) ?? profiles[profiles.length - 1];
  const notices = (
    <>
      <SaveWarnings />
      {notice && <p class={`notice ${notice.kind}`}>{notice.message}</p>}
    </>
  );
  const shell = {
    ...services,
    library,
    profile,
    route,
    notices,
    go,
    refresh,
    notify,
    showLandscape,
  };
  return (
    <ShellContext.Provider value={shell}>
      <Backdrop landscape={landscape} />
      <div class={`page ${route.screen}`}>
        <Notices />
        {screenFor(route, update?.apply)}
      </div>
    </ShellContext.Provider>
  );
}

function screenFor(route: Route, applyUpdate?: () => void): JSX.Element {
  switch (route.screen) {
    case 'title':
      return <Title applyUpdate={applyUpdate} />;
    case 'profiles':
      return <Profiles />;
    case 'modes':
      return <Modes />;
    case 'records':
      return <Records back={route.back} />;
    case 'settings':
      return <SettingsScreen back={route.back} />;
    case 'play':
      return <Play key={route.game.id} {...route} />;
    case 'results':
      return <Results {...route} />;
    case 'stored':
      return <StoredResult {...route} />;
    case 'practice':
      return <PracticeMenu {...route} />;
    case 'drill':
      return <Drill key={route.practice.name} {...route} />;
    case 'practised':
      return <PracticeResults {...route} />;
    case 'review':
      return <Review {...route} />;
    case 'watch':
      return <Watch {...route} />;
  }
}

/** A phone's back gesture goes back one screen, or pauses, and leaves the app only from the title. */
function useBackGesture(inside: boolean): void {
  useEffect(() => {
    const isMarked = (): boolean => history.state === 'inside';
    const mark = (): void => history.pushState('inside', '');
    if (inside && !isMarked()) mark();
    return listen('popstate', () => {
      if (isMarked()) return;
      if (!inside) return history.back();
      mark();
      goBack();
    });
  }, [inside]);
}
