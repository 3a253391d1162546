import type { Catalogue } from '../catalogue';
import { counted } from './grammar';

const guesses = (count: number): string =>
  counted(count, { one: 'próba', few: 'próby', many: 'prób' });

export const run: Catalogue['run'] = {
  safes: {
    'piggy-bank': 'Skarbonka',
    'cash-box': 'Kasetka',
    'shop-till': 'Kasa',
    'jewel-case': 'Szkatułka',
    'wall-safe': 'Skrytka',
    'night-safe': 'Nocny sejf',
    'puzzle-box': 'Puzderko',
    strongroom: 'Bunkier',
    'bank-vault': 'Skarbiec',
    doorman: 'Portier',
    clerk: 'Urzędnik',
    watchdog: 'Brytan',
    butler: 'Lokaj',
    lawyer: 'Mecenas',
    banker: 'Bankier',
    judge: 'Sędzia',
    duchess: 'Księżna',
    baron: 'Baron',
  },
  floors: { shop: 'Piętro 1: sklep', office: 'Piętro 2: biuro', penthouse: 'Piętro 3: apartament' },
  moreGuesses: ({ count }) => `+${guesses(count)}`,
  kit: {
    carried: ({ tools }) => `Sprzęt: ${tools.join(', ') || 'brak'}`,
  },
};
