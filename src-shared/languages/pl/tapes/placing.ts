import type { Catalogue } from '../../catalogue';

export const placing: Catalogue['tapes']['placing'] = {
  name: 'Ustawianie',
  idea: 'Znajdź pole dla każdego symbolu.',
  example: {
    'must-be-exact':
      'Rząd 1 wyklucza {3} i {5}. Zatem to {4} daje ■ w rzędzie 2. Na polu 1 stoi {4} i nic innego.',
    'last-place':
      'Rzędy 3 i 4 mówią, że w szyfrze jest {1}, ale nie na polu 1, 3 ani 4. Zostaje tylko pole 2.',
    'nothing-near':
      'Gdyby na polu 3 stał symbol {2}, rząd 5 miałby □. Nie ma, więc skreśl {2} z tego pola.',
  },
  levels: {
    pinned: { name: 'Mur-beton', tip: 'Który symbol daje ■? Inne z jego pola odpadają.' },
    'one-seat-left': { name: 'Wolny fotel', tip: 'Które dwa symbole mogły dać ■■?' },
    'dead-on': { name: 'Co do joty' },
    dominoes: { name: 'Domino', tip: 'Każdy ustawiony symbol wskazuje następny.' },
    'near-miss': { name: 'O włos', tip: 'Pasują dwa szyfry. Rząd 3 nie ma □.' },
    'seating-plan': { name: 'Plan stołu' },
    'bulls-eye': { name: 'Byka za rogi', tip: 'Symbole się nie powtarzają.' },
    'closing-in': { name: 'Obława' },
  },
};
