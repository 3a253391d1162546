import type { Catalogue } from '../catalogue';
import { counted } from './grammar';

const guesses = (count: number): string => counted(count, { one: 'intento', other: 'intentos' });

export const run: Catalogue['run'] = {
  safes: {
    'piggy-bank': 'Hucha',
    'cash-box': 'Arqueta',
    'shop-till': 'Mostrador',
    'jewel-case': 'Joyero',
    'wall-safe': 'Caja mural',
    'night-safe': 'Cajero',
    'puzzle-box': 'Caja china',
    strongroom: 'Búnker',
    'bank-vault': 'Cámara',
    doorman: 'Portero',
    clerk: 'Contable',
    watchdog: 'Mastín',
    butler: 'Mayordomo',
    lawyer: 'Abogado',
    banker: 'Banquero',
    judge: 'Juez',
    duchess: 'Duquesa',
    baron: 'Barón',
  },
  floors: {
    shop: 'Planta 1: la tienda',
    office: 'Planta 2: la oficina',
    penthouse: 'Planta 3: el ático',
  },
  moreGuesses: ({ count }) => `+${guesses(count)}`,
  kit: {
    carried: ({ tools }) => `Equipo: ${tools.join(', ') || 'nada'}`,
  },
};
