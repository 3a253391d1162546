import type { Machine } from '../machine';
import CassetteInlay from './art/CassetteInlay.vue';
import SpectrumHardware from './art/SpectrumHardware.vue';
import SpectrumMarquee from './art/SpectrumMarquee.vue';
import './art/skin.css';
import { paintBoard } from './paint-board';
import { paintBoot } from './paint-boot';
import { paintPage } from './paint-page';
import { notesFor } from './sounds';
import { BOOT } from './tape';

const INKS = ['blue', 'red', 'magenta', 'green', 'cyan', 'yellow', 'white'];

export const SPECTRUM: Machine = {
  name: 'Spectrum',
  signal: 'pal',
  symbolKeys: '',
  symbolNames: [...INKS.map((ink, index) => `${index + 1} ${ink}`), '8', '9', '0'],
  submitsOnLastSymbol: true,
  bootMs: BOOT.end,
  painters: { board: paintBoard, page: paintPage, boot: (_, moment) => paintBoot(moment) },
  notesFor,
  furniture: {
    marquee: SpectrumMarquee,
    card: CassetteInlay,
    marks: ['M0 0h10v10H0z', 'M0 0h10v10H0zM1.4 1.4v7.2h7.2V1.4z'],
    hardware: SpectrumHardware,
  },
};
