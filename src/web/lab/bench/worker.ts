import { expose } from 'comlink';
import { SEARCHES } from './searches.ts';

expose(SEARCHES);
