import type { Catalogue } from '../../catalogue';

export const marks: Catalogue['tapes']['marks'] = {
  name: 'Marcas',
  idea: 'Lee una fila de un vistazo.',
  example: {
    notes:
      'Estas son tus notas. Cada columna muestra qué puede ir en una casilla. Tú tachas lo imposible.',
    'no-marks':
      'La fila 1 no tiene marcas: ni {1} ni {2} están en la clave. Táchalos de todas las casillas.',
    'none-in-place':
      'La fila 2 no tiene ■: ningún símbolo está en su sitio. Tacha cada uno de la casilla que ocupa.',
    'all-there':
      'La fila 3 tiene cuatro marcas: la clave son esos cuatro símbolos, en otro orden. No hay ningún {6}.',
    'order-of-marks':
      'Las marcas no señalan casillas: ■ siempre va primero. La fila 3 tiene dos en su sitio, pero no dice cuáles.',
  },
  leads: {
    '222':
      'Hay tres símbolos ocultos. Cada intento recibe marcas que te ayudan a dar con ellos.\nPrueba {222}.',
    '121': '¡Ninguna marca! Así que en la clave no hay ningún {2}.\nPrueba {121}.',
    '212':
      '□ es un símbolo correcto, pero mal colocado. Hay un {1}, y no va en los extremos.\nPrueba {212}.',
    '313': '■ es un símbolo en su sitio: ese {1}. A los lados, ni {1} ni {2}.\n¿Cuál es la clave?',
  },
  levels: {
    'first-code': { name: 'Primera clave' },
    'cold-shoulder': {
      name: 'Frío, frío',
      tip: 'Sin marcas: ninguno está en la clave. Tachar mal cuesta una ★.',
    },
    'wrong-seats': { name: 'Mal sentados', tip: 'Sin ■: ningún símbolo está en su casilla.' },
    'last-one-left': { name: 'Por descarte', tip: 'Dedúcela sin notas. Fallar cuesta una ★.' },
    'three-clues': { name: 'Tres indicios', tip: 'Las notas ayudan, y son gratis.' },
    'full-house': { name: 'Pleno', tip: 'Cuatro marcas: la clave no tiene otros símbolos.' },
    'either-or': { name: 'Una de dos', tip: 'Mueve los tres. Encajan dos claves: prueba una.' },
    'all-change': { name: 'Mudanza', tip: 'Empieza por la fila de cuatro marcas.' },
  },
};
