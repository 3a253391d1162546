import type { Catalogue } from '../../catalogue';

export const supposing: Catalogue['tapes']['supposing'] = {
  name: 'Suponer',
  idea: 'Prueba una idea, a ver si falla.',
  example: {
    suppose:
      'Si te atascas, supón algo y mira adónde lleva. Supón que el {3} no va en la casilla 3.',
    then: 'Entonces las ■ de la fila 1 son de los otros dos: el {1} va en la casilla 1, y el {2}, en la segunda.',
    but: 'Pero ese {2} daría una □ en la fila 2, que no tiene ninguna. La suposición es falsa.',
    so: 'Así que es al revés: el {3} sí va en la casilla 3.',
  },
  levels: {
    'what-if': {
      name: '¿Y si...?',
      tip: 'La clave tiene dos {4}. ¿Y si ninguno va en la casilla 2?',
    },
    'dead-end': { name: 'Sin salida', tip: '¿Y si la ■ de la fila 2 no fuera del {2}?' },
    'knock-on': { name: 'Carambola', tip: '¿Qué pareja da las ■ de la fila 2? Prueba todas.' },
    'thin-ice': { name: 'Cuerda floja', tip: '¿Y si el {4} estuviera en la casilla 2?' },
    fork: { name: 'Encrucijada' },
    alibi: { name: 'Coartada', tip: 'En la fila 3 falla un símbolo. Prueba con cada uno.' },
    cornered: { name: 'Jaque' },
    whodunnit: { name: '¿Quién fue?', tip: '¿Qué pareja da las ■ de la fila 3?' },
  },
};
