import type { Catalogue } from '../../catalogue';

export const supposing: Catalogue['tapes']['supposing'] = {
  name: 'Gdybanie',
  idea: 'Załóż coś i szukaj sprzeczności.',
  example: {
    suppose:
      'Gdy utkniesz, załóż coś i zobacz, co z tego wynika. Załóżmy, że {3} nie stoi na polu 3.',
    then: 'Wtedy w rzędzie 1 celne są dwa pozostałe symbole: {1} stoi na polu 1, a {2} na polu 2.',
    but: 'Ale przez {2} rząd 2 miałby □, a nie ma. Założenie jest więc błędne.',
    so: 'Czyli jest odwrotnie: {3} stoi na polu 3.',
  },
  levels: {
    'what-if': { name: 'A gdyby...', tip: 'W szyfrze {4} jest dwa razy. A gdyby nie na polu 2?' },
    'dead-end': { name: 'Ślepy zaułek', tip: 'A jeśli to nie {2} daje ■ w rzędzie 2?' },
    'knock-on': { name: 'Lawina', tip: 'Która para dała ■■ w rzędzie 2? Rozważ każdą.' },
    'thin-ice': { name: 'Cienki lód', tip: 'A gdyby na polu 2 stał symbol {4}?' },
    fork: { name: 'Rozstaje' },
    alibi: { name: 'Alibi', tip: 'W rzędzie 3 jeden symbol jest zły. Rozważ każdy.' },
    cornered: { name: 'W potrzasku' },
    whodunnit: { name: 'Kto zabił?', tip: 'Która para dała ■■ w rzędzie 3?' },
  },
};
