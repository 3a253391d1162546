import type { Catalogue } from '../../catalogue';

export const comparing: Catalogue['tapes']['comparing'] = {
  name: 'Comparar',
  idea: 'Lee las filas de dos en dos.',
  example: {
    totals:
      'Las filas 1 y 2 no comparten símbolos y suman cuatro marcas. Es toda la clave: no hay {3} ni {6}.',
    'one-change':
      'La fila 3 cambia un símbolo de la fila 1 y gana una ■. Solo puede ser por eso: el {4} va en la casilla 4.',
    moral:
      'Busca filas casi iguales. Si sus marcas son distintas, es por los símbolos que cambian.',
  },
  levels: {
    'one-change': { name: 'Un cambio', tip: 'Cambia un símbolo y hay una marca más.' },
    'sum-of-parts': {
      name: 'Suma y sigue',
      tip: 'Estas filas no comparten símbolos. Suma sus marcas.',
    },
    'near-twins': { name: 'Mellizas', tip: 'Compara las filas 1 y 2.' },
    shuffle: { name: 'A barajar', tip: 'Se mueven dos símbolos y hay dos ■ más.' },
    'double-take': { name: 'Ver doble' },
    'trade-in': { name: 'Trueque', tip: '¿Qué símbolos no comparten las filas 1 y 2?' },
    herding: { name: 'El encierro' },
    'five-wide': { name: 'Choca esos 5' },
  },
};
