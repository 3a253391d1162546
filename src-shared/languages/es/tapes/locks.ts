import type { Catalogue } from '../../catalogue';

export const locks: Catalogue['tapes']['locks'] = {
  name: 'Cerrojos',
  idea: 'Otras reglas, otra lógica.',
  example: {
    lock: 'Un cerrojo cambia las reglas. Con este, el Mentiroso, las marcas de una fila pueden ser falsas.',
    clash:
      'La fila 1 dice que no hay {1}. La fila 2 necesita uno para sus dos ■. Una de las dos miente.',
    'true-row':
      'Entonces la fila 3 dice la verdad. La clave tiene {2}, {4} y {3}, todos en otras casillas.',
    liar: 'Al final no hay {1}: mentía la fila 2. El dibujo que tapa la clave indica qué cerrojo hay.',
  },
  levels: {
    'second-opinion': {
      name: 'Dos testigos',
      tip: 'Mentiroso: una fila puede mentir. ¿En qué coinciden dos?',
    },
    blinkers: { name: 'Anteojeras', tip: 'Solo exactas: no hay □. Suma las ■ de las filas 1 y 3.' },
    'ups-and-downs': { name: 'Altibajos', tip: '↑ indica que la clave es mayor, como número.' },
    'white-lie': {
      name: 'Mentirijilla',
      tip: 'Mentiroso: si ganas, no miente. ¿Qué dos filas chocan?',
    },
    'by-the-book': { name: 'A rajatabla', tip: 'Estricto: prueba una de estas.' },
    'halfway-house': { name: 'A medias', tip: 'Rígido: cambia dos casillas por fila como mucho.' },
    'wait-for-it': {
      name: 'Paciencia',
      tip: 'Retardo: solo el primer intento recibe marcas a tiempo.',
    },
    'tall-story': { name: 'Puro cuento', tip: 'Mentiroso: compara las filas 3 y 4.' },
  },
};
