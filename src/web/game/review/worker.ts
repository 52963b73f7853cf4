import { expose } from 'comlink';
import { findShare } from './losses.ts';

expose({ findShare });
