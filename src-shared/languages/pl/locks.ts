import type { Catalogue } from '../catalogue';

export const locks: Catalogue['locks'] = {
  none: {
    name: 'Brak',
    shortName: 'Brak',
    rule: 'Każdy rząd od razu dostaje pełną ocenę.',
    moral: 'Zamek to zmienia. Spróbuj!',
  },
  exact: {
    name: 'Tylko celne',
    shortName: 'Tylko celne',
    rule: 'Widać tylko celne trafienia.',
    moral: 'Symbol na złym polu nic nie daje.',
  },
  fibber: {
    name: 'Kłamca',
    shortName: 'Kłamca',
    rule: 'Ocena jednego rzędu może kłamać.',
    moral: 'Druga ocena kłamie. Zwycięska nie może.',
  },
  hilo: {
    name: 'Wyżej czy niżej',
    shortName: 'Wyżej/niżej',
    rule: 'Widać celne i to, czy szyfr jest wyższy, czy niższy.',
    moral: 'Czytaj szyfry jak liczby.',
  },
  late: {
    name: 'Zwłoka',
    shortName: 'Zwłoka',
    rule: 'Rząd dostaje ocenę dopiero po następnej próbie.',
    moral: 'Tylko wygraną widać od razu.',
  },
  stiff: {
    name: 'Oporny',
    shortName: 'Oporny',
    rule: 'Z rzędu na rząd zmieniasz najwyżej dwa pola.',
    moral: 'Ostatnia próba zmieniłaby aż cztery.',
  },
  strict: {
    name: 'Ścisły',
    shortName: 'Ścisły',
    rule: 'Każda próba musi pasować do wszystkich ocen.',
    moral: 'Ostatni rząd przeczy pierwszemu.',
  },
  devious: {
    name: 'Chytry',
    shortName: 'Chytry',
    rule: 'Szyfr ucieka przed próbami, ale nie kłamie.',
    moral: 'Zawsze dostajesz najgorszą ocenę.',
  },
};
