// The page's address and its tab: opening a link, going back, and keeping the bench across a reload.

import { effect } from '@preact/signals';
import { InputError, need } from '../../../engine/input-error.ts';
import { isLink, makeLink, parseLink } from '../../../formats/link.ts';
import { listen, onLeave } from '../../shared/listen.ts';
import { engineSetup } from '../model/engine-change.ts';
import { type Lab, VIEWS, type View } from './lab.ts';
import { openReplay } from './opening.ts';

/** In the tab's own storage, which ends with the tab. */
const DRAFT = 'tdx-lockstep lab draft';
/** The state of a history entry whose link has been opened. */
const VISITED = 'visited';

/** The whole address of the bench as it stands. */
export function addressOf({ bench }: Lab): string {
  const fragment = makeLink({ replay: bench.timeline.replay(), at: bench.at });
  return location.origin + location.pathname + fragment;
}

/** Practises from this frame, in a tab of the game. The bench stays as it is. */
export function playInGame({ bench }: Lab): void {
  bench.pause();
  const { timeline, at, cursor } = bench;
  need(cursor.game.phase !== 'over', 'The game is over at this frame. Choose an earlier one.');
  window.open(
    `../${makeLink({ replay: engineSetup(timeline.replay(at)), at })}`,
    '_blank',
    'noopener',
  );
}

/** Whether a link to this host leads each computer to itself. */
export function isOwnComputer(hostname: string): boolean {
  return /^((.+\.)?localhost\.?|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/.test(hostname);
}

function fragmentOf(view: View): string {
  return `#${view.toLowerCase()}`;
}

function addressedView(): View {
  return VIEWS.find((view) => location.hash === fragmentOf(view)) ?? 'Bench';
}

/** A draft is a convenience, so a browser that refuses storage simply has none. */
function quietly(work: () => void): void {
  try {
    work();
  } catch (error) {
    if (!(error instanceof InputError || error instanceof DOMException)) throw error;
  }
}

/** Gives each change of view an entry in the browser's history. */
function recordViews(lab: Lab): void {
  effect(() => {
    const view = lab.view.value;
    if (view !== addressedView()) quietly(() => history.pushState(null, '', fragmentOf(view)));
  });
}

export function followAddress(lab: Lab): void {
  const { bench } = lab;
  /** The link opened last. Coming back to it must not replace the work done since. */
  let lastLink = '';
  const follow = (): void => {
    const { hash } = location;
    const isNew = isLink(hash) && !(hash === lastLink && history.state === VISITED);
    lab.show(addressedView());
    if (!isNew) return;
    void lab.attempt(() => {
      openReplay(lab, parseLink(hash, 'This link'), 'A shared link');
      lastLink = hash;
      quietly(() => history.replaceState(VISITED, ''));
    });
  };

  let hasDraft = false;
  quietly(() => {
    const [hash, link, name] = sessionStorage.getItem(DRAFT)?.split('\n') ?? [];
    if (link === undefined) return;
    const { replay, at } = parseLink(link);
    bench.open(replay, name, at);
    bench.history.clear();
    [hasDraft, lastLink] = [true, hash];
  });
  follow();
  // Undo leads from a link back to a draft, but not to the first example.
  if (!hasDraft) bench.history.clear();

  recordViews(lab);
  listen('hashchange', follow);
  // A browser discards a hidden tab with no further event.
  onLeave(() =>
    quietly(() => {
      sessionStorage.removeItem(DRAFT);
      sessionStorage.setItem(DRAFT, [lastLink, addressOf(lab), bench.name].join('\n'));
    }),
  );
}
