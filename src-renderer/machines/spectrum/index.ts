import { say } from '../../model/say';
import { afterDigits, paintersOf, type Machine } from '../machine';
import CassetteInlay from './art/CassetteInlay.vue';
import SpectrumHardware from './art/SpectrumHardware.vue';
import SpectrumMarquee from './art/SpectrumMarquee.vue';
import './art/skin.css';
import { paintBoard } from './paint-board';
import { paintBoot } from './paint-boot';
import { SKIN } from './skin';
import { notesFor } from './sounds';
import { BOOT } from './tape';

export const SPECTRUM: Machine = {
  name: 'Spectrum',
  medium: { id: 'tape', emblem: 'cassette' },
  originalTitle: 'Codebreaker',
  signal: 'pal',
  symbolKeys: '',
  symbolNames: () => afterDigits(say.speech.symbols.spectrum),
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
