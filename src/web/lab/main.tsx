// The lab's entry: this file only wires.

import './lab.css';
import { render } from 'preact';
import { workOffline } from '../shared/browser.ts';
import { App } from './app.tsx';
import { followAddress } from './page/address.ts';
import { drive, listenToKeys } from './page/controls.ts';
import { Lab } from './page/lab.ts';
import { acceptDrops } from './page/opening.ts';

const lab = new Lab();
followAddress(lab);
acceptDrops(lab);
drive(lab);
listenToKeys(lab);
render(<App lab={lab} />, document.body.appendChild(document.createElement('div')));
void workOffline('../');
