import type { Catalogue } from '../catalogue';

export const keys: Catalogue['keys'] = {
  byId: {
    Enter: 'Enter',
    Space: 'Spacja',
    Escape: 'Esc',
    Backspace: 'Bksp',
    Delete: 'Delete',
    Home: 'Home',
    End: 'End',
    PageUp: 'PgUp',
    PageDown: 'PgDn',
    ArrowUp: 'Góra',
    ArrowDown: 'Dół',
    ArrowLeft: 'Lewo',
    ArrowRight: 'Prawo',
  },
  inPlaceOf: ({ letter }) => `Poz. ${letter}`,
  buttons: {
    cross: 'X',
    circle: 'Kółko',
    square: 'Kwadrat',
    triangle: 'Trójkąt',
    minus: 'Minus',
    plus: 'Plus',
    up: 'Góra',
    down: 'Dół',
    left: 'Lewo',
    right: 'Prawo',
  },
  numberedButton: ({ button }) => `Prz. ${button}`,
  pressed: {
    key: ({ name }) => `Klawisz ${name}`,
    button: ({ name }) => `Pad: ${name}`,
    stick: { up: 'Gałka ↑', down: 'Gałka ↓', left: 'Gałka ←', right: 'Gałka →' },
  },
};
