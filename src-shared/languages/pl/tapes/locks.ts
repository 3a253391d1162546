import type { Catalogue } from '../../catalogue';

export const locks: Catalogue['tapes']['locks'] = {
  name: 'Zamki',
  idea: 'Nowe zasady, nowe myślenie.',
  example: {
    lock: 'Zamek zmienia zasady. Ten to Kłamca: ocena jednego rzędu może być fałszywa.',
    clash: 'Rząd 1 mówi, że nie ma {1}. Rząd 2 bez {1} nie miałby ■■. Któryś z nich kłamie.',
    'true-row':
      'Skoro tak, rząd 3 mówi prawdę. W szyfrze są {2}, {4} i {3}, ale wszystkie na innych polach.',
    liar: 'Jednak nie ma {1}, czyli kłamał rząd 2. Obrazek na szyfrze pokazuje, który zamek działa.',
  },
  levels: {
    'second-opinion': {
      name: 'Świadkowie',
      tip: 'Kłamca: jeden rząd może kłamać. W czym dwa są zgodne?',
    },
    blinkers: { name: 'Jednym okiem', tip: 'Tylko celne: nie widać □. Policz ■ w rzędach 1 i 3.' },
    'ups-and-downs': { name: 'Huśtawka', tip: '↑ znaczy, że szyfr jest wyższy jako liczba.' },
    'white-lie': {
      name: 'Kłamstewko',
      tip: 'Kłamca nie ukrywa wygranej. Które rzędy sobie przeczą?',
    },
    'by-the-book': { name: 'Regulamin', tip: 'Ścisły: próba musi być z tej listy.' },
    'halfway-house': { name: 'Małe kroki', tip: 'Oporny: zmieniasz najwyżej dwa pola naraz.' },
    'wait-for-it': {
      name: 'Cierpliwości',
      tip: 'Zwłoka: tylko pierwsza próba dostanie ocenę na czas.',
    },
    'tall-story': { name: 'Bujda', tip: 'Kłamca: porównaj rzędy 3 i 4.' },
  },
};
