// The game's entry point, which only wires.

import './game.css';
import { render } from 'preact';
import { listen } from '../shared/browser.ts';
import { Controller } from '../shared/input/controller.ts';
import { learnLayout } from '../shared/input/labels.ts';
import { navigateMenus } from '../shared/input/menu-navigation.ts';
import { Sound } from '../shared/sound/sound.ts';
import { App } from './app.tsx';
import { openStore } from './saving/storage.ts';

const controller = new Controller();
const sound = new Sound();
controller.attach();
sound.attach();
navigateMenus(controller, () => sound.cue('menu'));

// The touch buttons show for as long as touch is what the user last reached for.
const showTouch = (shown: boolean): void =>
  void document.documentElement.classList.toggle('with-touch', shown);
showTouch(matchMedia('(pointer: coarse)').matches);
listen('pointerdown', ({ pointerType }) => pointerType === 'touch' && showTouch(true));
controller.onPress(({ device, action }) => {
  if (device === 'pad') sound.wake();
  if (device !== 'touch' && action && controller.playing) showTouch(false);
  return false;
});

const store = openStore();
// With the font in hand, the first screen does not shift. Without it, the system's stands in.
await Promise.allSettled([learnLayout(), document.fonts.load('1em Lockstep')]);
render(
  <App controller={controller} sound={sound} store={store} />,
  document.getElementById('app') as HTMLElement,
);
