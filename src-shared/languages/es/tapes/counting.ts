import type { Catalogue } from '../../catalogue';

export const counting: Catalogue['tapes']['counting'] = {
  name: 'Contar',
  idea: '¿De qué símbolo es cada marca?',
  example: {
    'one-each':
      'La fila 1 repite el {2} y recibe una marca. Así que la clave tiene un solo {2}: otro daría otra marca.',
    'used-up':
      'La □ de la fila 2 es de ese {2}: no va en la casilla 1. No quedan marcas para {3} ni {6}: táchalos.',
    'only-one-left':
      'La fila 3 tiene una marca. Sin {3} ni {6}, solo puede ser del {5}. La clave tiene un {5}.',
    full: 'La fila 4 acierta dos símbolos más. Con el {2} y el {5} ya son cuatro. No queda sitio para el {7}.',
  },
  levels: {
    'spoken-for': {
      name: 'Ya tiene dueño',
      tip: '¿De qué símbolo es la marca de la fila 2? ¿De cuáles no?',
    },
    'only-suspect': {
      name: 'El culpable',
      tip: 'El {4} no cabe. ¿De cuál es la marca de la fila 1?',
    },
    'no-vacancies': { name: 'Aforo completo', tip: 'Suma las marcas. ¿Cabe algo más?' },
    'roll-call': {
      name: 'Pasar lista',
      tip: 'Halla la casilla 1. ¿De cuál es la marca de la fila 3?',
    },
    'head-count': { name: 'Recuento', tip: '¿Pueden ser del {5} las tres marcas?' },
    'last-two': { name: 'Finalistas', tip: 'Encajan dos claves. Deduce una y pruébala.' },
    stocktaking: { name: 'Inventario' },
    'the-audit': { name: 'La auditoría', tip: 'Las filas 3 y 4 suman los cuatro símbolos.' },
  },
};
