// The lab's entry: this file only wires.

import '../shared/style/base.css';
import './style/page.css';
import './style/forms.css';
import './style/bench.css';
import './style/overlay.css';
import './style/transport.css';
import './style/timeline.css';
import './style/panels.css';
import './style/solve.css';
import './style/quirks.css';
import './style/pictures.css';
import './style/questions.css';
import { render } from 'preact';
import { workOffline } from '../shared/offline.ts';
import { App } from './app.tsx';
import { followAddress } from './page/address.ts';
import { drive } from './page/drive.ts';
import { listenToKeys } from './page/keys.ts';
import { Lab } from './page/lab.ts';
import { acceptDrops } from './page/opening.ts';

const lab = new Lab();
followAddress(lab);
acceptDrops(lab);
drive(lab);
listenToKeys(lab);
render(<App lab={lab} />, document.body.appendChild(document.createElement('div')));
void workOffline('../');
