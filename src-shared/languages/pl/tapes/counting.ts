import type { Catalogue } from '../../catalogue';

export const counting: Catalogue['tapes']['counting'] = {
  name: 'Liczenie',
  idea: 'Skąd się bierze każde trafienie?',
  example: {
    'one-each':
      'Rząd 1 to same {2}, a ma jedno trafienie. Zatem {2} jest w szyfrze raz. Inaczej trafień byłoby więcej.',
    'used-up':
      'To właśnie {2} daje □ w rzędzie 2, więc nie stoi na polu 1. Dla {3} i {6} brak już trafień: skreśl je.',
    'only-one-left':
      'Rząd 3 ma jedno trafienie. {3} i {6} odpadły, więc daje je {5}. Ten symbol jest w szyfrze.',
    full: 'Rząd 4 trafia dwa kolejne symbole. Razem z {2} i {5} to już cztery. Na {7} nie ma miejsca.',
  },
  levels: {
    'spoken-for': {
      name: 'Zaklepane',
      tip: 'Który symbol daje trafienie w rzędzie 2? Które nie?',
    },
    'only-suspect': {
      name: 'Winowajca',
      tip: '{4} nigdzie nie pasuje. Skąd trafienie w rzędzie 1?',
    },
    'no-vacancies': { name: 'Brak miejsc', tip: 'Zsumuj trafienia. Zmieści się coś jeszcze?' },
    'roll-call': { name: 'Apel', tip: 'Ustal pole 1. Skąd więc trafienie w rzędzie 3?' },
    'head-count': { name: 'Kolejno odlicz', tip: 'Czy same {5} dałyby trzy trafienia?' },
    'last-two': { name: 'Finaliści', tip: 'Pasują dwa szyfry. Znajdź jeden i go sprawdź.' },
    stocktaking: { name: 'Remanent' },
    'the-audit': { name: 'Kontrola', tip: 'Rzędy 3 i 4 trafiają razem cały szyfr.' },
  },
};
