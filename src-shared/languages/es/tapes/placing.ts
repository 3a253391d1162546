import type { Catalogue } from '../../catalogue';

export const placing: Catalogue['tapes']['placing'] = {
  name: 'Colocar',
  idea: 'Cada símbolo, a su casilla.',
  example: {
    'must-be-exact':
      'La fila 1 descarta {3} y {5}. La ■ de la fila 2 es, pues, del {4}: la casilla 1 es suya y de nadie más.',
    'last-place':
      'Según las filas 3 y 4 hay un {1}, pero no en las casillas 1, 3 ni 4. Solo le queda la segunda.',
    'nothing-near':
      'La fila 5 no tiene □. Un {2} en la casilla 3 habría dado una, así que táchalo de ahí.',
  },
  levels: {
    pinned: { name: 'Bien sujeto', tip: '¿De qué símbolo es la ■? En su casilla no cabe otro.' },
    'one-seat-left': { name: 'Última plaza', tip: '¿De qué dos símbolos pueden ser las ■?' },
    'dead-on': { name: 'En el clavo' },
    dominoes: { name: 'Dominó', tip: 'Cada símbolo que colocas lleva al siguiente.' },
    'near-miss': { name: 'Por un pelo', tip: 'Encajan dos claves. La fila 3 no tiene □.' },
    'seating-plan': { name: 'El banquete' },
    'bulls-eye': { name: 'Al toro', tip: 'Ningún símbolo se repite.' },
    'closing-in': { name: 'El cerco' },
  },
};
