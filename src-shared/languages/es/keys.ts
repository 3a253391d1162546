import type { Catalogue } from '../catalogue';

export const keys: Catalogue['keys'] = {
  byId: {
    Enter: 'Intro',
    Space: 'Espacio',
    Escape: 'Esc',
    Backspace: 'Retr.',
    Delete: 'Supr',
    Home: 'Inicio',
    End: 'Fin',
    PageUp: 'RePág',
    PageDown: 'AvPág',
    ArrowUp: 'Arriba',
    ArrowDown: 'Abajo',
    ArrowLeft: 'Izq.',
    ArrowRight: 'Der.',
  },
  inPlaceOf: ({ letter }) => `Pos. ${letter}`,
  buttons: {
    cross: 'Equis',
    circle: 'Círculo',
    square: 'Cuadrado',
    triangle: 'Triángulo',
    minus: 'Menos',
    plus: 'Más',
    up: 'Arriba',
    down: 'Abajo',
    left: 'Izq.',
    right: 'Der.',
  },
  numberedButton: ({ button }) => `Botón ${button}`,
  pressed: {
    key: ({ name }) => `Tecla ${name}`,
    button: ({ name }) => `Mando: ${name}`,
    stick: { up: 'Palanca ↑', down: 'Palanca ↓', left: 'Palanca ←', right: 'Palanca →' },
  },
};
