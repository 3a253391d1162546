import type { Catalogue } from '../catalogue';

export const locks: Catalogue['locks'] = {
  none: {
    name: 'Ninguno',
    shortName: 'Ninguno',
    rule: 'Cada fila recibe al momento todas sus marcas.',
    moral: 'Un cerrojo lo cambia. ¡Prueba uno!',
  },
  exact: {
    name: 'Solo exactas',
    shortName: 'Exactas',
    rule: 'Solo se ven las marcas exactas.',
    moral: 'Un símbolo mal colocado no da marca.',
  },
  fibber: {
    name: 'Mentiroso',
    shortName: 'Mentiroso',
    rule: 'Las marcas de una fila pueden ser falsas.',
    moral: 'La segunda fila miente. La que gana, nunca.',
  },
  hilo: {
    name: 'Mayor o menor',
    shortName: 'Más/menos',
    rule: 'Ves las exactas y si la clave es mayor o menor.',
    moral: 'Lee las claves como números.',
  },
  late: {
    name: 'Retardo',
    shortName: 'Retardo',
    rule: 'Una fila recibe sus marcas al jugar la siguiente.',
    moral: 'Piensa con antelación. Si aciertas, lo ves ya.',
  },
  stiff: {
    name: 'Rígido',
    shortName: 'Rígido',
    rule: 'Cambia dos casillas por fila como mucho.',
    moral: 'El último intento cambiaría las cuatro.',
  },
  strict: {
    name: 'Estricto',
    shortName: 'Estricto',
    rule: 'Cada intento debe encajar con todas las marcas.',
    moral: 'La primera fila descarta la última.',
  },
  devious: {
    name: 'Esquivo',
    shortName: 'Esquivo',
    rule: 'La clave esquiva tus intentos, pero no miente.',
    moral: 'Siempre recibes las peores marcas.',
  },
};
