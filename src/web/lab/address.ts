// The page's address and its tab: opening a link, and keeping the bench across a reload.

import { InputError } from '../../replay/errors.ts';
import { isLink, makeLink, parseLink } from '../../replay/link.ts';
import { listen } from '../listen.ts';
import { type Lab, VIEWS } from './lab.ts';
import { openReplay } from './opening.ts';

/** In the tab's own storage, which ends with the tab. */
const DRAFT = 'tdx-lockstep lab draft';

/** The whole address of the bench as it stands. */
export function addressOf({ bench }: Lab): string {
  const fragment = makeLink({ replay: bench.timeline.replay(), at: bench.at });
  return location.origin + location.pathname + fragment;
}

function openFragment(lab: Lab): void {
  const view = VIEWS.find((name) => location.hash === `#${name.toLowerCase()}`);
  if (view) lab.show(view);
  else if (isLink(location.hash)) {
    void lab.attempt(() => openReplay(lab, parseLink(location.hash, 'This link'), 'A shared link'));
  }
}

/** A draft is a convenience, so a browser that refuses storage simply has none. */
function quietly(work: () => void): void {
  try {
    work();
  } catch (error) {
    if (!(error instanceof InputError || error instanceof DOMException)) throw error;
  }
}

export function followAddress(lab: Lab): void {
  const { bench } = lab;
  openFragment(lab);
  quietly(() => {
    const [hash, link, name] = sessionStorage.getItem(DRAFT)?.split('\n') ?? [];
    if (hash !== location.hash) return;
    const { replay, at } = parseLink(link);
    bench.open(replay, name, at);
  });
  bench.history.clear();

  listen('hashchange', () => openFragment(lab));
  listen('pagehide', () =>
    quietly(() => {
      sessionStorage.removeItem(DRAFT);
      sessionStorage.setItem(DRAFT, [location.hash, addressOf(lab), bench.name].join('\n'));
    }),
  );
}
