import type { Catalogue } from '../../catalogue';

export const comparing: Catalogue['tapes']['comparing'] = {
  name: 'Porównania',
  idea: 'Czytaj dwa rzędy naraz.',
  example: {
    totals:
      'Rzędy 1 i 2 nie mają wspólnych symboli, a dają razem cztery trafienia. To cały szyfr: {3} i {6} odpadają.',
    'one-change':
      'Rząd 3 to rząd 1 z jedną zmianą, a przybyło ■. To zasługa tej zmiany: {4} stoi na polu 4.',
    moral:
      'Szukaj prawie takich samych rzędów. Jeśli mają różne oceny, to przez symbole, które się zmieniły.',
  },
  levels: {
    'one-change': { name: 'Jedna zmiana', tip: 'Jeden inny symbol i jedno trafienie więcej.' },
    'sum-of-parts': {
      name: 'Suma części',
      tip: 'Te rzędy nie mają wspólnych symboli. Zsumuj trafienia.',
    },
    'near-twins': { name: 'Bliźniaki', tip: 'Porównaj rzędy 1 i 2.' },
    shuffle: { name: 'Tasowanie', tip: 'Dwa symbole zmieniły miejsca i przybyło ■■.' },
    'double-take': { name: 'Drugi rzut oka' },
    'trade-in': { name: 'Coś za coś', tip: 'Którymi symbolami różnią się rzędy 1 i 2?' },
    herding: { name: 'Spęd bydła' },
    'five-wide': { name: 'Przybij piątkę' },
  },
};
