import type { Catalogue } from '../../catalogue';

export const counting: Catalogue['tapes']['counting'] = {
  name: 'Liczenie',
  idea: 'Skąd się bierze każde trafienie?',
  example: {
    'one-each':
      'Rząd 1 to same {2} i jedno trafienie. Zatem {2} jest w szyfrze tylko raz. Inaczej trafień byłoby więcej.',
    'used-up':
      'W rzędzie 2 □ jest więc za {2}, czyli to nie pole 1. Dla {3} i {6} brakuje trafień: skreśl je.',
    'only-one-left':
      'Rząd 3 ma jedno trafienie. {3} i {6} odpadły, więc jest ono za {5}. W szyfrze jest {5}.',
    full: 'Rząd 4 trafia dwa kolejne symbole. Razem z {2} i {5} to już cztery. Na {7} nie ma miejsca.',
  },
  levels: {
    'spoken-for': {
      name: 'Zaklepane',
      tip: 'Za który symbol jest trafienie w rzędzie 2? Za które nie?',
    },
    'only-suspect': {
      name: 'Winowajca',
      tip: '{4} nigdzie nie pasuje. Skąd trafienie w rzędzie 1?',
    },
    'no-vacancies': { name: 'Brak miejsc', tip: 'Dodaj trafienia. Zmieści się coś jeszcze?' },
    'roll-call': { name: 'Apel', tip: 'Najpierw pole 1. Skąd potem trafienie w rzędzie 3?' },
    'head-count': { name: 'Kolejno odlicz', tip: 'Czy same {5} dałyby trzy trafienia?' },
    'last-two': { name: 'Finaliści', tip: 'Pasują dwa szyfry. Znajdź jeden i go sprawdź.' },
    stocktaking: { name: 'Remanent' },
    'the-audit': { name: 'Kontrola', tip: 'Rzędy 3 i 4 trafiają razem cały szyfr.' },
  },
};
