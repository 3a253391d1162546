import type { Catalogue } from '../../catalogue';

export const asking: Catalogue['tapes']['asking'] = {
  name: 'Pytania',
  idea: 'Która próba powie najwięcej?',
  example: {
    suspects: 'Pasują trzy szyfry: {122}, {123} i {125}. To twoi kandydaci.',
    'poor-guess':
      'Próba dzieli ich na stosy według oceny. {122} zostawia dwóch na jednym stosie, więc trzeba by zgadywać.',
    'good-guess': '{325} daje każdemu osobny stos. Dobra próba tworzy dużo małych stosów.',
    certain: 'Ta próba nie mogła wygrać, ale po ■□ zostaje tylko {123}. Następna wygra na pewno.',
  },
  levels: {
    'choose-one': { name: 'Do wyboru' },
    sacrifice: { name: 'Gambit', tip: 'Próba może być spoza tej listy.' },
    'four-doors': { name: 'Czworo drzwi' },
    'side-door': { name: 'Tylne wejście' },
    'fresh-faces': {
      name: 'Nowe twarze',
      tip: 'Sprawdź dwa nowe symbole i jeden stary na innym polu.',
    },
    'round-up': { name: 'Rodeo' },
    'the-squeeze': { name: 'W kleszczach' },
    grandmaster: { name: 'Arcymistrz', tip: 'Szukaj prób, które nie zostawiają dużych stosów.' },
  },
};
