import type { Catalogue } from '../catalogue';

export const cabinet: Catalogue['cabinet'] = {
  power: 'Zasilanie',
  home: 'Menu',
  mute: 'Wycisz',
  legends: { machine: 'Komputer', system: 'System', layout: 'Widok', volume: 'Głośność' },
  names: {
    panel: 'Panel sterowania',
    layoutSwitch: 'Oryginalny widok',
    card: 'Karta z instrukcją',
    exact: 'Celne trafienie',
    near: 'Bliskie trafienie',
  },
  marks: { exact: 'Dobry symbol, dobre pole', near: 'Dobry symbol, złe pole' },
  print: {
    cassette: 'Kaseta 48K',
    side: 'Strona A',
    diskette: 'Dyskietka 1',
    sleeve: 'Nie zginać',
    diskBox: 'Moje dyskietki',
  },
};
