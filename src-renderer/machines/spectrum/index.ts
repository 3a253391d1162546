import { digitOf } from '../../../src-shared/engine/code';
import { paintersOf, type Machine } from '../machine';
import CassetteInlay from './art/CassetteInlay.vue';
import SpectrumHardware from './art/SpectrumHardware.vue';
import SpectrumMarquee from './art/SpectrumMarquee.vue';
import './art/skin.css';
import { paintBoard } from './paint-board';
import { paintBoot } from './paint-boot';
import { SKIN } from './skin';
import { notesFor } from './sounds';
import { BOOT } from './tape';

const INKS = [
  'blue',
  'red',
  'magenta',
  'green',
  'cyan',
  'yellow',
  'white',
  'yellow and red',
  'white and magenta',
  'cyan and green',
];

export const SPECTRUM: Machine = {
  name: 'Spectrum',
  medium: { name: 'tape', emblem: 'cassette' },
  original: {
    title: 'Codebreaker',
    story:
      'Someone wrote it in BASIC for the Spectrum, and their name is lost. Each digit was a tile in its own ink, and the fourth played the row. Every mark had a beep, high for exact and lower for near.',
  },
  signal: 'pal',
  symbolKeys: '',
  symbolNames: INKS.map((ink, index) => `${digitOf(index + 1)} ${ink}`),
  submitsOnLastSymbol: true,
  bootMs: BOOT.end,
  painters: paintersOf(SKIN, paintBoard, paintBoot),
  marksLand: SKIN.marksLand,
  notesFor,
  furniture: {
    marquee: SpectrumMarquee,
    card: CassetteInlay,
    marks: ['M0 0h10v10H0z', 'M0 0h10v10H0zM1.4 1.4v7.2h7.2V1.4z'],
    hardware: SpectrumHardware,
  },
};
