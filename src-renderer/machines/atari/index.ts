import { say } from '../../model/say';
import { afterDigits, paintersOf, type Machine } from '../machine';
import AtariHardware from './art/AtariHardware.vue';
import AtariMarquee from './art/AtariMarquee.vue';
import DiskLabel from './art/DiskLabel.vue';
import './art/skin.css';
import { BOOT, paintBoot } from './boot';
import { SYMBOLS } from './display';
import { paintBoard } from './paint-board';
import { SKIN } from './skin';
import { notesFor } from './sounds';

export const ATARI: Machine = {
  name: 'Atari',
  medium: { id: 'disk', emblem: 'disk' },
  originalTitle: 'GozMind',
  signal: 'ntsc',
  symbolKeys: SYMBOLS,
  symbolNames: () => afterDigits(say.speech.symbols.atari),
  submitsOnLastSymbol: false,
  bootMs: BOOT.end,
  painters: paintersOf(SKIN, paintBoard, paintBoot),
  marksLand: SKIN.marksLand,
  notesFor,
  furniture: {
    marquee: AtariMarquee,
    card: DiskLabel,
    marks: [
      'M4 0h2v3.3l2.8-1.7 1 1.8L7 5l2.8 1.6-1 1.8L6 6.7V10H4V6.7L1.2 8.4l-1-1.8L3 5 .2 3.4l1-1.8L4 3.3z',
      'M5 0a4.6 5 0 0 0 0 10A4.6 5 0 0 0 5 0zm0 1.8a2.6 3.2 0 0 1 0 6.4 2.6 3.2 0 0 1 0-6.4z',
    ],
    hardware: AtariHardware,
  },
};
