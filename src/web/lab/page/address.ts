// The page's address and its tab: opening a link, going back, and keeping the bench across a reload.

import { effect } from '@preact/signals';
import { InputError, need } from '../../../engine/input-error.ts';
import { isLink, makeLink, parseLink } from '../../../formats/link.ts';
import { listen, onLeave } from '../../shared/browser.ts';
import { engineSetup } from '../model/engine-change.ts';
import { type Lab, VIEWS, type View } from './lab.ts';
import { openReplay } from './opening.ts';

/** In the tab's own storage, which ends with the tab. */
const DRAFT = 'tdx-lockstep lab draft';
const DRAFT_VERSION = 2;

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

/** Tells whether it was done. A browser may refuse storage, and a game may be too long for a link. */
function quietly(work: () => void): boolean {
  try {
    work();
    return true;
  } catch (error) {
    if (!(error instanceof InputError || error instanceof DOMException)) throw error;
    return false;
  }
}

/** Keeps the bench for a reload, and asks first if that would lose anything else. */
function keepWork(lab: Lab): void {
  const { bench, slot } = lab;
  const keepDraft = (): boolean => {
    // A field takes in what has been typed when it is left.
    document.activeElement?.dispatchEvent(new FocusEvent('blur'));
    return quietly(() => {
      sessionStorage.removeItem(DRAFT);
      sessionStorage.setItem(DRAFT, [DRAFT_VERSION, addressOf(lab), bench.name].join('\n'));
    });
  };
  // A browser discards a hidden tab with no further event.
  onLeave(keepDraft);
  listen('beforeunload', (event) => {
    if (slot.cartridge.value || (!keepDraft() && bench.history.canUndo)) event.preventDefault();
  });
}

export function followAddress(lab: Lab): void {
  const { bench } = lab;
  /** A link stays in the address only for as long as the bench shows what it holds. */
  let linked: { hash: string; timeline: unknown; at: number } | undefined;
  const dropLink = (): void => {
    if (location.hash === linked?.hash)
      quietly(() => history.replaceState(null, '', fragmentOf('Bench')));
    linked = undefined;
  };
  const follow = (): void => {
    const { hash } = location;
    linked = undefined;
    lab.show(addressedView());
    if (!isLink(hash)) return;
    const { timeline: before } = bench;
    void lab.attempt(() => openReplay(lab, parseLink(hash, 'This link'), 'A shared link'));
    linked = { hash, timeline: bench.timeline, at: bench.at };
    if (bench.timeline === before) dropLink();
  };

  let hasDraft = false;
  quietly(() => {
    const [, link, name] = sessionStorage.getItem(DRAFT)?.split('\n') ?? [];
    if (link === undefined) return;
    const { replay, at } = parseLink(link);
    bench.open(replay, name, at);
    bench.history.clear();
    hasDraft = true;
  });
  follow();
  // Undo leads from a link back to a draft, but not to the first example.
  if (!hasDraft) bench.history.clear();

  effect(() => {
    const { timeline, at } = bench.cursor;
    if (timeline !== linked?.timeline || at !== linked.at) dropLink();
  });
  // Each change of view gets an entry in the browser's history.
  effect(() => {
    const view = lab.view.value;
    if (view === addressedView()) return;
    dropLink();
    quietly(() => history.pushState(null, '', fragmentOf(view)));
  });
  listen('hashchange', follow);
  keepWork(lab);
}
