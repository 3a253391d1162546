import type { Catalogue } from '../../catalogue';

export const marks: Catalogue['tapes']['marks'] = {
  name: 'Trafienia',
  idea: 'Zobacz, co mówi każdy rząd.',
  example: {
    notes:
      'To twoje notatki. Każda kolumna pokazuje, co może stać na jednym polu. Co odpada, to skreślasz.',
    'no-marks':
      'Rząd 1 nie ma trafień, więc w szyfrze nie ma ani {1}, ani {2}. Skreśl je ze wszystkich pól.',
    'none-in-place':
      'Rząd 2 nie ma ■, więc nic nie stoi na swoim miejscu. Skreśl każdy symbol z pola, które zajmuje.',
    'all-there':
      'Rząd 3 ma cztery trafienia, więc szyfr to te same symbole w innej kolejności. Nie ma w nim {6}.',
    'order-of-marks':
      'Trafienia nie wskazują pól: ■ jest zawsze pierwsze. W rzędzie 3 dwa symbole stoją dobrze, ale które?',
  },
  leads: {
    '222':
      'Szyfr to trzy ukryte symbole. Trafienia przy każdej próbie pomogą ci je odkryć.\nSprawdź {222}.',
    '121': 'Zero trafień! Czyli w szyfrze nie ma {2}.\nSprawdź {121}.',
    '212': '□ to dobry symbol na złym polu. W szyfrze jest {1}, ale nie z brzegu.\nSprawdź {212}.',
    '313': '■ to symbol na swoim polu: tu {1}. Po bokach ani {1}, ani {2}.\nJaki to szyfr?',
  },
  levels: {
    'first-code': { name: 'Na początek' },
    'cold-shoulder': {
      name: 'Zimno, zimno',
      tip: 'Brak trafień: tych symboli nie ma w szyfrze. Błąd kosztuje ★.',
    },
    'wrong-seats': { name: 'Złe miejsca', tip: 'Brak ■: żaden symbol nie stoi na swoim polu.' },
    'last-one-left': { name: 'Co zostaje', tip: 'Rozwiąż to w głowie. Zły szyfr kosztuje ★.' },
    'three-clues': { name: 'Trzy tropy', tip: 'Notatki pomogą. Nic nie kosztują.' },
    'full-house': { name: 'Komplet', tip: 'Cztery trafienia: innych symboli w szyfrze nie ma.' },
    'either-or': {
      name: 'Albo, albo',
      tip: 'Przestaw wszystkie trzy. Pasują dwa szyfry: sprawdź jeden.',
    },
    'all-change': { name: 'Przesiadka', tip: 'Zacznij od rzędu z czterema trafieniami.' },
  },
};
